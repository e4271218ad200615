// "hidden", "hunted" on the way out, "saved", "dead", or "lost" because the party never came.
VAR fen_is = "hidden"
// Osier has gone off in her boat, and will turn up in town.
VAR osier_away = false

=== fen_arrive ===
{fen_arrive > 1: -> END}
An eel boat sets you down on the only dry acre in the fen. The woman with the pole has not said a word for two hours.
Osier: Osier. I was an army surgeon. Eels are quieter.
Osier: She's by the hut. Don't mention round numbers, it upsets her.
Talk to Miss Thrale when you are ready. Reload first: the way out is on foot. # hint
-> END

=== thrale ===
{
- fen_is == "hunted":
    Miss Thrale: I am walking as fast as is accurate.
    -> END
- thrale > 1:
    Miss Thrale: Well? Are we going?
    -> ready
}
Miss Thrale: If you have come to kill me, wipe your feet.
Mara: I've come to ask what you found.
Miss Thrale: A mistake. Pell has never made one before, so he has no idea what they look like.
- (ask)
* [What mistake?]
    Miss Thrale: He burns a farm a year, to fill the granary. He has carried the fear forward very nicely. He has not carried forward the farms.
    Miss Thrale: Nobody sows them again. Nine farms. It comes to almost exactly what he is short by.
    -> ask
* [Did you tell him?]
    Miss Thrale: I sent a memorandum. It went to Mr Lacey, who sent dogs.
    -> ask
* [Who wrote my letter?]
    Miss Thrale: Edwin. They have him at the charcoal camp. He does a lovely seven.
    -> ask
+ [Will you say so in Makeshift?]
- Miss Thrale: I will say so anywhere. It is getting there that I have been putting off.
- (ready)
+ [Stay behind me.]
+ [In a moment.]
    -> END
- ~ fen_is = "hunted"
~ music("tension")
~ sound("bite")
~ camera("islands")
Somebody has followed the boat. There are dogs on the causeways, and they have been given her cardigan to smell.
{not is_dead("Osier"): Osier: Boat's too slow with her in it, they'd pick her off. Two ways out: the planks, north, or the bank, south. I'll draw some of them away.}
+ [Go.]
- ~ osier_away = not is_dead("Osier")
~ follow("Miss Thrale")
~ alarm()
~ quest(FEN, "Bring Miss Thrale alive to the road, on the west side of the fen.")
Miss Thrale moves when your turn ends, and shelters behind whoever is nearest. The dogs will run past you to get at her, so keep a shot for them: (key:overwatch). # hint
-> END

=== thrale_is_out ===
~ camera("Miss Thrale")
Miss Thrale: Four hundred and six paces. I had been told it was a quarter of a mile.
Miss Thrale: Here is the correction. Put it in front of him. He will not listen to a person, but he cannot help reading a sum.
Miss Thrale: And get Edwin out of that charcoal camp.
+ [Makeshift is up the road.]
- The hunters stop at the edge of the fen. They are paid by the parish.
~ fen_is = "saved"
~ give("the correction", 1)
~ xp(25)
~ quest_done(FEN, "Miss Thrale is safe in Makeshift, and you have her correction to show Pell. Osier is there too, by the pond.")
~ heard_of_the_camp()
-> END

=== thrale_dies ===
She puts the ledger down somewhere dry, first.
// On the way out, it is the objective's failure that leads on.
{fen_is == "hunted": -> END}
-> thrale_lost

=== thrale_lost ===
The working is all there, in a hand that only she could read. The flyleaf says "If found, return to Edwin, in the cage, the charcoal camp."
{fen_is == "hunted": The hunters whistle up their dogs. It was piecework.}
~ fen_is = "dead"
~ give("the correction", 1)
~ quest_failed(FEN, "Miss Thrale is dead. You have her correction, for what you can make of it.")
~ heard_of_the_camp()
-> END

=== osier_in_fen ===
Osier: {She's been here a year. She has audited the eels.|Mind the planks. Mind the bank too.}
-> END

=== osier_dies_in_fen ===
The boat turns slowly, and goes off by itself.
-> END
