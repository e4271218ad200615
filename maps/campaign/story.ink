// The Claim. Each map's knots are in the file of the same name.
INCLUDE road.ink
INCLUDE town.ink
INCLUDE manor.ink
INCLUDE mill.ink
INCLUDE camp.ink
INCLUDE keep.ink
INCLUDE endings.ink

CONST CLAIM = "The Claim"
CONST SPOONS = "Eleven Spoons"
CONST BOY = "The Smith's Boy"

// How far the main quest has come. The town's exits open on these numbers.
CONST TO_TOWN = 0
CONST TO_MANOR = 1
CONST TO_MILL = 2
CONST TO_CAMP = 3
CONST TO_KEEP = 4
CONST TO_WELL = 5
VAR chapter = 0

// Every lead comes through here, whether it is told or found on a body. It never goes backwards.
=== function lead(to, step) ===
{chapter < to:
    ~ chapter = to
    ~ quest(CLAIM, step)
}
