# yaml-language-server: $schema=content.schema.json
#
# Your own weapons, kinds, abilities and more. A map uses this pack when its property "content" names it.
# "long-odds content" lists the game's records. After adding a name, run "long-odds init" here again, and Tiled will offer it.

weapons:
  # "from" starts with another record's fields. A record with a name already in use changes that one.
  blunderbuss: { from: pistol, damage: 30, range: 8, spread: 0.06, magazine: 1, ap: 5 }

kinds:
  bailiff:
    from: gunhand
    health: 55
    weapon: blunderbuss
    kit: { pepper pot: 2 }

items:
  pepper pot: { price: 12, many: pepper pots }

statuses:
  # Worse aim and 2 AP less, for two of the victim's turns.
  sneezing: { turns: 2, ap: -2, edge: { spread: 1.6 }, look: { icon: warning, bits: sand } }

abilities:
  # Its button, its preview, its line in the log and its worth to the AI all follow from its effects.
  pepper:
    item: pepper pot
    aim: spot
    ap: 3
    range: 12
    radius: 2
    effects:
      - { type: status, status: sneezing }
    says: throws a pepper pot
    look: { icon: spot, flight: thrown, colour: '#d9a04a' }
    sound: glass
