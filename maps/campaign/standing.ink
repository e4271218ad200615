// What the town thinks of the party, and what that costs.

// Bystanders whom the party has killed, as far as the town has heard.
VAR graves = 0
// With this many the town is afraid, and those who belong to it leave.
CONST FEARED = 2

=== function is_feared() ===
~ return killed("neutral") >= FEARED

=== function is_trusted() ===
~ return killed("neutral") == 0 and pledges != "kept"

=== function set_prices() ===
~ temp percent = 100 + 30 * MIN(killed("neutral"), 3)
{pledges == "returned":
    ~ percent -= 20
}
{pledges == "kept":
    ~ percent += 15
}
{siege_is == "lost":
    ~ percent += 30
}
~ prices(percent)

// Runs on coming into town, and after every death there.
=== reckoning ===
~ set_prices()
{killed("neutral") == graves: ->->}
~ graves = killed("neutral")
{is_feared(): -> afraid}
Somebody is dead who was not fighting, and the town knows who did it. Conversations stop a little before you reach them.
{in_party("Bram"): Bram: I have worked for people who did that, and called it unavoidable. Once more and I shall give notice.}
{in_party("Osier"): Osier: That's one I couldn't have done anything for. Don't make it two.}
{in_party("Ilse"): Ilse: I've known these people thirty years. I don't like them, but I'm not having that.}
{in_party("Edwin"): Edwin: I shall have to write a letter. What date would you like on it?}
{in_party("Tam"): Tam: I didn't have that down as likely. I'll have to look at my figures.}
Prices have gone up. If another bystander dies by your hand, the town will not forgive it. # hint
->->

= afraid
{afraid > 1:
    Another shutter closes.
    ->->
}
A woman calls her children in, and uses your name to do it.
{in_party("Bram"): Bram: I said that I would give notice. This is it.}
{in_party("Ilse"): Ilse: I said raiders kept office hours. I never thought I'd be one.}
{in_party("Osier"): Osier: I've been to this war already.}
{in_party("Tam"): Tam: I'll stay. I'd like to say it's loyalty. I want to see how it comes out.}
+ [Let them think what they like.]
- ~ depart("Bram")
~ depart("Ilse")
~ depart("Osier")
->->

=== the_pledges ===
The bag from the Repository is heavy, and it clinks. People have begun to recognise the clink.
{in_party("Bram"): Bram: I carried most of that out of their houses. I should like to carry it back.}
{in_party("Ilse"): Ilse: My mother's ring is in there. I'm not hinting. I'm telling you.}
Mara: It would buy a great many cartridges.
+ [Hand it all back.]
    It takes an hour, and there is some crying. Nobody has any money to thank you with. They will remember it at the stalls.
    ~ pledges = "returned"
    ~ xp(10)
+ [Sell it to the carrier. (140 coin)]
    The carrier does not read the tickets. Everybody else has.
    ~ pledges = "kept"
    ~ give("coin", 140)
- ~ set_prices()
->->
