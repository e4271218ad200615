// One exchange between companions, on coming into town. Each is heard once.
=== banter ===
{
- both("Bram", "Ilse") and not doors: -> doors
- both("Edwin", "Bram") and not colleagues: -> colleagues
- both("Tam", "Osier") and not chances: -> chances
- both("Edwin", "Tam") and not sums: -> sums
- both("Ilse", "Osier") and not saws: -> saws
- both("Tam", "Ilse") and not timber: -> timber
- both("Bram", "Osier") and not lists: -> lists
- both("Tam", "Bram") and not rabbits: -> rabbits
- in_party("Tam") and not brother: -> brother
}
->->

= rabbits
Tam: Nine years you walked that beat, and you never once caught me.
Bram: You were in the ditch by the third gatepost. Tuesdays and Fridays.
Tam: ...Why didn't you say?
Bram: You were not in arrears.
->->

= doors
Ilse: Sixty-one doors I've sold, in a town of forty houses. I always wondered who to thank.
Bram: I am mending them.
Ilse: I know. I've seen. Come round some time, and I'll show you which way up a hinge goes.
->->

= colleagues
Edwin: I used to write your name on the dockets. I imagined somebody smaller.
Bram: I used to think, whoever writes so neatly must know that it is all right.
Edwin: Oh dear. I thought, whoever delivers them would surely say.
->->

= chances
Tam: What do you tell them, when it's one in ten?
Osier: That I've seen it done.
Tam: And have you?
Osier: About one time in ten.
->->

= sums
Edwin: Your odds. May I ask how you arrive at them?
Tam: I see how frightened I am, and divide.
Edwin: Mr Pell has eleven clerks for that. You are generally within a point.
->->

= saws
Ilse: What did you use, in the war? Crosscut?
Osier: Fourteen teeth to the inch.
Ilse: Oh, that's a nice saw.
Mara: Could you two walk further back?
->->

= timber
Ilse: Somebody's been setting snares in my timber yard.
Tam: Shocking. Were they any good?
Ilse: I had the rabbits, and I sold you back the wire.
->->

= lists
Bram: When you are level, will you stop?
Osier: When you get to the last door, will you?
Bram: I had thought of going round again, to see how they are wearing.
->->

= brother
Tam: What was he like? I only knew him from behind a hedge.
Mara: Slow. Right. You'd have finished the argument and gone to bed, and he'd come up and be right through the door.
Mara: I hadn't written in two years. I was waiting until I had an answer.
->->

=== function both(one, other) ===
~ return in_party(one) and in_party(other)
