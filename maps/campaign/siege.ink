// "none", "coming" while the town makes ready, "fought", then "held" or "lost".
VAR siege_is = "none"
// Who keeps each road, so that nobody comes by it.
VAR north_kept = false
VAR south_kept = false
VAR west_kept = false
VAR crake_hired = false
VAR kegs_laid = false
// Voss walked away from the siege, and will be at Head Office.
VAR voss_at_large = false

=== eve_of_siege ===
~ siege_is = "coming"
~ gather_at_the_well()
~ music("tension")
Word has come in ahead of you. People are taking their washing in, and then standing there holding it.
{not is_dead("Garrity"):
    Garrity: Recoveries. Here, tonight. They'll want the well: whoever has that has the town by breakfast.
    Garrity: There are four roads in, and you can watch one. The rest depends on who owes you anything.
}
{
- is_feared():
    Nobody owes you anything. The shutters go up along the street, one after another.
- else:
    {has_brothers(): Five large men have come in from the Hendersons' side, with Dot's compliments. They will keep the north road.}
    {has_neighbours(): Some of the town have found pitchforks, and the nerve to go with them. They will keep the west road.}
    {crew_left: Crake is loitering by the south road, looking available.}
}
~ go_to(CLAIM, "town.tmj", "Voss attacks Makeshift tonight. Rest, shop and ask for help. Then tell the reeve that you are ready, or go to the east end of the street.")
Rest, shop and choose your party. Noll may have something for tonight. When you are ready, tell the reeve, or go to the east end of the street. # hint
->->

=== function has_brothers() ===
~ return farm_is == "saved" and not is_dead("Dot")

=== function has_neighbours() ===
~ return pledges == "returned" or (boy == "home" and not is_dead("Sprat") and not is_dead("Noll"))

=== siege_arrive ===
{siege_arrive > 1: -> END}
~ north_kept = has_brothers() and not is_feared()
~ west_kept = has_neighbours() and not is_feared()
~ south_kept = crake_hired and not is_dead("Crake")
~ music("tension")
Makeshift has gone down to its cellars. Somebody has left the lamps lit, to be helpful.
~ walk("Captain Voss", "parley")
Captain Voss: Before we start, I am instructed to make an offer. I always am. It is a good one.
Captain Voss: Your brother's claim, paid in full. Five hundred coin, and a seat on the morning coach.
Captain Voss: We get the schedule back, and whatever is left of the clerk. Nobody here is hurt tonight.
- (ask)
* [And next year?]
    Captain Voss: One farm, as usual. You won't know them.
    -> ask
* [Do you believe in all this?]
    Captain Voss: I was a quartermaster in the famine. I believe in the granary. The rest is upkeep.
    -> ask
+ [Take the settlement. (This ends the story.)]
    -> settled
+ [The claim stands.]
- Captain Voss: Noted.
~ walk("Captain Voss", "east")
~ sound("alarm-bell")
{north_kept: Shouting begins on the north road, and stays there. Dot's brothers are explaining something.}
{west_kept: To the west there is a noise of pitchforks, used by people who have only ever done hay.}
{south_kept: From the south comes Crake's voice, offering the other side a better rate.}
Mara: They'll come from the east{not north_kept:, and the north}{not south_kept:, and the south}{not west_kept:, and behind us}. Nobody leaves the well.
~ siege_is = "fought"
~ alarm()
Keep someone in the square for six rounds. A round with an enemy in it does not count, and leaving it empty starts the count again. # hint
-> END

=== siege_held ===
~ sound("alarm-bell")
The town has no clock, so somebody rings midnight on a pan.
{not is_dead("Captain Voss"): Captain Voss: That is overtime, and it has not been approved. Fall back! I shall see you at Head Office.}
{is_dead("Captain Voss"): With the captain down, nobody can sign for the overtime. They go.}
{in_party("Tam"): Tam: One in three. I've never had you so short.}
+ [Wait for morning.]
- ~ siege_is = "held"
~ xp(25)
-> siege_over

=== siege_lost ===
They have the well, and then they have the street. They do not hurt anyone. They take the stock, and leave receipts.
{not is_dead("Captain Voss"): Captain Voss: That covers our costs. If you wish to appeal, you know the address.}
+ [Wait for morning.]
- ~ siege_is = "lost"
-> siege_over

=== siege_over ===
~ voss_at_large = not is_dead("Captain Voss")
~ go_to(CLAIM, "keep.tmj", "Recoveries have gone. Mr Pell is at Head Office, along the east road from Makeshift.")
~ fade("out")
~ travel("town.tmj", "well")
-> END

=== morning_after ===
{siege_is == "held":
    Morning. The town comes up from its cellars, and is surprised to be there.
- else:
    Morning. The stalls are bare, and what is left on them has gone up.
}
Recoveries have left their wounded by the trough, as not worth recovering.
{is_about("Osier"): -> osier_asks ->}
Head Office is along the east road. Rest first, and choose who comes. # hint
->->
