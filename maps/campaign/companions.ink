// Five companions for three places. They join, wait and leave only in town, except that Edwin may join at the camp.
CONST PLACES = 3
// Who has left for good.
VAR tam_gone = false
VAR bram_gone = false
VAR ilse_gone = false
VAR osier_gone = false
VAR tam_forgiven = false
VAR blade_bought = false
VAR wounded_tended = false

=== function has_room() ===
~ return in_party("Tam") + in_party("Bram") + in_party("Edwin") + in_party("Ilse") + in_party("Osier") < PLACES

// Whether they are in town to be spoken to, in the party or out of it.
=== function is_about(name) ===
{
- is_dead(name):
    ~ return false
- name == "Tam":
    ~ return not tam_gone
- name == "Bram":
    ~ return not bram_gone
- name == "Ilse":
    ~ return ilse_safe and not ilse_gone
- else:
    ~ return osier_away and fen_is != "hunted" and not osier_gone
}

=== function depart(name) ===
{not is_about(name):
    ~ return
}
~ side(name, "neutral")
{name:
- "Tam":
    ~ tam_gone = true
- "Bram":
    ~ bram_gone = true
    ~ lead(TO_MANOR, "manor.tmj", "The Mutual's old collector has left town, and left his list: it is on the paper of the Branch Office, up the north road.")
    ~ drop_matter(briefing, DOORS, "Bram has gone.")
- "Ilse":
    ~ ilse_gone = true
    ~ drop_matter(ilse_in_town, BLADE, "Ilse has gone.")
- else:
    ~ osier_gone = true
    ~ drop_matter(osier, COUNT, "Osier has gone.")
}

=== function drop_matter(begun, title, step) ===
{begun:
    ~ quest_failed(title, step)
}

=== function how_to_fight_with(name) ===
{name:
- "Edwin": Edwin's blast (key:blast) never misses, and spares nobody. His ward (key:ward) is cover where you want it. His charges come back after each fight. # hint
- "Ilse": Ilse's shotgun is deadly within 7 m, and its buckshot knocks people out of cover. Her levels are waiting on the party sheet (key:sheet). # hint
- "Osier": Osier patches up a friend without using a medkit, and snares whoever runs at you. Her levels are waiting on the party sheet (key:sheet). # hint
}

// Takes someone into the party, in another's place if it is full.
=== enlist(name) ===
{has_room(): -> joins}
Mara: Four is a party. Five is a deputation. Somebody will have to wait here.
+ {in_party("Tam")} [Tam waits.]
    Tam: I'll mind the odds.
    ~ side("Tam", "neutral")
+ {in_party("Bram")} [Bram waits.]
    Bram: There is always a door.
    ~ side("Bram", "neutral")
+ {in_party("Edwin")} [Edwin waits.]
    Edwin: I shall put it down as leave.
    ~ side("Edwin", "neutral")
+ {in_party("Ilse")} [Ilse waits.]
    Ilse: You'll be sorry, and I'll mention it.
    ~ side("Ilse", "neutral")
+ {in_party("Osier")} [Osier waits.]
    Osier: Bring them back in as few pieces as you can.
    ~ side("Osier", "neutral")
+ [Leave things as they are.]
    -> END
- (joins) ~ side(name, "party")
~ how_to_fight_with(name)
-> END

=== offer_place(name) ===
+ [Come with me.]
    -> enlist(name)
+ [Wait here.]
    -> END

// Tam

=== tam ===
Tam: {&I've a book running on whether you come back. You're favourite, just.|Nothing's been poached here for years. It's very restful.}
-> offer_place("Tam")

=== tam_confesses ===
~ take("the receipt", 1)
~ face("Mara", "Tam")
Mara has been carrying a piece of paper since the Repository. She holds it out.
Mara: It's a good likeness. Of a rabbit.
Tam: A man asked me which night Col went to market. I thought they wanted to leave a notice.
Tam: They like the house empty, you see. So it would have been only the house.
Tam: But he'd been losing rabbits. So that night he stayed home, to catch whoever it was.
- (ask)
* [What did you spend it on?]
    Tam: The spade.
    -> ask
