// Where Sprat is: "away", "home", "gone" or "dead".
VAR boy = "away"
// The party was full, so Edwin has gone to town by himself.
VAR edwin_ahead = false

=== camp_arrive ===
{camp_arrive > 1: -> END}
~ close_leads(true)
~ camera("fireside")
Night. The burners sit close to their fire, like anyone else.
~ camera("Edwin")
In a cage behind them, an old man is correcting the spelling on his own label.
{in_party("Tam"): Tam: Now this is my trade. Edges first, one at a time, and tidy up after. There's a bell by the fire, and I'd like it to stay a rumour.}
{in_party("Osier"): Osier: A man who's been knocked on the head can be sorry later. I only mention it.}
Guards see little in the dark, but they hear a fall and find a body. Crouch, keep out of the light, and take them from behind. To send one ahead alone, select them and press (key:hold). # hint
-> END

=== camp_cleared ===
{not was_seen():
    {in_party("Tam"): Tam: Not a sound. And nobody will ever believe me.}
    ~ xp(30)
}
{chapter < TO_KEEP: The clerk is in the cage, at the north-east corner of the camp. # hint}
-> END

=== cage ===
{edwin or edwin_dies: -> END}
Edwin: {If that is supper, it is eleven minutes late.|Still here.}
- (lock)
+ {has("cage key")} [Unlock the door.]
* [Pick the lock. # check stealth 40]
    {not passed():
        Edwin: The other way. No. Well, now it's bent.
        -> lock
    }
    ~ xp(10)
+ [Break it in.{enemies_left() > 0: (Loud.)}]
    ~ alarm()
+ [Later.]
    -> END
- ~ open("cage door")
~ walk("Edwin", "outside the cage")
-> edwin

=== edwin ===
Mara: You wrote this.
Edwin: I wrote it on the ninth, when I was told to. I was meant to leave the date blank, and post it on the twelfth.
Edwin: I thought that if it reached you early, you might come in time. I allowed two days for the post.
Mara: It took five.
Edwin: Yes.
- (ask)
* [You could have warned him.]
    Edwin: I could. I did the bravest thing that could be mistaken for an error. I have had some weeks to consider the difference.
    -> ask
* [Who gives the order?]
    Edwin: Mr Pell, the Actuary. He draws the name from a hat, and is ill afterwards. It's all in the Book.
    -> ask
* [Why does a clerk need a cage?]
    Edwin: I am also a wizard. There was no living in it.
    -> ask
+ [Can you get me in to see him?]
- Edwin: Head Office is east of the town. I still have the key to the side door. Nobody asked for it back in writing.
Edwin: I should like to come. I have written out my resignation, and it has to be handed in.
~ give("side door key", 1)
~ xp(20)
~ go_to(NOTICE, "keep.tmj", "Edwin wants to hand Mr Pell his resignation. Have him in the party when you meet Pell at Head Office.")
{has_room():
    ~ side("Edwin", "party")
    ~ how_to_fight_with("Edwin")
}
Edwin: Is that one of our contracts? You have left a line. I could draft you something to go with the rest.
+ [Due a win: each miss adds 20 points to your chance.]
    ~ clause("Due a win")
+ [Fire sale: a hit on the burning does double.]
    ~ clause("Fire sale")
+ [Accumulator: each hit in a row adds 4 damage.]
    ~ clause("Accumulator")
- {in_party("Edwin"): -> riders}
Edwin: But five is a procession. I shall go by the ditch, and you will find me at the inn.
+ [Keep your head down.]
- ~ edwin_ahead = true
-> riders

=== riders ===
~ sound("shout")
~ camera("path")
There are horses on the path behind you, a great many, and in step.
{in_party("Bram"): Bram: Recoveries. That will be Captain Voss. I was the polite way of asking, and she is the other.}
Mara: Then we don't go home the way we came.
~ camera("cut")
A drovers' track leaves the camp to the east.
~ pursued = true
~ lead(TO_KEEP, "cut.tmj", "Mr Pell, the Actuary, orders the fires. His riders hold the path home: leave the camp eastward, by the Drovers' Cut.")
-> END

=== path_is_held ===
Mara: Not that way. The Cut is east, beyond the cage.
-> END

=== edwin_dies ===
The clerk had a statement ready, signed and correctly dated. It names Mr Pell, the Actuary. A key is pinned to it.
~ give("side door key", 1)
-> riders

=== sprat ===
{boy != "away": -> END}
Sprat: I won't shout. I only do the buckets. I only held the gate, at that farm.
Sprat: I shut it after. I don't know why I shut it.
Mara: That was my brother's gate.
- (judge)
* {noll.asked} [Your father isn't angry.]
    Sprat: He is.
    Mara: He is. Go home anyway.
    -> goes_home
* [Go home, and tell them what you did. # check talk 40]
    {passed():
        Sprat: All of it? ...All of it.
        -> goes_home
    }
    Sprat: I can't. They'd look at me.
    -> judge
+ [Walk until nobody knows you.]
    He goes, and leaves the buckets in a row.
    ~ boy = "gone"
    {noll.asked and not noll_dies:
        ~ quest_failed(BOY, "You sent Sprat away for good.")
    }
+ [Stay here, and keep your head down.]
- -> END

= goes_home
Sprat: The key to the cage's on Tolliver. And there's stuff under the dead tree, that they think I don't know about.
+ [Off you go.]
- ~ boy = "home"
~ xp(10)
{not noll_dies:
    ~ go_to(BOY, "town.tmj", "Sprat has gone home. See Noll at the forge in Makeshift.")
}
-> END

=== sprat_dies ===
He was fifteen, and it was mostly ears.
~ boy = "dead"
{noll.asked and not noll_dies:
    ~ quest_failed(BOY, "Sprat died at the camp.")
}
-> END
