=== town_arrive ===
{town_arrive == 1:
    ~ camera("well")
    Makeshift was meant to last one winter. Every door has a brass plate that says COVERED.
    Pip: Are you raiders? You don't look like raiders. Nobody's ever seen one, so you might.
    Mara: Who's in charge here?
    Pip: The Mutual. But you can talk to the reeve. She's by the well, being sorry.
    ~ go_to(CLAIM, "town.tmj", "Reeve Garrity, by the well, may know who writes the Mutual's letters.")
    Nobody here wants a fight. (mouse:Click)(touch:Tap twice on) people to talk: Dobbs trades at the stalls, and Hob has beds at the inn, north of this street. # hint
}
~ count_days()
-> reckoning ->
-> bad_news ->
{pledges == "carried": -> the_pledges ->}
{has("the receipt") and is_about("Tam"): -> tam_confesses ->}
{(farm_is == "lost" or farm_is == "burnt") and is_about("Bram") and not bram_grieves: -> bram_grieves ->}
{
- chapter == TO_WELL:
    The news has got here first. People are drifting towards the well.
- chapter == TO_KEEP and siege_is == "none":
    -> eve_of_siege ->
- siege_over and not morning_after:
    -> morning_after ->
- chapter >= TO_LEADS and not briefing and not camp_arrive:
    -> briefing ->
- town_arrive > 1:
    -> banter ->
    {has_leads_left() and days > 0: You have {DAYS - days == 1: one day|two days} left for the leads in the journal (key:journal). # hint}
}
-> END

=== road_not_yet ===
Mara: Not until I have a reason.
-> END

=== empty_bed ===
~ rest()
Nobody objects. The party wakes up whole.
-> END

=== function gather_at_the_well() ===
~ fade("out")
~ bring_party_to("well")
~ camera("well")
~ fade("in")
