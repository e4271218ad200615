=== the_well ===
{is_feared(): -> nobody_comes}
{the_well == 1:
    ~ music("tension")
    ~ gather_the_town()
    The whole town has come. They have heard that Pell paid for a fire or two. They do not know that there were never any other raiders.
    {in_party("Edwin"): Edwin: I have checked page ninety. Next harvest fails, three chances in four. If they stop paying now, some of them will starve.}
    {in_party("Bram"): Bram: One could blame it all on a few bad men, and keep the raiders. One need never burn anything. Probably.}
    {in_party("Ilse"): Ilse: Tell them. They're fools, but it's their grain to be fools with.}
    {in_party("Osier"): Osier: I've seen a hungry winter. I'd tell a good many lies not to see another.}
    {in_party("Tam"): Tam: Col did the sum by himself, with a pencil. I only mention it.}
    {has_auditor() and not is_trusted(): Miss Thrale: I could show them the way out, but it takes nine hours, and they will not sit nine hours for you.}
- else:
    They are still waiting. Somebody has brought a chair.
}
+ {has_auditor() and is_trusted()} [Read them the Book, and then let Miss Thrale correct it.]
    -> corrected
+ [Read them the Book, every page. Let them choose.]
    -> read_aloud
+ [Shut the Book. Tell them the raiders are still out there.]
    -> kept_shut
+ [Not yet.]
    -> END

=== function gather_the_town() ===
~ fade("out")
~ bring_party_to("well")
~ attend("Hob", "crowd 1")
~ attend("Noll", "crowd 2")
~ attend("Sprat", "crowd 3")
~ attend("Mrs Anstey", "crowd 4")
~ attend("Dobbs", "crowd 5")
~ attend("Pip", "crowd 6")
~ camera("well")
~ fade("in")

=== function attend(name, place) ===
~ walk(name, place)
~ face(name, "Mara")

=== function has_auditor() ===
~ return fen_is == "saved" and not is_dead("Miss Thrale")

// How many die in the winter after the Book is read.
=== function starved() ===
{
- grain_burnt and has_brothers():
    ~ return "Twenty-seven"
- grain_burnt:
    ~ return "Thirty-three"
- has_brothers():
    ~ return "Thirteen"
- else:
    ~ return "Nineteen"
}

=== read_aloud ===
~ music("ending")
It takes four hours. Mara reads the fires by name. Then she reads page ninety, twice.
By morning the granary is a third empty, and the brass plates are in the pond.
She reads it again the next Sunday, and the next, at every farm that will open its door. Some of the grain comes back.
+ [Wait for the harvest.]
- The harvest fails. {starved()} people die that winter, and she knows that Pell would have lost one.
In spring they fill the granary to the roof, and nobody has been frightened into it.
{in_party("Tam"):
    Tam: Would you have done it, if you'd known how many?
    Mara: I knew the odds. So did they.
}
~ epilogue("Mara", "She keeps the names of that winter in the back of the Book, and reads those out too.")
~ epilogue("Makeshift", "It has a meeting every month now, and hates them. Attendance is excellent.")
~ afterwards()
~ quest_done(CLAIM, "You read them the Book.")
~ picture("reading")
~ ending("The Real Odds")
-> END

=== corrected ===
~ music("ending")
Mara reads the fires by name. When she has done, people are already looking for sacks, to take their grain home in.
Miss Thrale: Sit down. I have not finished with you. Who here can count to nine?
She has a chart. It is much like Pell's, except that it has the burnt farms on it, and what they would grow.
It takes nine hours. They would not have stayed for her. They stay because Mara does, and has never cheated them.
+ [Put it to the vote.]
- It is carried by four. They keep the granary and the premium, and elect the Actuary, yearly, from a hat.
That autumn the whole valley turns out to plough nine black farms. They start with Col's.
The harvest fails, as it was always going to. {grain_burnt: With the bins that burned, it is not quite enough, and five die.|It is enough, by eleven sacks.}
~ epilogue("Mara", "Her claim is the first that the new Mutual hears. It is upheld, and comes to one farm. She turns out to be bad at rabbits.")
~ epilogue("Makeshift", "The brass plates stay up. Somebody goes round with a punch, and adds BY US.")
~ afterwards()
~ quest_done(CLAIM, "You read them the Book, and the correction.")
~ picture("granary")
~ ending("A Going Concern")
-> END

=== kept_shut ===
~ music("ending")
Mara says that Pell was one bad man, that the raiders are real, and that the Mutual is under new management.
{is_trusted(): They cheer.|Nobody cheers. They have seen what she is like, and it seems to them about right for the job.}
The harvest fails. The granary opens, and {grain_burnt: what the fire left is very nearly enough|not one person starves}.
Nothing burns that year, or the next. People begin to remark on it.
+ [Do the books.]
- In the third autumn, eleven farms are late with the premium. Mara sits up with the figures, and cannot find the mistake.
The hat is on its peg, where he left it.
~ epilogue("Mara", "She is very good at it. She has started being ill in the autumn.")
~ epilogue("Makeshift", "It is fed, and it locks its doors at night against nobody.")
~ afterwards()
~ quest_done(CLAIM, "You kept the Book shut.")
~ picture("hat")
~ ending("New Management")
-> END

=== nobody_comes ===
Nobody has come to the well. There is an eye at every shutter.
+ [Read them the Book anyway.]
+ [Not yet.]
    -> END
- ~ music("ending")
Mara reads it to the street. She tells them that there never were any raiders: nobody who came with guns, and killed people for no reason.
It is very quiet. After a while a door opens a crack, and somebody pushes out a sack of grain.
+ [Explain.]
- She explains. There are three more sacks.
The harvest fails, and the granary has never been so full. She does not have to burn a thing. She only has to be seen, now and then, on a hill.
~ epilogue("Mara", "The antlers turn out to fit.")
~ epilogue("Makeshift", "It pays early. Its children are very good.")
~ afterwards()
~ quest_done(CLAIM, "You read them the Book, and they were too frightened to hear it.")
~ picture("antlers")
~ ending("The Raiders")
-> END

=== settled ===
~ music("ending")
Captain Voss: Sign here, and here. That one says that you were never bereaved.
{in_party("Edwin"): Edwin: It is quite in order. I drafted the form. ...I had hoped that it would not be.}
{in_party("Tam"): Tam: One in twenty, I said. I never said of what.}
It is all there. She counts it twice, and it is all there both times.
+ [Take the coach.]
- Nobody is hurt that night. The harvest fails, the granary opens, and not one person starves.
The next autumn, a long way off, she reads that there has been a fire. She does not know them.
~ epilogue("Mara", "She has a shop on the coast, and is fully insured.")
~ epilogue("Makeshift", "It remembers her as somebody who came about a letter.")
~ afterwards()
~ quest_done(CLAIM, "You took the settlement.")
~ picture("purse")
~ ending("Full and Final")
-> END
