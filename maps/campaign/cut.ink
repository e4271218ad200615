// Voss's riders hold the path from the camp, so the only way home is the Cut.
VAR pursued = false
// The running has begun.
VAR retreating = false
VAR bridge_is_down = false

=== cut_arrive ===
{cut_arrive > 1: -> END}
~ music("tension")
Dawn. The Cut is a mile of sheep track between a cliff and a river, with one way out.
Captain Voss: Miss Mara! Voss, Recoveries. You have some property of ours. It is elderly, and answers to Edwin.
Captain Voss: I have thirty men, and they are coming up in fives. You may well beat the first five. People do.
~ camera("bridge")
The bridge is at the far end. It has a picket on it, and a keg underneath that the drovers keep for floods.
{in_party("Tam"): Tam: Stand and fight, one in fifty. Run, and I'd call it a sporting proposition.}
{in_party("Ilse"): Ilse: I built that bridge. I know just where it comes apart.}
Mara: Wall to wall, then. Shoot what's in front, and only slow down what's behind.
+ [Run.]
- ~ retreating = true
~ alarm()
Do not stay to fight: get everyone over the bridge within eight rounds. Smoke, a pin or a shot in the legs buys a turn. The fallen are carried. # hint
-> END

=== cut_crossed ===
~ fade("out")
~ call_off_the_chase()
~ bring_party_to("far bank")
~ camera("bridge")
~ fade("in")
Everyone is over. The riders know about the keg, and have stopped round the bend.
+ [Light it.]
- ~ bridge_is_down = true
~ camera("bridge")
~ sound("boom")
~ fire("bridge")
The keg has been waiting eleven years for a flood, and makes the most of it.
{in_party("Ilse"): Ilse: Two summers, that took me. ...It did come apart nicely.}
{in_party("Edwin"): Edwin: They will go round by the road. They will be at Makeshift by nightfall, and claim the mileage.}
{not in_party("Edwin"): Mara: They'll go round by the road. That gives Makeshift until dark.}
~ xp(25)
Makeshift is along the road, to the east. # hint
-> out_of_the_cut

=== cut_closed ===
The rest of the thirty come round the bend together. That leaves the river.
+ [Jump.]
- ~ fade("out")
~ call_off_the_chase()
It is very cold, and goes roughly the right way. It keeps the purse.
~ take("coin", has("coin"))
~ travel("town.tmj", "fen")
-> out_of_the_cut

=== function call_off_the_chase() ===
~ pursued = false
~ retreating = false

=== out_of_the_cut ===
~ go_to(CLAIM, "town.tmj", "Voss's riders will be at Makeshift by nightfall. Get there first.")
-> END
