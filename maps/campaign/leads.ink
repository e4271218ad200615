// The middle of the story: four leads, and days enough for three.
CONST DAYS = 3
// How many leads the party has set out on. Later ones are better guarded.
VAR days = 0

=== briefing ===
~ gather_at_the_well()
Mara spreads the schedule on the rim of the well.
{not is_dead("Garrity"):
    ~ face("Garrity", "Mara")
    Garrity: A list. With dates. ...I've been collecting for these people. I've been nice about it.
    Garrity: Ilse's mill is down the south road. She'd be some use to you, alive. She's no tact, and a shotgun.
    Garrity: The Hendersons are along the lane, south-west. Theirs is the best wheat in the valley, if it's still there at harvest.
    Garrity: The Repository's east, behind the forge. It's where they keep what they've taken off us, and their own policies.
    Garrity: And Miss Thrale did their audit, until she found something. She's in the fen, past the pond. I never said so.
- else:
    With no reeve to ask, it takes the signposts, and most of the evening.
}
{in_party("Bram"):
    Bram: I am up to the Hendersons. On my list. I had got the hinges.
    Bram: I do not ask for things, as a rule.
}
Mara: A day each. Whichever we leave is left.
~ quest(CLAIM, "There are four leads in the journal, and time for three. Any of them may tell you where the clerk is who wrote the letter.")
~ go_to(MILL, "mill.tmj", "Crake's crew are holding Ilse at her sawmill. Take the south road from Makeshift.")
~ go_to(FARM, "farm.tmj", "The Hendersons are to be burnt out. Take the lane south-west from Makeshift.")
~ go_to(VAULT, "vault.tmj", "The Mutual's takings and its own policies are in the Repository. Take the lane east, past the forge.")
~ go_to(FEN, "fen.tmj", "Miss Thrale found something in the Mutual's books, and hides in the fen. Take the path south, by the pond.")
{not is_dead("Bram"):
    ~ go_to(DOORS, "farm.tmj", "The Hendersons' is the next door on Bram's list. He will not forgive you if it burns.")
}
Four leads, and three days: setting out on one spends a day. Resting and shopping spend none. The journal (key:journal) says where each is. # hint
->->

=== function count_days() ===
~ days = (mill_arrive > 0) + (farm_arrive > 0) + (vault_arrive > 0) + (fen_arrive > 0)
{days >= DAYS:
    ~ close_leads(false)
}

// Loses every lead that the party has not set out on and, with `all`, those that it has left half done.
=== function close_leads(all) ===
{not briefing:
    ~ return
}
{
- all and to_the_camp and not is_dead("Ilse"):
    ~ ilse_safe = true
    ~ quest_done(MILL, "Ilse found her own way to Makeshift.")
- not to_the_camp and (all or not mill_arrive):
    ~ mill_lost = true
    ~ quest_failed(MILL, "Nobody came, and the mill burned with Ilse in it.")
}
{farm_is == "waiting":
    ~ farm_is = "lost"
    ~ quest_failed(FARM, "Nobody came, and the farm burned.")
}
{vault_is == "shut" and (all or not vault_arrive):
    ~ vault_is = "lost"
    ~ quest_failed(VAULT, "The Repository has been emptied, and its files burnt.")
}
{fen_is == "hidden" and (all or not fen_arrive):
    ~ fen_is = "lost"
    ~ quest_failed(FEN, "The Mutual found Miss Thrale first.")
}

=== function heard_of_the_camp() ===
~ lead(TO_CAMP, "camp.tmj", "The burners hold the clerk who wrote the letter, at their camp north-east of Makeshift. Once you go there, the other leads are lost.")

=== function has_leads_left() ===
~ return briefing and not camp_arrive and days < DAYS

// Each loss is told once, as the party comes into town.
=== bad_news ===
{mill_lost and not of_mill and not is_dead("Ilse"): -> of_mill ->}
{farm_is == "lost" and not of_farm: -> of_farm ->}
{vault_is == "lost" and not of_vault: -> of_vault ->}
{fen_is == "lost" and not of_fen: -> of_fen ->}
->->

= of_mill
~ camera("south")
There is smoke down the south road, and it smells of pine. The letter about Ilse came yesterday.
->->

= of_farm
~ camera("farm")
Somebody has brought in two brass plates from the Hendersons', and left them by the lane. They have run together.
->->

= of_vault
~ camera("vault")
Burnt paper has been coming down all morning, from the east. One piece says "with thanks".
{in_party("Tam"): Tam: Well, that's a shame. That's a real shame. Who's hungry?}
->->

= of_fen
~ camera("fen")
An eel boat has drifted up to the pond. There is nobody in it, and a pencil.
->->

=== last_chance ===
{not has_leads_left(): -> END}
Mara: That's the way to the burners' camp. Once we've been there, there'll be no time for anyone else on the list.
You have {DAYS - days == 1: one day|two days} left for other leads. Going on to the camp gives them up. # hint
-> END

=== road_too_late ===
Mara: There's nothing down there now.
-> END
