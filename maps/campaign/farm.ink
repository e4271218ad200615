// "waiting", "burning", "saved", "burnt" with the party looking on, or "lost" because it never came.
VAR farm_is = "waiting"

=== farm_arrive ===
{farm_arrive > 1: -> END}
~ music("tension")
~ camera("rickyard")
The Hendersons have had a good year. It is all stacked in the yard, very dry.
{not is_dead("Henderson"):
    Henderson: But I've paid! I've paid twice! I have the plates!
    Mr Sallow: And you'll be fully reimbursed, sir. It's the conversation you had that isn't covered.
}
Dot: Somebody has nailed up my door! I can hear you out there, being polite!
Mr Sallow: Wind's in the east. Start at the far rick, and it'll walk to the house by itself.
~ fire("first rick")
~ wait(1)
{in_party("Bram"): Bram: There is somebody in that house.}
Mara: Then we go to the door, and argue on the way. Keep to the stone. Anything yellow is going to burn.
~ farm_is = "burning"
~ alarm()
Get anyone to the farmhouse door and keep them there for a round. Fire hurts only if your turn begins in it, and gold rings show where it spreads next. # hint
-> END

=== wind_rises ===
{farm_is != "burning": -> END}
~ sound("gust")
~ fire("barn")
~ fire("second rick")
The wind gets up. It has the barn in one breath, and the next rick in another.
-> END

=== wind_turns ===
{farm_is != "burning": -> END}
~ sound("gust")
~ fire("hedge")
The fire has found the hedge, and the hedge goes to the house.
Dot: I don't like to complain, but the wallpaper's moving!
-> END

=== door_reached ===
{in_party("Bram"):
    Bram: I swore that I would never do this again.
    Mara: Bram.
    Bram: I know. I am only saying that I swore. Stand clear, Mrs Henderson. It is the Mutual.
    ~ sound("collapse")
    It takes him one kick. It is a beautiful piece of work.
    ~ xp(10)
    ~ quest_done(DOORS, "Bram broke one more door, and was thanked for it.")
- else:
    ~ sound("wood")
    It takes a gun butt and some language, but the nails give.
    ~ quest_done(DOORS, "The Hendersons are alive, and their door still needs mending. Bram is content.")
}
~ open("farmhouse door")
~ walk("Dot", "pump")
Dot: Nine years we've been frightened of the wrong people. I could have had curtains.
Dot: That long one said they'd a clerk in a cage, at the charcoal camp. And if you ever want a road kept, I've five brothers.
~ farm_is = "saved"
~ xp(15)
~ quest_done(FARM, "Dot Henderson is out of the house. Her brothers will come if Makeshift needs them.")
~ heard_of_the_camp()
-> END

=== roof_falls ===
~ camera("Dot")
~ fire("parlour")
~ sound("collapse")
The roof goes in all at once, like a hat being sat on.
Nobody complains.
+ [Look away.]
- ~ farm_is = "burnt"
A docket blows across the yard. "Oil, two drums. Return empties to the charcoal camp, and feed the clerk."
~ quest_failed(FARM, "You did not reach the door in time.")
~ heard_of_the_camp()
-> END

=== sallow_wounded ===
{is_dead("Mr Sallow"): -> END}
Mr Sallow: Nine farms, and never a complaint about the workmanship!
Mara: You did Col's.
Mr Sallow: I was told that one was empty. I do like them to be empty.
-> END

=== dot ===
{farm_is == "burning":
    Dot: The door is round the front!
    -> END
}
Dot: {It's only hay. The wheat's still in the ground, and they didn't think of that.|I shall have yellow ones. With a fringe.}
* {not thanked} [Could you spare anything?]
    Dot: It was for next quarter's premium. I can't think what else we'd do with it.
    ~ give("coin", 30)
* {not thanked} [Keep what you have. You'll need a barn.]
    Dot: Then you'll take a poultice, and not argue.
    ~ give("medkit", 1)
    Dot: And the second plate. We paid for it, and somebody ought to have the good of it.
    ~ clause("Fire cover")
+ [Goodbye.]
    -> END
- (thanked) -> END

=== dot_dies ===
She had been about to say something sharp.
{farm_is == "burning":
    ~ farm_is = "burnt"
    A docket blows across the yard. It gives the burners' address.
    ~ quest_failed(FARM, "Dot Henderson is dead.")
    ~ heard_of_the_camp()
}
-> END

=== henderson_at_home ===
{
- farm_is == "burning":
    Henderson: The door! Never mind me, the door!
- farm_is == "saved" and not is_dead("Dot"):
    Henderson: {I'm going to write them a very stiff letter. I may not send it.|Do you think I could get the second premium back?}
- else:
    Henderson: I only went out to show them the plates.
}
-> END

=== henderson_dies_at_home ===
The two brass plates clink once.
-> END
