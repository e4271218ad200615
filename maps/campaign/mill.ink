// Crake's crew have been talked into leaving.
VAR crew_left = false
// Ilse has gone to town.
VAR ilse_safe = false
// The party came too late, or never.
VAR mill_lost = false
// Crake has begun to count.
VAR counting = false

=== mill_arrive ===
{mill_arrive > 1: -> END}
~ camera("Ilse")
The saw has stopped. East, across the stream, somebody is giving orders about kindling.
// Crake must not speak yet: that would make him wary, and there would be no parley.
He wants it put somewhere that it could have fallen. It is meant to be an accident.
Ilse: That's green ash. It won't catch. Did nobody ever teach you anything?
{in_party("Bram"): Bram: That is Crake. He is not a believer, he is a contractor. One could hail him from the bridge, down the road.}
{in_party("Tam"): Tam: Cross at the weir, and you'd see how he looks from the side. Without her in front.}
Mara: If it goes wrong he'll shoot her. Whatever else we do, he goes down first.
A shot can strike anyone in its line, and the odds say who. Planks stop a plain ball better than a jacketed round: change with (key:ammo). # hint
-> END

=== parley ===
{was_seen() or crew_left or crake_dies or ilse_dies: -> END}
~ camera("Crake")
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
+ {has("coin") >= 80} [Outbid the Mutual. (80 coin)]
    ~ take("coin", 80)
    Crake: It does look like rain.
    -> they_leave
+ [Last chance, Crake.]
    Crake: Shoot, then. She's wider than I am.
    Ilse: I heard that.
    ~ alarm()
    -> the_count

= they_leave
Crake: We only hold them still. The burners come after dark, from the old charcoal camp. They've a clerk locked up there.
+ [Let them go.]
- They go, taking the kindling. It was signed for.
Crake will tell everyone why. He will make you sound worse than you are, to excuse himself.
~ clause("Bank run")
~ crew_left = true
~ xp(110)
Ilse would like a word. # hint
-> to_the_camp

// Crake starts counting when he is threatened, when he is hurt, or when the party crosses the stream with the alarm up.
=== over_the_stream ===
{was_seen(): -> the_count}
-> END

=== the_count ===
{counting or crew_left or is_dead("Crake") or is_dead("Ilse"): -> END}
~ counting = true
Crake: I'm going to count to three! Then I start on the sawyer!
Ilse: Take your time. He has to use his fingers.
Bring Crake down in three rounds. After that he shoots Ilse, and so may his men. # hint
-> END

=== count_is_up ===
{crew_left or is_dead("Crake") or is_dead("Ilse"): -> END}
Crake: Three. I did say.
~ hunt("Crake", "Ilse")
~ alarm()
-> END

=== crake_dies ===
There is a note in Crake's hat. "Hold her for the burners. They are at the charcoal camp, minding the clerk who misdates letters."
-> to_the_camp

=== to_the_camp ===
~ heard_of_the_camp()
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
~ xp(10)
* [See to her arm. # check medicine 35]
    {passed():
        Ilse: That's the first thing today that's hurt for a reason. Have the rest of the box.
        ~ give("medkit", 2)
    - else:
        Ilse: Stop. I've had gentler from the saw.
    }
+ [Can you walk?]
- Ilse: I can walk, and I can carry a shotgun while I do it. Ask for me by the well.
Ilse: First I've a whole town to say "I told you so" to.
+ [Get yourself to town.]
- ~ ilse_safe = true
~ quest_done(MILL, "Ilse is alive. She is by the well in Makeshift, and will come with you if asked.")
-> END

=== ilse_dies ===
Ilse falls among her own planks.
{in_party("Tam"):
    Tam: What were the odds on that?
    Mara: I knew them.
}
~ quest_failed(MILL, "Ilse died at her mill.")
-> END
