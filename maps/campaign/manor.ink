=== manor_arrive ===
{manor_arrive > 1: -> END}
~ show_buttons(LATER_BUTTONS)
~ camera("lawn")
The Branch Office was somebody's country house. It has the only mown lawn in two hundred miles.
{in_party("Bram"): Bram: Three on the lawn, and the rest indoors. Visitors use the drive. It is measured out for the rifles.}
{in_party("Tam"): Tam: I've never used a drive in my life. There'll be a kitchen door, round to the west.}
Mara: I want whatever is in the manager's desk.
A hedge barely shelters whoever hugs it, and ruins their own shots. The farther it is from the target, the more it stops. # hint
-> END

=== manor_porch ===
{enemies_left() == 0: -> END}
Glass stops almost nothing; a column stops everything. Overwatch (key:overwatch) holds a shot for whoever shows himself next. # hint
-> END

=== lacey_wounded ===
{is_dead("Mr Lacey"): -> END}
Mr Lacey: This will affect your premium!
Mara: Did you sign for my brother?
Mr Lacey: I sign for a great many things! I don't read them!
-> END

=== lacey_dies ===
{in_party("Bram"): Bram: He never learned my name. Nine years, I was "Door".}
-> END

=== spoons_found ===
~ give("set of spoons", 1)
Eleven spoons, each marked A. One has egg on it.
{anstey.asked and not anstey_dies:
    ~ go_to(SPOONS, "town.tmj", "Take the spoons back to Mrs Anstey in Makeshift.")
}
-> END

=== schedule ===
A folder, "Anticipated Losses". One farm a year, in a neat column. Col is ticked.
Mara: They don't insure against the raiders. They have them on a retainer.
Under Col there is a new page, in red. "A letter has gone out misdated. Tidy up before Quarter Day."
"Ilse's sawmill: talks too much. Henderson: saw too much. The Repository: burn the files. Miss Thrale: find her."
{in_party("Tam"): Tam: The Repository. That's only old receipts. I shouldn't bother with that one.}
{in_party("Bram"): Bram: Quarter Day is in three days.}
Mara: Four jobs, and three days. Somebody in town will know where these places are.
The folder also holds one blank contract, already sealed. Whatever is written in it, the Mutual's own wax will make so.
+ [Write in Outsider: a hit at under 50% is critical.]
    ~ clause("Outsider")
+ [Write in Hot lead: a shot that hits sets them burning.]
    ~ clause("Hot lead")
+ [Write in Odds on: an attack at over 60% gives back 2 AP.]
    ~ clause("Odds on")
- ~ give("the schedule", 1)
~ xp(40)
~ lead(TO_LEADS, "town.tmj", "The Mutual sets the fires itself, and has four more jobs in hand. Take the schedule back to Makeshift.")
The way back is down the drive. Spare guns sell at half their price, so leave nothing behind. # hint
-> END

=== manor_safe ===
{opened: -> END}
The strongroom door has a good lock, badly fitted.
+ {has("strongroom key")} [Use Mr Lacey's key.]
    -> opened
* [Pick it. # check stealth 45]
    {passed():
        ~ xp(10)
        -> opened
    }
    The pick snaps. The manager will have a key.
+ [Leave it.]
- -> END

= opened
~ open("strongroom door")
-> END

=== manor_cleared ===
{not schedule: The papers are in the manager's study, at the east end of the house. # hint}
-> END
