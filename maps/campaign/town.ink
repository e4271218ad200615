// "lost", "returned", "sold", or "unclaimed" once Mrs Anstey is dead.
VAR spoons = "lost"

=== town_arrive ===
{
- town_arrive == 1:
    Makeshift was meant to last one winter. Every door has a brass plate that says COVERED.
    ~ quest(CLAIM, "Reeve Garrity, by the well, may know who writes the Mutual's letters.")
    Nobody here wants a fight. Click people to talk: Dobbs trades at the stalls, and Hob has beds at the inn, north of this street. # hint
- chapter == TO_WELL:
    The news has got here first. People are drifting towards the well.
}
-> END

=== garrity ===
{chapter:
- TO_TOWN: -> first
- TO_MANOR: Garrity: The Branch Office is up the north road. I didn't tell you that. It's on the signpost.
- TO_MILL:
    Garrity: A list? With dates? ... Ilse's mill is down the south road. Run.
- TO_CAMP:
    {is_dead("Ilse"):
        Garrity: Ilse cut every plank in this town. We're short of seven for her.
    }
    {ilse_safe and not is_dead("Ilse"):
        Garrity: Ilse has told everyone. Four people have asked me if it means they can stop paying.
    }
    Garrity: The woods are north-east, past the forge.
- TO_KEEP:
    Garrity: Head Office is east. The granary's behind it, and that is all the grain there is. Mind where you shoot.
- else:
    Garrity: Is that it? It's smaller than I thought. Don't tell me what's in it unless you mean to tell everyone.
}
-> END

= first
{first > 1:
    Garrity: Bram. At the inn. Large, sorry.
    -> END
}
Garrity: You're Col's sister. I'm the reeve, which means I'm sorry and I can't help.
- (ask)
* [Show her the letter.]
    Garrity: A slip of the pen.
    Mara: It says which barn went first.
    Garrity: ...Put it away.
    -> ask
* [Why does everyone pay?]
    Garrity: A fifth of the harvest goes into their granary. In a bad year it comes out again. It really does.
    Garrity: Before the Mutual I buried thirty people in one February. Ask me whether I like them. Then ask whether I pay.
    -> ask
+ [Who do I complain to?]
- Garrity: There's a man at the inn who used to collect for them. He's been apologising since spring.
~ quest(CLAIM, "Bram, at the inn, used to collect for the Mutual.")
-> END

=== garrity_dies ===
The reeve sits down against the well. Nobody else wants the job.
{chapter == TO_TOWN:
    ~ quest(CLAIM, "The reeve is dead. A man at the inn, Bram, used to collect for the Mutual.")
}
-> END

=== bram ===
Bram: If it's about a door I broke, there's a list. I am up to the Hendersons.
Mara: It's about Col.
Bram: Ah. I served him his final notice. He gave me tea.
- (ask)
* [Did you know?]
    Bram: I knew that I was never sent to the same lapsed farm twice. I took care not to add it up.
    -> ask
* [Who wrote this letter?]
    Bram: That is old Edwin's hand, at Head Office. He has never got a date wrong in his life.
    -> ask
+ [Where do they keep their papers?]
- Bram: The Branch Office, up the north road. They will not see you without an appointment.
He takes a sword from under the bench.
Bram: I used to be the appointment.
~ side("Bram", "party")
~ lead(TO_MANOR, "Search the desk at the Branch Office, up the north road from Makeshift.")
-> END

=== bram_dies ===
In his pocket is a list of doors to mend, on the notepaper of the Branch Office, North Road.
~ lead(TO_MANOR, "Bram is dead. Search the desk at the Branch Office, up the north road from Makeshift.")
-> END

=== hob ===
{chapter:
- TO_TOWN: Hob: Beds are free to the bereaved. It's why I'm poor.
- TO_MANOR: Hob: You're taking Bram? He was halfway through my door.
- TO_MILL: Hob: Back alive. I'd let your room.
- TO_CAMP: Hob: Woods at night, is it. Leave the rifle slung, and leave me the boots if it goes badly.
- TO_KEEP: Hob: Last night on earth is the same price.
- else: Hob: You won, then. That'll lead to something.
}
+ [Rest.]
    ~ rest()
    The bed is terrible. Everyone wakes up whole.
+ [Not now.]
- -> END

=== hob_dies ===
Hob looks as though he had expected it. The bed in the corner still works.
-> END

=== empty_bed ===
~ rest()
Nobody objects. The party wakes up whole.
-> END

=== dobbs ===
{chapter:
- TO_TOWN: Dobbs: Everything here had one careful owner. Not careful enough, but one.
- TO_MANOR: Dobbs: Going north? Hedges. They don't stop a bullet so much as discourage it.
- TO_MILL: Dobbs: A sawmill is all planks, madam, and a jacketed round thinks nothing of a plank.
- TO_CAMP: Dobbs: For the night trade I recommend the war bow. No customer has ever been heard to complain.
- TO_KEEP: Dobbs: Head Office! Might I suggest spending everything?
- else: Dobbs: I have always been against them, privately.
}
- (counter)
+ [Trade.]
    ~ trade("60 ball, 24 jacketed, 16 hollow, 50 arrow, 8 medkit, 4 dynamite, 4 fire bottle, 4 smoke pot, 2 leather coat, mail shirt, heavy revolver, carbine, shotgun, war bow, sabre")
