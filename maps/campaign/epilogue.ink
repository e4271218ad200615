// What became of each person and place. Every ending has its own word on Mara and on Makeshift, and then these.
=== function afterwards() ===
~ epilogue("Tam", "{of_tam()}")
~ epilogue("Bram", "{of_bram()}")
~ epilogue("Edwin", "{of_edwin()}")
~ epilogue("Ilse and the mill", "{of_ilse()}")
{fen_arrive:
    ~ epilogue("Osier", "{of_osier()}")
}
{briefing:
    ~ epilogue("Miss Thrale and the fen", "{of_thrale()}")
    ~ epilogue("The Hendersons", "{of_hendersons()}")
    ~ epilogue("The Repository", "{of_repository()}")
}
~ epilogue("Noll and Sprat", "{of_sprat()}")
~ epilogue("Mrs Anstey", "{of_anstey()}")
~ epilogue("The street", "{of_garrity()} {of_hob()} {of_dobbs()} {of_pip()}")
~ epilogue("The Branch Office", "{of_lacey()}")
~ epilogue("Crake", "{of_crake()}")
~ epilogue("The Charcoal Camp", "It goes back to making charcoal, and is surprised how little that pays.")
{cut_arrive or siege_arrive:
    ~ epilogue("Captain Voss", "{of_voss()}")
}
~ epilogue("Pell and Head Office", "{of_pell()}")

=== function was_killed(name) ===
~ return is_dead(name) and not was_spared(name)

=== function of_tam() ===
{
- is_dead("Tam"): Buried next to Col, with the same spade.
- tam_gone: Somebody keeps Col's grave weeded, and is never seen doing it.
- tam_exposed and not tam_forgiven: Tam goes that same night, as agreed, and leaves four coin on the wall.
- kept_shut or settled or nobody_comes: Tam goes back to the rabbits, and does not say goodbye.
- tam_forgiven: Tam stays on, and now and then pays for a rabbit.
- else: Tam is always just about to tell Mara something. It stands at one in six.
}

=== function of_bram() ===
{
- is_dead("Bram"): The list is pinned up at the inn. Nobody has taken it on.
- bram_gone: He is seen in other valleys, mending doors that he never broke.
- farm_is == "lost" or farm_is == "burnt": He finishes the list, all but one. He keeps the hinges.
- else: He reaches the end of his list of doors, and is asked in.
}

=== function of_edwin() ===
{
- is_dead("Edwin"): The date on his stone is correct.
- settled: He is returned to Head Office, and signed for. He never gets a date wrong again.
- edwin_resigns: He writes nine more letters, by hand, and delivers them himself. Two of the families let him finish.
- else: He keeps the accounts, and dates everything truthfully. The resignation is still in his pocket.
}

=== function of_ilse() ===
{
- is_dead("Ilse") or mill_lost: The wheel still turns, attached to nothing. Planks come from the coast now, and warp.
- ilse_gone: She moves the mill two valleys over, and tells them all about you.
- blade_bought: She saws the planks for a new barn at Col's, and tells everyone what she thinks.
- else: She splits planks with wedges until she can afford a saw. It has not made her quieter.
}

=== function of_osier() ===
{
- is_dead("Osier"): She died six behind.
- wounded_tended: She finds that being level is no reason to stop, and puts up a brass plate of her own.
- else: She goes back to the eels, still a few behind.
}

=== function of_thrale() ===
{
- not has_auditor(): The hut goes down into the fen, an inch a year. Whatever she had found is very well kept.
- corrected: She audits the new Mutual every quarter, and is the most feared person in the valley.
- else: She sends in her correction every year. It is acknowledged.
}

=== function of_hendersons() ===
{
- not has_brothers(): Theirs is the tenth black farm. It had the best wheat in the valley.
- is_dead("Henderson"): Dot gets the wheat in by herself. She has the curtains, and nobody to say that they are a bit loud.
- else: They get the wheat in. Dot has curtains, and Henderson pays for things once.
}

=== function of_repository() ===
{pledges:
- "returned": It stands empty. There are four weddings that spring, all with the original rings.
- "kept": It stands empty. Makeshift's rings turn up for years, on the coast, on other people.
- else: Whatever was in it has gone to the coast, with the tickets still on.
}

=== function of_sprat() ===
{
- is_dead("Sprat"): {is_dead("Noll"): The forge is to let.|Noll makes a very good gate for the graveyard, and will not be paid for it.}
- boy == "home": Sprat builds a gate at Col's. He leaves it open.
- is_dead("Noll"): A boy with ears comes to the forge one night, finds it cold, and goes away again.
- else: Noll keeps the forge lit later than he needs to. It can be seen from the road.
}

=== function of_anstey() ===
{
- anstey_dies: She is buried with a twig, by somebody who thought that she must have been fond of it.
- spoons == "returned": She lives through it all, out of spite, with a clean spoon.
- else: She lives through it all, and gives up tea.
}

=== function of_garrity() ===
{is_dead("Garrity"): Nobody else wants to be reeve.|Garrity is reeve for eleven more years, and sorry throughout.}

=== function of_hob() ===
{is_dead("Hob"): The inn is shut.|Hob replaces the bed, and is told that the old one had character.}

=== function of_dobbs() ===
{is_dead("Dobbs"): The stall had one careful owner.|Dobbs sells seven of the actual hat.}

=== function of_pip() ===
{is_dead("Pip"): The children do not play in the square.|Pip grows up, and is good at sums.}

=== function of_lacey() ===
{is_dead("Mr Lacey"): The lawn is a foot high by June. Sheep have the study.|Mr Lacey reports that nothing is missing, not having read any of it.}

=== function of_crake() ===
{
- is_dead("Crake"): The rope that had been budgeted for him is carried forward.
- crake_hired: Having once defended a town, he cannot get honest crooked work, and ends up a constable.
- crew_left: He is not hanged in November, and sends a card every year to say so.
- else: He is caught and hanged in November. It is good for confidence.
}

=== function of_voss() ===
{
- was_killed("Captain Voss"): She is written off.
- settled: She gets a bonus, for closing the file without overtime.
- else: She stands guard on the granary, whoever owns it. It was all that she ever believed in.
}

=== function of_pell() ===
{
- settled: He draws the next name himself, and is ill afterwards.
- is_dead("Pell"): He is buried behind the granary. By his own tables he had nineteen years to go.
- corrected: He is sentenced to plough. He is no good at it, and has never slept so well.
- kept_shut: He has a small room at the back, and Mara has begun to ask his advice.
- else: Nobody can agree to hang him. He goes from farm to farm with a chart, and now a few people come.
}
