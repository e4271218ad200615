// "shut", "cracked" while the party is still inside, "robbed", or "lost" because it never came.
VAR vault_is = "shut"
// Pell's own policy was taken, and nobody knows it.
VAR treaty = false
// What the town has pawned to pay its premiums: "held" by the Mutual, "carried", "returned" or "kept".
VAR pledges = "held"

=== vault_arrive ===
{vault_arrive > 1: -> END}
~ camera("yard")
The Repository holds everything that was ever taken in place of a premium. There is a bed in the yard, still made.
~ camera("safe")
The deed room is at the back, through the office.
{in_party("Bram"): Bram: Mr Pell's own policy is in there. Without it he bleeds like anyone. But if they see us, he will simply write another.}
{not in_party("Bram"): Mara: Pell's own policy will be in there. If nobody sees us, he won't know that it's gone.}
~ camera("breach")
The wall is down in two places. Repairs have been budgeted for.
{in_party("Tam"): Tam: North gap, then along the back, where it's dark. I could go in by myself. It'd be quicker. You needn't read anything.}
Stay unseen, in and out. (mouse:Crouch with )(key:stance), put out lamps, and take guards down from behind. To send one ahead alone, select them and press (key:hold). # hint
-> END

=== safe_opens ===
~ sound("click")
The safe is guaranteed for an hour. The guarantee is the Mutual's.
Top shelf: a policy with nine wax seals, on the life of A. Pell. And a bill for one cage, delivered to the charcoal camp.
Middle shelf: a bag of wedding rings and christening mugs, each with a ticket. The names are all Makeshift names.
Bottom shelf: receipts. Mara looks under C, for Col, and stands very still.
"For information, which night he goes to market. Four coin." It is signed with a drawing of a rabbit.
~ give("the receipt", 1)
~ vault_is = "cracked"
~ pledges = "carried"
~ xp(15)
~ heard_of_the_camp()
~ camera("gate")
~ sound("wood")
The gate creaks. The relief watch is early.
~ quest(VAULT, "The safe is open. Get everyone back to the road, west of the wall.")
Two more guards are in the yard. Get everyone back to the road. # hint
-> END

=== vault_away ===
~ vault_is = "robbed"
{was_seen():
    Behind you somebody is already counting the shelves. Pell will have a new policy by morning.
    ~ quest_done(VAULT, "You robbed the Repository, but were seen. Pell will insure himself afresh.")
- else:
    Behind you the Repository goes on guarding an empty safe.
    {in_party("Tam"): Tam: Best night's work I ever did. You're very quiet.}
    One line of his policy comes away in your hand, wax and all.
    ~ clause("First refusal")
    ~ treaty = true
    ~ xp(90)
    ~ quest_done(VAULT, "You have Pell's own policy, and he does not know. One of those who cover him will not come.")
}
-> END
