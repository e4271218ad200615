VAR strays = 2

=== road_arrive ===
{road_arrive > 1: -> END}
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

=== farm_gate ===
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

=== dogs ===
{in_party("Tam"): Tam: Town's east, over the toll bridge. And stand still.}
~ camera("Stray")
~ sound("bite")
Two dogs have been living on what the fire left. They have finished it.
{in_party("Tam"): Tam: Those aren't anybody's.}
~ go_to(CLAIM, "town.tmj", "Ask about the Mutual in Makeshift, east over the toll bridge.")
~ alarm()
(mouse:Point at)(touch:Tap) a dog to see the real odds, and (mouse:click)(touch:tap again) to shoot. Everything costs AP. When both of you are spent, end the turn with (key:end-turn). # hint
-> END

=== stray_dies ===
~ strays--
{strays > 0:
    Anyone with AP left can act, in any order: (mouse:click them, or press (key:next-unit))(touch:tap their card). End the turn with (key:end-turn). # hint
- else:
    -> lie_of_the_land
}
-> END

// All the advice for the rest of the road, before anyone on it can see the party.
=== lie_of_the_land ===
{in_party("Tam"): Tam: Before you go a step further, let me show you the neighbourhood.}
~ camera("Lookout")
The noise has fetched a Mutual man. He is paid to watch the road, so he does, and nothing else.
{in_party("Tam"): Tam: You can crouch along behind that low wall, and he'll never know he was snubbed.}
~ camera("bridge")
Two more keep the bridge. The toll is whatever you've got.
~ camera("ford")
There is a ford to the south. Nobody is paid to watch it.
{in_party("Tam"): Tam: Their crates face the bridge. Cross down there, and they're hiding behind nothing.}
Out of a fight, time runs and the party follows you. Reload with (key:reload), then go east. # hint
-> END

=== lookout_ahead ===
{is_dead("Lookout"): -> END}
Guards see only inside their cones. Crouch with (key:stance) to pass behind the low wall. A hit on an unaware guard is critical, and a bow is quiet. # hint
-> END

=== toll_ahead ===
{enemies_left() == 0: -> END}
Cover stops only the shots that cross it. Stand close behind yours, and get round theirs: (mouse:point at)(touch:tap) the ground to see the odds from there. # hint
-> END

=== road_cleared ===
{not is_dead("Tollman"): -> END}
{in_party("Tam"): Tam: One in fifteen.}
~ xp(15)
Spend your new level on the party sheet (key:sheet). A medkit (key:medkit) heals. Search the toll house, then go on east. # hint
-> END