* {has("set of spoons")} [Sell him Mrs Anstey's spoons. (90 coin)]
    Dobbs: "A" for Anstey. Or for Antique.
    ~ take("set of spoons", 1)
    ~ give("coin", 90)
    ~ spoons = "sold"
    {anstey.asked and not anstey_dies:
        ~ quest_failed(SPOONS, "Sold to Dobbs.")
    }
    -> counter
* [Ask what a friend of the town gets for nothing. # check talk 45]
    {passed():
        Dobbs: It pains me. Take it before I recover.
        ~ give("medkit", 1)
    - else:
        Dobbs: My warm regards.
    }
    -> counter
+ [Leave.]
- -> END

=== dobbs_dies ===
The stall is closed. Whatever you need from now on, you will have to find.
-> END

=== anstey ===
{
- spoons == "returned":
    Mrs Anstey: {&I count them every night. It passes the time.|Stand up straight.}
    -> END
- spoons == "sold":
    Mrs Anstey: Dobbs has some spoons just like mine. I go and look at them.
    -> END
- asked and not has("set of spoons"):
    Mrs Anstey: The Branch Office. The dining room. Eleven.
    -> END
- asked:
    -> hand_over
}
- (asked) Mrs Anstey: I was a week late, so they took my spoons. The Branch Manager eats his egg with them.
Mrs Anstey: I have outlived a husband and a country, and I will not stir my tea with a twig.
~ quest(SPOONS, "Mrs Anstey's spoons are in the dining room of the Branch Office.")
{not has("set of spoons"): -> END}
- (hand_over)
+ [Give her the spoons.]
    Mrs Anstey: ...Ten, eleven. There were never twelve. My husband dug out of somewhere with it.
    Mrs Anstey: This was his. He'd want it pointed at an official.
    ~ take("set of spoons", 1)
    ~ give("long rifle", 1)
    ~ xp(30)
    ~ spoons = "returned"
    ~ quest_done(SPOONS, "All eleven are home. She gave you her husband's long rifle.")
+ [Keep them for now.]
- -> END

=== anstey_dies ===
Mrs Anstey has stopped outliving things.
{spoons == "lost":
    ~ spoons = "unclaimed"
    {anstey.asked:
        ~ quest_failed(SPOONS, "Mrs Anstey is dead.")
    }
}
-> END

=== noll ===
{
- thanked:
    Noll: {boy == "home" and not is_dead("Sprat"): He's on the bellows. Doesn't talk. Takes after me.|Forge is cold today.}
    -> END
- boy != "away":
    -> thanked
- asked:
    Noll: Sprat. Fifteen. Ears.
    -> END
}
- (asked) Noll: My boy went off with some men. Good wages, night work. Comes home smelling of lamp oil.
Noll: Then he didn't come home.
Noll: Sprat, he's called. Tell him I'm not angry. I am. Tell him I'm not.
~ quest(BOY, "Noll's son Sprat has gone off with men who work at night and smell of lamp oil.")
-> END

= thanked
{
- is_dead("Sprat"):
    Mara: Your son is dead.
    Noll puts the hammer down, and then picks it up again.
- boy == "home":
    Noll: Sprat's back. Told me what he did. Told me what you didn't.
    Noll: Made this for a captain who never came for it.
    ~ give("mail shirt", 1)
    ~ xp(30)
    ~ quest_done(BOY, "Sprat is home. Noll gave you a mail shirt.")
- else:
    Mara: Your son's alive. He won't be back.
    Noll: Alive. Right.
}
-> END

=== noll_dies ===
The hammering stops.
{noll.asked or boy == "home":
    ~ quest_failed(BOY, "Noll is dead.")
}
-> END

=== pip ===
{chapter:
- TO_TOWN: Pip: We're playing Mutual. I'm the fire.
- TO_MANOR: Pip: There's a gap in their hedge on the west side, by the pond. I've never been through it, ever.
- TO_MILL: Pip: You can get over the mill race by the top weir. I've never done that either.
- TO_CAMP: Pip: The dogs up there only look where they're going. Same as people.
- TO_KEEP: Pip: Is he a real wizard? He told me to wipe my nose.
- else: Pip: What do we play now?
}
-> END

=== pip_dies ===
There is no column in anyone's book for this.
-> END

=== ilse_in_town ===
Ilse: {I've been telling it at the inn. By Friday there were forty of them.|Anything you want sawn, ever.}
-> END

=== sprat_in_town ===
Sprat: {I'm going to rebuild his barn. Nobody's asked me to.|It's harder than it looks, a barn.}
-> END

=== sprat_dies_at_home ===
He had only just got back.
{not noll_dies:
    ~ quest_failed(BOY, "Sprat came home, and died there.")
}
-> END

=== ilse_dies_in_town ===
She had been in the middle of a sentence.
-> END

=== road_not_yet ===
Mara: Not until I have a reason.
-> END
