=== manor_arrive ===
{manor_arrive > 1: -> END}
The Branch Office was somebody's country house. It has the only mown lawn in two hundred miles.
{in_party("Bram"): Bram: Three on the lawn, and the rest indoors. Visitors use the drive. It is measured out for the rifles.}
Tam: I've never used a drive in my life. There'll be a kitchen door.
A hedge barely shelters whoever hugs it, and ruins their own shots. The farther it is from the target, the more it stops. # hint
-> END

=== manor_porch ===
{enemies_left() == 0: -> END}
Glass stops almost nothing; a column stops everything. Overwatch (key:overwatch) holds a shot for whoever shows himself next. # hint
-> END

=== lacey_wounded ===
{is_dead("Mr Lacey"): -> END}
Mr Lacey: This will affect your premium!
-> END

=== lacey_dies ===
{in_party("Bram"): Bram: He never learned my name. Nine years, I was "Door".}
-> END

=== spoons_found ===
~ give("set of spoons", 1)
Eleven spoons, each marked A. One has egg on it.
{anstey.asked and not anstey_dies:
    ~ quest(SPOONS, "Take the spoons back to Mrs Anstey in Makeshift.")
}
-> END

=== schedule ===
A folder, "Anticipated Losses". One farm a year, in a neat column. Col is ticked.
Mara: They don't insure against the raiders. They have them on a retainer.
Under Col there is a new line, in red. "Ilse's sawmill. Talks too much. Bring forward."
Tam: Forward to when?
Mara: Today.
~ give("the schedule", 1)
~ xp(40)
~ lead(TO_MILL, "The Mutual sets the fires itself. Ilse's sawmill is next, down the south road from Makeshift.")
The way back is down the drive. Rest and restock in Makeshift: the mill will keep that long. # hint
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
