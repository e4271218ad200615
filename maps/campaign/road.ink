// The action bar begins without these. Those that have not come back by the Branch Office do so there.
CONST LATER_BUTTONS = "part, spot, reload, ammo, overwatch, hold, undo, pin, volley, stone, takedown, dynamite, smoke pot"

=== road_arrive ===
{road_arrive > 1: -> END}
~ hide_buttons(LATER_BUTTONS)
The war ended nine years ago, and took the government with it. One institution stayed open.
"The Frontier Mutual regrets the loss of your brother Col, by fire. His cover had lapsed."
Mara: Dated the ninth. The fire was on the eleventh.
~ camera("ruin")
They have left him the stove.
~ camera("roadside")
~ face("Tam", "Mara")
Tam: I buried him. Six years I'd had his rabbits, it seemed only fair. What will you do?
Mara: Make a claim.
Tam: In person? I'd give you one in twenty. ...I've backed worse.
~ give("the letter", 1)
~ go_to(CLAIM, "road.tmj", "The Mutual's letter of condolence was written two days before the fire. Start at Col's farm.")
(mouse:Click the ground to walk, or use (key:up) (key:left) (key:down) (key:right))(touch:Tap the ground to walk). Follow the road east. # hint
-> END

=== salvage ===
{in_party("Tam"): Tam: Company. Get behind something.}
~ walk("Mara", "near crate")
~ walk("Tam", "far crate")
~ camera("cart")
The Mutual has come back for the stove.
~ walk("Foreman", "cart")
~ walk("Drayman", "keg")
- (keg) They have brought a keg of powder, to loosen it.
~ walk("Appraiser", "bale")
~ face("Foreman", "Mara")
Foreman: Next of kin? That's a liability. Write her off.
~ alarm()
{not in_party("Tam"): -> END}
- (bet) Tam: Four coin says you can't drop him this round. Not behind that cart. Not unless something went off.
(mouse:Point at the Foreman)(touch:Tap the Foreman, or his face at the edge,) to see your odds, and then the keg. (mouse:Click)(touch:Tap again) to shoot. Tam has AP too: (mouse:click)(touch:tap) his card. Then end the turn (mouse:with (key:end-turn))(touch:below). # hint
-> END

=== bet_won ===
The Foreman has been written off.
{not in_party("Tam"): -> END}
Tam: I'd like it noted that I gave you the idea.
~ give("coin", 4)
He pays at once. He seems glad to be rid of it.
{enemies_left() > 0:
    Anyone with AP left can act, in any order: (mouse:click them, or press (key:next-unit))(touch:tap their card). Then end the turn (mouse:with (key:end-turn))(touch:below). # hint
}
-> END

=== bet_lost ===
{not in_party("Tam"): -> END}
Tam: And there he stands. That's four coin.
Mara: Put it on the claim.
Tam: Keep it. I've got four already, and I don't care for them.
Stay close behind your crate, and it takes their shots. If yours is a poor one, wait for them to move: (key:overwatch). # hint
-> END

=== salvage_over ===
{salvage: The stove stays.}
{in_party("Tam"): Tam: Town's east, over the toll bridge. You'll want a look at the house first.}
{not town_arrive:
    ~ go_to(CLAIM, "town.tmj", "Ask about the Mutual in Makeshift, east over the toll bridge.")
}
Col's farm is north, through the gate. (mouse:Click)(touch:Tap twice on) the chest in the ruin to search it, and the man by the grave to talk. # hint
-> END

=== cols_chest ===
Mara: His good coat. He was saving it for something.
Armour does nothing in the bag. Open it with (key:sheet), and put the coat on. The journal is (key:journal). # hint
-> END

=== henderson ===
{henderson > 1:
    Henderson: I've paid mine. Twice, to be safe.
    -> END
}
Henderson: You'll be the sister. He said you'd come, and that you'd be armed.
- (ask)
* [Who did it?]
    Henderson: Raiders. Tidy ones. They shut the gate after them.
    Henderson: He wasn't meant to be in, you know. It was market night. Everyone knew that.
    {in_party("Tam"): Tam: Everyone. Yes.}
    -> ask
* [Why did he stop paying?]
    Henderson: Sat down one night and did the sum. Said he'd never heard of a raider who wasn't expected.
    -> ask
* [What did you see? # check talk 25]
    {passed():
        Henderson: A boy with buckets, wetting my hedge so it wouldn't catch. I'm covered, you see.
        Henderson: Here. I borrowed it off Col, and I'd like to stop looking at it.
        ~ give("medkit", 1)
        ~ xp(10)
    - else:
        Henderson: The inside of my shutters.
    }
    -> ask
+ [Goodbye.]
- Henderson: You didn't have this from me. I only came to weed him.
-> END

=== henderson_dies ===
He had paid twice, and it made no difference.
{in_party("Tam"): Tam: I'll get the spade.}
-> END

=== lookout_ahead ===
{strays > 0: -> lie_of_the_land ->}
{is_dead("Lookout"): -> END}
~ camera("verge")
He is paid to watch the road, so he does, and nothing else.
Guards see only inside their cones. (mouse:Crouch with )(key:stance) and keep close to the low wall: it hides you from him, but not from the bridge. A hit on an unaware guard is critical, and a bow is quiet. # hint
-> END

// All the advice for the rest of the road, before anyone on it can see the party.
=== lie_of_the_land ===
{in_party("Tam"): Tam: Before you go a step further, let me show you the neighbourhood.}
~ walk("Mara", "wall")
~ walk("Tam", "behind the wall")
~ camera("bridge")
Two men keep the bridge. The toll is whatever you've got.
~ camera("ford")
There is a ford to the south. Nobody is paid to watch it.
{in_party("Tam"): Tam: Their crates face the bridge. Cross down there, and they're hiding behind nothing.}
~ camera("Lookout")
The noise has fetched a third.
{in_party("Tam"): Tam: You can crouch along behind that low wall, and he'll never know he was snubbed.}
->->

=== toll_ahead ===
~ show_buttons("pin, volley, dynamite")
{enemies_left() == 0: -> END}
Cover stops only the shots that cross it. Stand close behind yours, and get round theirs: (mouse:point at)(touch:tap) the ground to see the odds from there. # hint
-> END

=== road_cleared ===
{strays > 0 and not lookout_ahead: -> salvage_over}
{not is_dead("Tollman"): -> END}
{in_party("Tam"): Tam: One in fifteen.}
~ xp(15)
Spend your new level on the party sheet (key:sheet). A medkit (key:medkit) heals. Search the toll house, then go on east. # hint
-> END

// In saves from 0.2 and before, the first fight is with two dogs, whom the map keeps for those saves alone.
// A visit to this knot brings them on, and `strays` is 0 if both were dead by the time of the save.
VAR strays = 2

=== dogs ===
-> END