* [Were you ever going to tell me?]
    Tam: I gave it one in six. It was shortening.
    -> ask
+ [You didn't light it. Stay.]
    Mara: I'm not saying it's all right. I'm saying I know who I came for.
    Tam: That's better than all right. I wouldn't have believed all right.
    ~ tam_forgiven = true
    ~ xp(10)
    ~ quest_done(RECEIPT, "Tam sold the Mutual the night of the fire, not knowing what for. You let it lie.")
    ->->
+ [Go, before I think about it.]
- Tam: Yes. That's what I had, too.
Tam counts four coin on to the ground, and then a bundle of arrows.
+ [Say nothing.]
- ~ give("coin", 4)
~ give("arrow", 8)
~ depart("Tam")
~ quest_done(RECEIPT, "Tam sold the Mutual the night of the fire, not knowing what for. You sent Tam away.")
->->

=== tam_exposed ===
Pell: Four coin. Good afternoon, Tam.
Tam: I thought it was to leave a notice. He only stayed home because of the rabbits. I was going to tell you. One in six.
+ [I know who I came for.]
    ~ tam_forgiven = true
    ~ quest_done(RECEIPT, "Tam sold the Mutual the night of the fire, not knowing what for. You let it lie.")
+ [We'll finish this. Then you'll go.]
    ~ quest_failed(RECEIPT, "Tam sold the Mutual the night of the fire, and you had it from Pell.")
- ->->

=== tam_dies ===
Nobody had offered a price on that.
-> reckoning ->
-> END

// Bram

=== bram ===
{chapter > TO_TOWN:
    Bram: {&I have rehung the privy. It was not on the list, but it was looking at me.|I am quite rested. It does not suit me.}
    -> offer_place("Bram")
}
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
~ lead(TO_MANOR, "manor.tmj", "Search the desk at the Branch Office, up the north road from Makeshift.")
Bram's shove puts people out of cover. Rest with Hob and see Dobbs before you go north: there will not be coin for everything. # hint
-> END

=== bram_grieves ===
Bram has taken two hinges out of his pocket, and is looking at them.
Bram: I asked you for one thing. I dare say that the others were more important. I used to say so myself, on doorsteps.
* [Who mends the rest, if you go? # check talk 45]
    {passed():
        Bram: ...Nobody. That is a low thing to say, and quite true.
        ~ quest_failed(DOORS, "The Hendersons' door is ash. Bram stays, for the rest of the list.")
        ->->
    }
    Bram: I shall. That is where I am going.
* {has("coin") >= 40} [Pay for their stone. (40 coin)]
    ~ take("coin", 40)
    Bram: With both names, and no mention of cover. ...Thank you. I will see it through.
    ~ quest_failed(DOORS, "The Hendersons' door is ash. You paid for the stone, and Bram stays.")
    ->->
+ [I chose. I'd choose the same again.]
    Bram: Yes. You would have done well with us.
- He shoulders his tools.
+ [Let him go.]
- ~ depart("Bram")
->->

=== bram_dies ===
In his pocket is a list of doors to mend, on the notepaper of the Branch Office, North Road.
~ lead(TO_MANOR, "manor.tmj", "Bram is dead. Search the desk at the Branch Office, up the north road from Makeshift.")
~ drop_matter(briefing, DOORS, "Bram is dead.")
-> reckoning ->
-> END

// Edwin

=== edwin_in_town ===
Edwin: {&I have been through the landlord's accounts. He is poorer than he thinks.|I have redrafted it. It now says "regret" only twice.}
-> offer_place("Edwin")

=== edwin_resigns ===
Edwin: Mr Pell. I have something to hand in.
Pell: Can it wait, Edwin?
Edwin: It has. I wrote nine of those letters, and I knew what they were by the second. I resign, with effect from then.
Behind the desks, the Cashier has been listening. He blots his page, and goes to get his coat.
~ cashier_resigned = true
~ xp(10)
~ quest_done(NOTICE, "Edwin resigned to Pell's face, and the Cashier went with him.")
->->

=== edwin_dies_in_town ===
The resignation is in his breast pocket. It takes effect.
~ quest_failed(NOTICE, "Edwin is dead.")
-> reckoning ->
-> END

// Ilse

=== ilse_in_town ===
{
- ilse_in_town == 1:
    Ilse: I've been telling it at the inn. By Friday there were forty of them.
    Ilse: They put a spike through my saw, you know. Fifty coin, a new blade. I wouldn't ask, only I'm asking.
    Ilse: Give me a saw, and I could put a wall round this well in an afternoon. You might want one, the way you make friends.
    ~ go_to(BLADE, "town.tmj", "Ilse needs a saw blade, which Dobbs sells for 50 coin. With it she can barricade the well.")
- blade_bought:
    Ilse: Anything you want sawn, ever.
- else:
    Ilse: I keep reaching for a saw. It's like a tooth.
}
-> offer_place("Ilse")

=== ilse_objects ===
Ilse: That's the man who stood behind me. You're never paying him.
* [Make him apologise. # check talk 40]
    {passed():
        Crake: I'm sorry I said you were wider than me.
        Ilse: And?
        Crake: And the arson.
        -> hired
    }
    Crake: It was a contract. You don't apologise for a contract.
    Ilse: Then it's him or me.
    -> choose
+ [We need the road kept.]
    Ilse: Then he can keep it, and you can keep him.
- (choose)
+ [Hire him anyway.]
    ~ depart("Ilse")
+ [Send him off.]
    Ilse: Thank you. I shall be unbearable about this.
    -> END
- (hired) ->->

=== ilse_dies_in_town ===
She had been in the middle of a sentence.
~ drop_matter(ilse_in_town, BLADE, "Ilse is dead.")
-> reckoning ->
-> END

// Osier

=== osier ===
{osier == 1:
    Osier: They sank my boat. So I've a free week.
    Osier: I keep a count. Everyone I've lost, against everyone I've kept. I came out of the war six behind, and eels don't count.
    Osier: I'll come if you like. But when there's wounded, I don't ask whose. Have two medkits by you, when it comes to it.
    ~ go_to(COUNT, "town.tmj", "Osier treats the wounded of both sides. When there are some in Makeshift, she will want two medkits.")
- else:
    Osier: {&Nobody's bleeding. I don't know what to do with my hands.|There's eels in this pond. I'm leaving them be.}
}
-> offer_place("Osier")

=== osier_asks ===
Osier: Six of them, and they'll all live if I start now. I need two medkits. Yes, I know where you're going next.
+ {has("medkit") >= 2} [Give her two medkits.]
    ~ take("medkit", 2)
    -> tended
+ {has("coin") >= 40} [Buy her what she needs. (40 coin)]
    ~ take("coin", 40)
    -> tended
+ [We need them more.]
- Osier: You may. I'll do it with shirts, then, and it'll take me all week. Don't wait.
+ [Leave her to it.]
- ~ quest_failed(COUNT, "You kept your medkits. Osier has stayed with the wounded.")
~ depart("Osier")
->->

= tended
It takes until noon. One of them asks who he should make it out to.
Osier: Six. That's me level. ...I thought there'd be more of a feeling.
~ wounded_tended = true
~ xp(10)
~ quest_done(COUNT, "Osier saved six of the Mutual's wounded. Word of it will reach Head Office.")
->->

=== osier_dies ===
There is nobody to send for.
~ drop_matter(osier, COUNT, "Osier is dead.")
-> reckoning ->
-> END

=== function bring_party_to(place) ===
~ bring("Mara", place)
~ bring("Tam", place)
~ bring("Bram", place)
~ bring("Edwin", place)
~ bring("Ilse", place)
~ bring("Osier", place)

=== function bring(name, place) ===
{in_party(name):
    ~ walk(name, place)
}
