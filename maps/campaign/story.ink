// The Claim. Each map's knots are in the file of the same name.
INCLUDE road.ink
INCLUDE town.ink
INCLUDE townsfolk.ink
INCLUDE standing.ink
INCLUDE companions.ink
INCLUDE banter.ink
INCLUDE manor.ink
INCLUDE leads.ink
INCLUDE mill.ink
INCLUDE farm.ink
INCLUDE vault.ink
INCLUDE fen.ink
INCLUDE camp.ink
INCLUDE cut.ink
INCLUDE siege.ink
INCLUDE keep.ink
INCLUDE endings.ink
INCLUDE epilogue.ink

CONST CLAIM = "The Claim"
CONST SPOONS = "Eleven Spoons"
CONST BOY = "The Smith's Boy"
// The four leads.
CONST MILL = "Brought Forward"
CONST FARM = "Paid Twice"
CONST VAULT = "Safe Keeping"
CONST FEN = "The Auditor"
// The companions' own matters.
CONST RECEIPT = "Four Coin"
CONST DOORS = "The List of Doors"
CONST NOTICE = "Notice in Writing"
CONST BLADE = "A New Blade"
CONST COUNT = "Osier's Count"

// How far the main quest has come. The town's exits open on these numbers.
CONST TO_TOWN = 0
CONST TO_MANOR = 1
CONST TO_LEADS = 2
CONST TO_CAMP = 3
CONST TO_KEEP = 4
CONST TO_WELL = 5
VAR chapter = 0

// Every chapter begins here, whether it is told or found on a body. It never goes backwards.
=== function lead(to, map, step) ===
{chapter < to:
    ~ chapter = to
    ~ go_to(CLAIM, map, step)
}

// A step in the journal, and the map to which it leads.
=== function go_to(title, map, step) ===
~ quest(title, step)
~ quest_place(title, map)
