// Crake's crew have been talked into leaving.
VAR crew_left = false
// Ilse has gone to town.
VAR ilse_safe = false

=== mill_arrive ===
{mill_arrive > 1: -> END}
The saw has stopped. East, across the stream, somebody is giving orders about kindling.
{in_party("Bram"): Bram: That is Crake. He is not a believer, he is a contractor. One could hail him from the bridge, down the road.}
Tam: Or one could cross at the weir, and see how he looks from the side.
A shot can strike anyone in its line, and the odds say who. Planks stop a plain ball better than a jacketed round: change with (key:ammo). # hint
-> END

=== parley ===
{was_seen() or crew_left or crake_dies or ilse_dies: -> END}
{Six men, behind planks. The one in the middle is behind the sawyer.|They have not seen you yet.}
+ [Hail the mill.]
+ [Keep quiet.]
    -> END
- Crake: That's near enough! This is an accident, and it's private.
- (terms)
* {has("the schedule")} [Read him the schedule's last page. # check talk 35]
    Mara: "November. Crake and crew, to be caught and hanged. Good for confidence."
    {passed():
        Crake: ...Does it give a figure?
        Mara: Twelve coin. For the rope.
        -> they_leave
    }
    Crake: Anyone can read things out.
    -> terms
* {in_party("Bram")} [Let Bram explain the pension. # check talk 55]
    Bram: Nine years, Crake. Ask me what I got.
    {passed():
        Crake: What did you get?
        Bram: A plate. It says COVERED.
        -> they_leave
    }
    Crake: Soft, is what you got.
    -> terms
+ {has("coin") >= 120} [Outbid the Mutual. (120 coin)]
    ~ take("coin", 120)
    Crake: It does look like rain.
    -> they_leave
+ [Last chance, Crake.]
    Crake: Shoot, then. She's wider than I am.
    Ilse: I heard that.
    ~ alarm()
    -> END

= they_leave
Crake: We only hold them still. The burners come after dark, from the old charcoal camp. They've a clerk locked up there.
They go, taking the kindling. It was signed for.
~ crew_left = true
~ xp(110)
Ilse would like a word. # hint
-> to_the_camp

=== crake_dies ===
There is a note in Crake's hat. "Hold her for the burners. They are at the charcoal camp, minding the clerk who misdates letters."
-> to_the_camp

=== to_the_camp ===
~ xp(20)
~ lead(TO_CAMP, "The burners are holding the clerk who wrote the letter. Their camp is in the woods north-east of Makeshift.")
-> END

=== mill_cleared ===
{not ilse_dies and not crew_left: Ilse is alive, and would like a word. # hint}
-> END

=== ilse ===
{not crew_left and enemies_left() > 0:
    Ilse: Lovely to meet you. Behind you.
    -> END
}
Ilse: All I said was that it's a funny thing how raiders keep office hours.
Ilse: Take these. I was keeping them for the next man who called me "dear".
~ give("jacketed", 8)
~ give("coin", 50)
~ xp(30)
* [See to her arm. # check medicine 35]
    {passed():
        Ilse: That's the first thing today that's hurt for a reason. Have the rest of the box.
        ~ give("medkit", 2)
    - else:
        Ilse: Stop. I've had gentler from the saw.
    }
+ [Get yourself to town.]
- Ilse: I'm going. I've a whole town to say "I told you so" to.
~ ilse_safe = true
-> END

=== ilse_dies ===
Ilse falls among her own planks.
Tam: What were the odds on that?
Mara: I knew them.
{chapter == TO_MILL:
    ~ quest(CLAIM, "Ilse is dead. Crake will still know where the burners are.")
}
-> END
