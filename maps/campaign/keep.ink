=== keep_arrive ===
{keep_arrive > 1: -> END}
Head Office was built to keep out an army. A board on the gate gives the hours.
{in_party("Edwin"): Edwin: He'll be in the counting hall. The front door has a bell. The side door, up the north passage, does not.}
Tam: The wall's down to the south, too. I make it evens, and I've never said that before.
-> END

=== front_door ===
{audience: -> END}
A card by the bell says "Claims".
+ [Ring.]
    ~ open("front door")
    -> audience(true)
+ [Not yet.]
    -> END

=== side_door ===
{audience or not has("side door key"): -> END}
+ [Unlock the side door.]
    ~ open("side door")
    -> audience(false)
+ [Not yet.]
    -> END

=== audience(announced) ===
{announced:
    Pell: Miss Mara. I had you down for Thursday. Do come in, everyone is ready.
- else:
    A small man in a horned mask is adding up a column, with his back to you. He speaks low, so as not to disturb the guards.
    Pell: The side door. One in nine. How nice to be surprised.
}
Pell: Forgive the antlers, I am to be glimpsed on a hilltop at four. Nobody will be frightened of a waistcoat.
Mara: I'm here about a claim.
- (ask)
* [Why Col?]
    Pell: Six had lapsed. I put them in a hat. I would not trust myself to choose.
    -> ask
* [Why any of them?]
    Pell: The harvest fails one year in five. I explained that, with a chart, and asked them to put grain by. Nobody came.
    Pell: Two hundred starved. So I gave them raiders, whom they could picture, and the granary has been full ever since.
    Pell: One farm a year, against two hundred. I should be so grateful if you could find the mistake.
    -> ask
+ [You could have told them the truth.]
- Pell: I did.
Mara: Once. Then you found something easier.
Pell: Easier. ...Well. The claim is denied.
His waistcoat is stiff with wax seals, and they have begun to glow. He is very thoroughly covered.
~ quest(CLAIM, "Settle with Pell.")
~ alert("Pell")
{announced:
    ~ alarm()
}
Pell throws blasts, so spread out. His people fight for wages: bring him down and it is over. # hint
-> END

=== pell_wounded ===
{is_dead("Pell"): -> END}
Pell: You didn't suppose that I carry the whole risk myself?
He snaps a wax seal, and the wound closes. A bell rings in the granary.
~ heal("Pell", 50)
-> reinsurance

=== reinsurance ===
{in_party("Edwin"): Edwin: Reinsurance. East doors, two of them.}
~ alarm()
-> END

=== pell_dies ===
Pell: The Book. Take it. Every fire, and every harvest. Page ninety is next year. It's a bad one.
Pell: Tell them, and they'll never pay again. Or don't, and... you'll want a hat.
The staff look at one another, and work out who is paying them.
~ side("Porter", "neutral")
~ side("Senior Adjuster", "neutral")
~ side("Collector", "neutral")
~ side("Night Watchman", "neutral")
~ side("Usher", "neutral")
~ side("Cashier", "neutral")
~ side("Underwriter", "neutral")
~ side("Broker", "neutral")
~ give("the Book", 1)
~ xp(60)
~ lead(TO_WELL, "Pell is dead, and you have the Book. Take it to the well in Makeshift, and decide what they hear.")
Makeshift is back through the gate, to the west. # hint
-> END
