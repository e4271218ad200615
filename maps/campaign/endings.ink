=== the_well ===
{the_well == 1:
    The whole town has come. They have heard that Pell paid for a fire or two. They do not know that there were never any other raiders.
    {in_party("Edwin"): Edwin: I have checked page ninety. Next harvest fails, three chances in four. If they stop paying now, some of them will starve.}
    {in_party("Bram"): Bram: One could blame it all on a few bad men, and keep the raiders. One need never burn anything. Probably.}
    Tam: Col did the sum by himself, with a pencil. I only mention it.
}
+ [Read them the Book, every page. Let them choose.]
    -> read_aloud
+ [Shut the Book. Tell them the raiders are still out there.]
    -> kept_shut
+ [Not yet.]
    -> END

=== read_aloud ===
It takes four hours. Mara reads the fires by name. Then she reads page ninety, twice.
By morning the granary is a third empty, and the brass plates are in the pond.
She reads it again the next Sunday, and the next, at every farm that will open its door. Some of the grain comes back.
+ [Wait for the harvest.]
- The harvest fails. Nineteen people die that winter, and she knows that Pell would have lost one.
In spring they fill the granary to the roof, and nobody has been frightened into it.
+ [Go on.]
- -> afterwards ->
Tam: Would you have done it, if you'd known about the nineteen?
Mara: I knew the odds. So did they.
~ quest_done(CLAIM, "You read them the Book.")
~ ending("The Real Odds")
-> END

=== kept_shut ===
Mara says that Pell was one bad man, that the raiders are real, and that the Mutual is under new management. They cheer.
The harvest fails. The granary opens, and not one person starves.
Nothing burns that year, or the next. People begin to remark on it.
+ [Go on.]
- -> afterwards ->
Tam goes back to the rabbits, and does not say goodbye.
+ [Do the books.]
- In the third autumn, eleven farms are late with the premium. Mara sits up with the figures, and cannot find the mistake.
The hat is on its peg, where he left it.
~ quest_done(CLAIM, "You kept the Book shut.")
~ ending("New Management")
-> END

=== afterwards ===
{ilse_safe and not is_dead("Ilse"): Ilse saws the planks for a new barn at Col's, and tells everyone what she thinks.}
{boy == "home" and not is_dead("Sprat"): Sprat builds a gate there. He leaves it open.}
{spoons == "returned" and not anstey_dies: Mrs Anstey lives through it all, out of spite, with a clean spoon.}
{in_party("Bram"): Bram reaches the end of his list of doors.}
{in_party("Edwin"): Edwin keeps the accounts, and dates everything truthfully.}
->->
