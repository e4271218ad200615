// The people of Makeshift.

// "lost", "returned", "sold", or "unclaimed" once Mrs Anstey is dead.
VAR spoons = "lost"
CONST BED = 10

=== garrity ===
{
- siege_is == "coming":
    Garrity: I've put everyone in the cellars, in order of how much they complain. Say when.
    -> ready
- is_feared():
    Garrity: I'm the reeve, so I have to talk to you. That was it.
- chapter == TO_TOWN:
    -> first
- chapter == TO_MANOR:
    Garrity: The Branch Office is up the north road. I didn't tell you that. It's on the signpost.
- chapter == TO_LEADS:
    Garrity: Mill south, Hendersons south-west, Repository past the forge, fen past the pond. Don't ask me which. I'd only have to live here.
- chapter == TO_CAMP:
    {is_dead("Ilse") or mill_lost: Garrity: Ilse cut every plank in this town. We're short of seven for her.}
    {is_about("Ilse"): Garrity: Ilse has told everyone. Four people have asked me if it means they can stop paying.}
    {pledges == "kept": Garrity: The carrier's wife has my mother's brooch on. It suits her. I thought you'd like to know.}
    Garrity: The woods are north-east, past the forge. {has_leads_left(): But there's still people on that list.}
- chapter == TO_KEEP:
    Garrity: Head Office is east. The granary's behind it, and that is all the grain there is. Mind where you shoot.
- else:
    Garrity: Is that it? It's smaller than I thought. Don't tell me what's in it unless you mean to tell everyone.
}
-> END

= ready
+ [We're ready. Wait for dark.]
    ~ fade("out")
    ~ travel("siege.tmj", "well")
+ [Not yet.]
- -> END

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
-> reckoning ->
-> END

=== hob ===
{
- is_feared(): Hob: I don't turn anyone away. I've never wished so much that I did.
- siege_is == "coming": Hob: If they burn the inn, ask them to start with the kitchen.
- chapter == TO_TOWN: Hob: The first night's free to the bereaved. It's why I'm poor.
- chapter == TO_MANOR: Hob: Going north? Pay when you leave. No, on second thoughts.
- chapter == TO_LEADS: Hob: Back alive. I'd let your room.
- chapter == TO_CAMP: Hob: Woods at night, is it. Leave the rifle slung, and leave me the boots if it goes badly.
- chapter == TO_KEEP: Hob: Last night on earth is the same price.
- else: Hob: You won, then. That'll lead to something.
}
+ {not slept} [Rest. (Free, this once)]
+ {slept and has("coin") >= BED} [Rest. ({BED} coin)]
    ~ take("coin", BED)
+ {slept and has("coin") < BED} [Rest in the stable. (All the coin you have)]
    ~ take("coin", BED)
    Hob: The horse is used to better.
+ [Not now.]
    -> END
- (slept) ~ fade("out")
~ rest()
~ fade("in")
The bed is terrible. Everyone wakes up whole.
-> END

=== hob_dies ===
Hob looks as though he had expected it. The bed in the corner still works.
-> reckoning ->
-> END

=== dobbs ===
{
- killed("neutral") > 0: Dobbs: You will notice a small supplement, madam. It is for my nerves.
- siege_is == "lost": Dobbs: They took everything but what I had hidden. Naturally that is dearer.
- siege_is == "coming": Dobbs: A siege! I have always wanted to see what one does to prices. I am holding them, it is agony.
- pledges == "returned": Dobbs: A fifth off. My wife has her ring back, and is watching me.
- pledges == "kept": Dobbs: I hear that you have come into money. So have my prices.
- chapter == TO_TOWN: Dobbs: Everything here had one careful owner. Not careful enough, but one.
- chapter == TO_MANOR: Dobbs: Going north? Hedges. They don't stop a bullet so much as discourage it.
- chapter == TO_LEADS: Dobbs: A sawmill is all planks, madam, and a jacketed round thinks nothing of a plank. For a fen, I suggest smoke.
- chapter == TO_CAMP: Dobbs: For the night trade I recommend the war bow. No customer has ever been heard to complain.
- chapter == TO_KEEP: Dobbs: Head Office! Might I suggest spending everything?
- else: Dobbs: I have always been against them, privately.
}
- (counter)
+ [Trade.]
    ~ trade("180 ball, 40 jacketed, 24 hollow, 160 arrow, 14 medkit, 6 dynamite, 6 fire bottle, 6 smoke pot, 3 leather coat, mail shirt, heavy revolver, carbine, shotgun, war bow, sabre")
* {has("set of spoons")} [Sell him Mrs Anstey's spoons. (90 coin)]
    Dobbs: "A" for Anstey. Or for Antique.
    ~ take("set of spoons", 1)
    ~ give("coin", 90)
    ~ spoons = "sold"
    {anstey.asked and not anstey_dies:
        ~ quest_failed(SPOONS, "Sold to Dobbs.")
    }
    -> counter
* {ilse_in_town and is_about("Ilse") and has("coin") >= 50} [Buy Ilse a saw blade. (50 coin)]
    ~ take("coin", 50)
    ~ blade_bought = true
    Ilse: Oh, look at the set on that. Nobody speak to me for an hour.
    ~ xp(10)
    ~ quest_done(BLADE, "Ilse has a saw again, and is cutting barricades for the square.")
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
-> reckoning ->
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
    Mrs Anstey: You are clinking. I know that clink.
    -> hand_over
}
- (asked) Mrs Anstey: I was a week late, so they took my spoons. The Branch Manager eats his egg with them.
Mrs Anstey: I have outlived a husband and a country, and I will not stir my tea with a twig.
~ go_to(SPOONS, "manor.tmj", "Mrs Anstey's spoons are in the dining room of the Branch Office.")
{not has("set of spoons"): -> END}
Mrs Anstey: And what is that in your pocket?
- (hand_over)
+ [Give her the spoons.]
    Mrs Anstey: ...Ten, eleven. There were never twelve. My husband dug out of somewhere with it.
    Mrs Anstey: This was his. He'd want it pointed at an official.
    ~ take("set of spoons", 1)
    ~ give("long rifle", 1)
    ~ xp(10)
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
-> reckoning ->
-> END

=== noll ===
{siege_is == "coming" and not kegs_laid and not is_feared(): -> powder ->}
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
~ go_to(BOY, "camp.tmj", "Noll's son Sprat has gone off with men who work at night and smell of lamp oil. Look for him where the burners camp.")
-> END

= powder
Noll: Tonight. Got blasting powder. Three kegs, up the east road, where they'll want to hide. Thirty.
+ {has("coin") >= 30} [Lay the kegs. (30 coin)]
    ~ take("coin", 30)
    ~ kegs_laid = true
    Noll: Shoot the red bit.
+ [Not now.]
- ->->

= thanked
{
- is_dead("Sprat"):
    Mara: Your son is dead.
    Noll puts the hammer down, and then picks it up again.
- boy == "home":
    Noll: Sprat's back. Told me what he did. Told me what you didn't.
    Noll: Made this for a captain who never came for it.
    ~ give("mail shirt", 1)
    ~ xp(10)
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
-> reckoning ->
-> END

=== pip ===
{
- killed("neutral") > 0: Pip: I'm not to talk to you. We're playing you now. Nobody wants to be it.
- siege_is == "coming": Pip: I'm to stay in the cellar. You can see everything from the cellar, if you stand on Gran.
- chapter == TO_TOWN: Pip: We're playing Mutual. I'm the fire.
- chapter == TO_MANOR: Pip: There's a gap in their hedge on the west side, by the pond. I've never been through it, ever.
- has_leads_left(): Pip: {&You can get over the mill race by the top weir. I've never done that.|The Repository's got a back door, on the canal side. I've never had a go on the sofa.|In the fen the planks are quicker, but there's more to hide behind on the bank.}
- chapter == TO_CAMP: Pip: The dogs up there only look where they're going. Same as people.
- chapter == TO_KEEP: Pip: Is he a real wizard? He told me to wipe my nose.
- else: Pip: What do we play now?
}
-> END

=== pip_dies ===
There is no column in anyone's book for this.
-> reckoning ->
-> END

=== sprat_in_town ===
Sprat: {I'm going to rebuild his barn. Nobody's asked me to.|It's harder than it looks, a barn.}
-> END

=== sprat_dies_at_home ===
He had only just got back.
{not noll_dies:
    ~ quest_failed(BOY, "Sprat came home, and died there.")
}
-> reckoning ->
-> END

=== thrale_in_town ===
Miss Thrale: {chapter == TO_WELL: Read them his Book, and then let me read them mine. They will only sit through it if they trust you.|{&This notice board has three errors. I have initialled them.|He will not read it while he feels safe. Get his cover off him first.}}
-> END

=== thrale_dies_in_town ===
The pencil rolls a long way.
-> reckoning ->
-> END

=== crake_in_town ===
{crake_hired:
    Crake: South road. Nobody gets by without a better offer, and I've told them not to listen to offers.
    -> END
}
Crake: We're between positions. I hear you've a south road, and nobody on it. Forty, and we bring our own planks.
+ {has("coin") >= 40} [Hire them. (40 coin)]
+ [Not at that price.]
    -> END
- {is_about("Ilse"): -> ilse_objects ->}
~ take("coin", 40)
~ crake_hired = true
Crake: Defending a town. Don't tell anyone, it's bad for trade.
-> END

=== crake_dies_in_town ===
He had it coming, though not from there.
-> reckoning ->
-> END
