// Pell's fight: 1 in the hall, 2 while others cover him, 3 with no cover left, 4 over.
VAR pell_stage = 1
// He read the correction, and gave up.
VAR pell_spared = false
VAR grain_burnt = false
// Those of the staff who have a reason not to fight.
VAR cashier_resigned = false
VAR trustees_abstain = false
// The trustees will not fight a party that has killed fewer of the Mutual's people than this.
CONST MERCIFUL = 30

=== keep_arrive ===
{keep_arrive > 1: -> END}
~ camera("yard")
Head Office was built to keep out an army. A board on the gate gives the hours.
{wounded_tended: Two of the staff have gone home sick. They had brothers by the trough in Makeshift.}
{in_party("Edwin"): Edwin: He'll be in the counting hall. The front door has a bell. The side door, up the north passage, does not.}
{in_party("Ilse"): Ilse: Those are my beams. They never paid for those.}
{in_party("Tam"): Tam: The wall's down to the south, too. I make it evens, and I've never said that before.}
-> END

=== front_door ===
{audience: -> END}
A card by the bell says "Claims".
+ [Ring.]
    ~ sound("chime")
    ~ open("front door")
    -> audience(true)
+ [Not yet.]
    -> END

=== side_door ===
{audience or not has("side door key"): -> END}
The side door says "Staff". The clerk's key fits it.
+ [Unlock the side door.]
    ~ open("side door")
    -> audience(false)
+ [Not yet.]
    -> END

=== audience(announced) ===
~ music("tension")
~ camera("Pell")
{announced:
    ~ walk("Pell", "carpet")
    Pell: Miss Mara. I had you down for Thursday. Do come in, everyone is ready.
- else:
    A small man in a horned mask is adding up a column, with his back to you. He speaks low, so as not to disturb the guards.
    Pell: The side door. One in nine. How nice to be surprised.
    ~ face("Pell", "Mara")
}
Pell: Forgive the antlers, I am to be glimpsed on a hilltop at four. Nobody will be frightened of a waistcoat.
Mara: I'm here about a claim.
- (ask)
* [Why Col?]
    Pell: Six had lapsed. I put them in a hat. I would not trust myself to choose.
    Pell: The house was to be empty. We do take trouble. We bought the night from a local.
    {in_party("Tam") and not tam_confesses: -> tam_exposed ->}
    -> ask
* [Why any of them?]
    Pell: The harvest fails one year in five. I explained that, with a chart, and asked them to put grain by. Nobody came.
    Pell: Two hundred starved. So I gave them raiders, whom they could picture, and the granary has been full ever since.
    Pell: One farm a year, against two hundred. I should be so grateful if you could find the mistake.
    {has("the correction"):
        Mara: Miss Thrale did.
        Pell: I never read anything while I am insured. It is so hard to take an interest.
    }
    -> ask
+ [You could have told them the truth.]
- Pell: I did.
Mara: Once. Then you found something easier.
{killed("neutral") > 0: Pell: I have your own figures here, Miss Mara. Bystanders, {killed("neutral")}. I had thought that we might understand each other.}
{in_party("Edwin"): -> edwin_resigns ->}
Pell: Easier. ...Well. The claim is denied.
His waistcoat is stiff with wax seals, and they have begun to glow. He is very thoroughly covered.
~ quest(CLAIM, "Settle with Pell.")
~ alert("Pell")
{announced:
    ~ alarm()
}
Pell has a clause of his own, and throws blasts, so spread out. Bring him down and it is over. # hint
-> END

=== pell_wounded ===
{is_dead("Pell"): -> END}
Pell: You didn't suppose that I carry the whole risk myself?
~ sound("snap")
He snaps a wax seal, and the wound closes. A bell rings in the granary.
~ heal("Pell", 60)
{treaty:
    He snaps another. Nothing happens.
    Pell: That one is in the safe at the Repository. ...It is not in the safe at the Repository.
}
Pell: You must take it up with my insurers.
+ [Take aim.]
- ~ sound("cast")
There is a smell of sealing wax, and nobody there.
-> reinsurance

=== reinsurance ===
~ pell_stage = 2
~ camera("Underwriter")
{in_party("Edwin"): Edwin: Reinsurance. The east doors. He cannot be touched while {treaty: that man stands|those two stand}.}
~ alarm()
Pell is out of reach until those who cover him are down. They come from the granary, to the east, and are best shot from the side. # hint
-> END

=== cover_lapses ===
{pell_stage != 2 or not is_dead("Underwriter") or not (treaty or is_dead("Broker")): -> END}
~ pell_stage = 3
~ sound("glass")
~ camera("Pell")
The last seal cracks. Pell is back, and the antlers have slipped over one ear.
Pell: I have lapsed. So this is what it is like. It's very draughty.
- (plead)
* {has("the correction") and fen_is == "saved"} [Put Miss Thrale's correction in front of him.]
    -> pell_reads
* {has("the correction") and fen_is != "saved"} [Explain the correction as best you can. # check talk 65]
    {passed(): -> pell_reads}
    Pell: No, you have carried the two. I am so sorry. For a moment I hoped.
    -> plead
* [Give up, Pell.]
    Pell: Then it would have been nine farms for nothing. I can't make that balance.
+ [Finish it.]
- (last_stand) ~ sound("boom")
~ fire("grain")
~ boss("Pell", "Act of God")
He throws the next blast badly. It goes through the granary door, and takes the lamp with it.
Pell: No. No, not the grain. Trustees! Somebody!
~ trustees_abstain = killed("enemy") < MERCIFUL
{trustees_abstain: The trustees have heard that you take surrenders. They abstain.}
{voss_at_large: Captain Voss: Recoveries, sir. We were just passing.}
~ alarm()
Nobody can fight the fire while Pell stands. You have four rounds before it reaches the grain. # hint
-> END

=== grain_burns ===
~ grain_burnt = true
~ fire("sacks")
~ camera("sacks")
The far bins catch. It smells, horribly, like breakfast.
-> END

=== pell_reads ===
He does not want to look. But it is a sum, and it is in front of him.
~ wait(1)
Pell: ...Nobody sows them again.
Pell: Nine farms, at forty acres. That is page ninety. That is the whole of the shortfall. I have been making it myself.
He takes off the antlers, and looks for somewhere to put them.
Pell: Thank you. I did say that I should be grateful. I had not expected it to feel like this.
~ pell_spared = true
~ side("Pell", "neutral")
-> office_closes

=== pell_afterwards ===
Pell: {I shall be here. I expect that somebody will want to hang me, and I should like to be easy to find.|I keep checking it. It keeps being right.}
-> END

=== pell_dies ===
{pell_spared:
    He does not seem to think it unfair.
    -> END
}
Pell: The Book. Take it. Every fire, and every harvest. Page ninety is next year. It's a bad one.
Pell: Tell them, and they'll never pay again. Or don't, and... you'll want a hat.
-> office_closes

=== office_closes ===
~ pell_stage = 4
The staff look at one another, and work out who is paying them.
~ side("Porter", "neutral")
~ side("Senior Adjuster", "neutral")
~ side("Collector", "neutral")
~ side("Night Watchman", "neutral")
~ side("Doorkeeper", "neutral")
~ side("Teller", "neutral")
~ side("Commissionaire", "neutral")
~ side("Messenger", "neutral")
~ side("Secretary", "neutral")
~ side("Granary Hand", "neutral")
~ side("Usher", "neutral")
~ side("Cashier", "neutral")
~ side("Underwriter", "neutral")
~ side("Broker", "neutral")
~ side("Trustee", "neutral")
~ side("Second Trustee", "neutral")
~ side("Captain Voss", "neutral")
~ give("the Book", 1)
~ xp(60)
{not edwin_resigns and edwin:
    ~ quest_failed(NOTICE, "There is nobody left to hand it to.")
}
~ lead(TO_WELL, "town.tmj", "You have Pell's Book. Take it to the well in Makeshift, and decide what they hear.")
Makeshift is back through the gate, to the west. # hint
-> END
