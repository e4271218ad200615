abilities:
  medkit:
    aim: unit
    ap: 2
    item: medkit
    range: 1.8
    touch: true
    affects: friends
    effects:
      - { type: heal, health: 20, revives: 14 }
    slot: 1
    says: uses a medkit
    look: { icon: medkit, burst: none, colour: '#b1c663' }
    ai: { keep: 4 }
  blast:
    aim: spot
    ap: 6
    charges: 1
    anyone: true
    range: 14
    radius: 2
    scatter: 3.2
    effects:
      - { type: harm, damage: 26 }
      - { type: noise, metres: 28 }
    slot: 2
    says: hurls a blast
    look: { icon: blast, flight: fireball, burst: explosion, colour: '#f59650' }
    sound: boom
    ai: { keep: 5 }
  ward:
    about: Cover where there is none, and better odds from behind it.
    aim: spot
    ap: 2
    charges: 1
    anyone: true
    range: 9
    radius: 2.5
    affects: friends
    effects:
      - { type: cover, material: ward, length: 2.2, height: 1.2, turns: 3 }
      - { type: status, status: warded }
    slot: 3
    says: raises a ward
    look: { icon: ward, colour: '#7cdcd4' }
    sound: chime
    ai: { keep: 5 }
  leg shot:
    on: legs
    anyone: true
    effects:
      - { type: status, status: hobbled }

  # Everyone's, outside a fight.
  stone:
    about: Draws a guard away, or turns their back.
    aim: spot
    sneaking: true
    anyone: true
    ap: 0
    cooldown: 2
    range: 12
    effects:
      - { type: lure, metres: 6 }
    slot: 7
    says: throws a stone
    look: { icon: stone, flight: thrown, burst: dust, colour: '#bfad89' }
    sound: stone
  takedown:
    about: Certain, and quieter than a kill. Crouch to get close.
    aim: unit
    sneaking: true
    anyone: true
    ap: 4
    range: 1.3
    touch: true
    affects: enemies
    effects:
      - { type: takedown }
    slot: 8
    says: uses a takedown
    look: { icon: takedown, burst: none }
    sound: thud

  # The rifleman's.
  pin:
    about: Keeps a head down, so that friends can move.
    aim: unit
    ap: 3
    cooldown: 2
    range: 24
    weapons: [bullet]
    affects: enemies
    effects:
      - { type: status, status: pinned }
      - { type: stress, points: 15 }
      - { type: noise, metres: 22 }
    slot: 2
    says: lays down fire
    look: { icon: pin, burst: shot }
    sound: crack
  pierce:
    about: Goes through everyone in its way, and their cover.
    aim: line
    ap: 6
    cooldown: 3
    range: 18
    spread: 0.022
    weapons: [bullet]
    effects:
      - { type: harm, damage: 20, soakScale: 0.5 }
      - { type: noise, metres: 28 }
    slot: 3
    says: fires a piercing shot
    look: { icon: pierce, burst: shot }
    sound: crack
  steady:
    ap: 1
    cooldown: 2
    effects:
      - { type: status, status: steady }
    slot: 4
    says: takes a breath
    look: { icon: steady, burst: none }
    sound: click

  # The archer's.
  volley:
    about: Comes down behind cover.
    aim: spot
    ap: 5
    cooldown: 2
    range: 18
    radius: 1.6
    scatter: 3
    weapons: [arrow]
    effects:
      - { type: harm, damage: 20 }
    slot: 2
    says: looses a volley
    look: { icon: volley, flight: arrows, burst: dust }
    sound: wood
  fire arrow:
    about: The next hit sets its target and the ground alight.
    ap: 2
    cooldown: 3
    weapons: [arrow]
    effects:
      - { type: status, status: holding a flame }
    slot: 3
    says: lights an arrow
    look: { icon: fire-arrow, burst: none }
    sound: whoosh
  set alight:
    on: hit
    effects:
      - { type: zone, zone: fire }
  barb:
    about: The next hit makes its target bleed.
    ap: 1
    cooldown: 2
    weapons: [arrow]
    effects:
      - { type: status, status: holding a barb }
    slot: 5
    says: nocks a barbed arrow
    look: { icon: barb, burst: none }
    sound: click
  draw blood:
    on: hit
    effects:
      - { type: status, status: bleeding }

  # The blade's.
  shove:
    about: Out of cover, into fire, or into a wall.
    aim: unit
    ap: 2
    cooldown: 1
    range: 1.8
    touch: true
    affects: enemies
    effects:
      - { type: push, metres: 2.5, damage: 8 }
      - { type: status, status: knocked down }
    slot: 2
    says: lands a shove
    look: { icon: shove, burst: dust }
    sound: thud
  charge:
    about: Clears low cover, and draws no overwatch until it lands.
    aim: spot
    ap: 4
    cooldown: 2
    range: 7
    touch: true
    radius: 1.8
    affects: enemies
    effects:
      - { type: move }
      - { type: attack }
    slot: 3
    says: charges
    look: { icon: leap, burst: dust }
    sound: thud
  whirl:
    ap: 4
    cooldown: 2
    radius: 1.8
    weapons: [blow]
    affects: enemies
    effects:
      - { type: attack, targets: 3 }
      - { type: status, status: bleeding }
    slot: 4
    says: whirls
    look: { icon: whirl, burst: dust, colour: '#e8e4d8' }
    sound: swish
  guard:
    ap: 2
    cooldown: 2
    radius: 3
    affects: friends
    effects:
      - { type: status, status: guarded }
    slot: 5
    says: stands guard
    look: { icon: guard, colour: '#9db4d0' }
    sound: metal

  # The wizard's.
  gust:
    about: Blows people, smoke, fire and dynamite along.
    aim: cone
    ap: 3
    cooldown: 2
    range: 11
    angle: 40
    effects:
      - { type: push, metres: 3 }
    slot: 4
    says: raises a gust
    look: { icon: gust, colour: '#cfe6ea' }
    sound: gust
  switch:
    aim: unit
    ap: 3
    cooldown: 3
    range: 12
    effects:
      - { type: swap }
    slot: 5
    says: works a switch
    look: { icon: switch, flight: bolt, colour: '#b48ce0' }
    sound: chime
    ai: { keep: 3 }

  # Anyone's.
  second wind:
    ap: 1
    cooldown: 4
    effects:
      - { type: status, status: fresh }
    says: finds a second wind
    look: { icon: wind, burst: none }
    sound: gust
    ai: { keep: 3 }
  dynamite:
    about: Drives them out of cover, or catches those who cannot move.
    aim: spot
    ap: 4
    item: dynamite
    cooldown: 1
    range: 12
    scatter: 1.5
    effects:
      - { type: zone, zone: dynamite }
    slot: 6
    says: throws dynamite
    look: { icon: dynamite, flight: dynamite, burst: none, colour: '#e0564a' }
    sound: fuse
    ai: { keep: 5 }
  fire bottle:
    aim: spot
    ap: 4
    item: fire bottle
    cooldown: 1
    range: 11
    scatter: 1.5
    effects:
      - { type: zone, zone: fire }
    slot: 7
    says: throws a fire bottle
    look: { icon: bottle, flight: bottle, burst: none, colour: '#f59650' }
    sound: whoosh
    ai: { keep: 4 }
  smoke pot:
    aim: spot
    ap: 2
    item: smoke pot
    range: 11
    scatter: 1
    effects:
      - { type: zone, zone: smoke }
    slot: 8
    says: throws a smoke pot
    look: { icon: smoke, flight: pot, burst: none, colour: '#c8c8c0' }
    sound: hiss
    ai: { keep: 6 }
  explosion:
    aim: spot
    radius: 3
    effects:
      - { type: harm, damage: 34 }
      - { type: noise, metres: 32 }
    look: { burst: explosion }
    sound: boom
  powder keg:
    from: explosion
    effects:
      - { type: harm, damage: 34 }
      - { type: zone, zone: fire }
      - { type: noise, metres: 32 }

  # What places do.
  roof fall:
    aim: spot
    radius: 3
    effects:
      - { type: harm, damage: 26 }
      - { type: status, status: knocked down }
      - { type: noise, metres: 24 }
    look: { burst: dust }
    sound: rockfall
  cart: { effects: [{ type: harm, damage: 20 }, { type: status, status: knocked down }] }
  train: { effects: [{ type: harm, damage: 200, soakScale: 0 }] }
  icy water:
    effects: [{ type: harm, damage: 12, soakScale: 0 }, { type: status, status: chilled }]

  # Those of perks and gear.
  hit and run: { on: attack, effects: [{ type: status, status: nimble, to: user }] }
  keep their heads down: { on: miss, if: { stopped: true }, effects: [{ type: status, status: pinned }] }
  follow through: { on: hit, if: { critical: true }, effects: [{ type: restore, ap: 4, to: user }] }
  slip away: { on: kill, if: { other: { unaware: true } }, effects: [{ type: restore, ap: 9, to: user }] }
  see red: { on: hurt, effects: [{ type: status, status: angry, to: user }] }
  draw deep: { on: kill, effects: [{ type: restore, charges: 1, to: user }] }
  momentum: { on: kill, effects: [{ type: restore, ability: charge, ap: 1, to: user }] }
  kick: { on: hit, effects: [{ type: push, metres: 1.5, damage: 5 }] }
  cripple: { on: hit, effects: [{ type: status, status: hobbled }] }
  riposte: { on: dodge, cooldown: 1, says: ripostes, effects: [{ type: attack }] }
  arc: { on: hit, range: 4, effects: [{ type: harm, damage: 7, soakScale: 0, to: nearest }] }

  # Enemies'.
  short fuse:
    from: explosion
    on: fall
    effects:
      - { type: harm, damage: 18 }
      - { type: noise, metres: 32 }
  flare: { on: hit, effects: [{ type: status, status: burning }] }
  dose: { on: hit, effects: [{ type: status, status: drowsy }] }
  point out:
    aim: unit
    ap: 1
    cooldown: 1
    range: 20
    affects: enemies
    effects:
      - { type: status, status: marked }
    slot: 3
    says: calls a target
    look: { icon: marked, burst: none }
    sound: shout
  fan:
    aim: cone
    ap: 6
    cooldown: 3
    range: 7
    angle: 35
    spread: 0.05
    weapons: [bullet]
    effects:
      - { type: harm, damage: 20 }
      - { type: noise, metres: 22 }
    slot: 2
    says: fans the hammer
    look: { icon: fan, burst: shot }
    sound: pop
  dead aim:
    aim: line
    ap: 6
    cooldown: 3
    windUp: true
    range: 30
    weapons: [bullet]
    effects:
      - { type: harm, damage: 30 }
      - { type: noise, metres: 28 }
    slot: 2
    says: fires down the line
    look: { icon: scope, burst: shot }
    sound: crack
  buckshot:
    aim: cone
    ap: 5
    cooldown: 2
    range: 7
    angle: 45
    spread: 0.04
    effects:
      - { type: harm, damage: 21, soakScale: 1.5 }
      - { type: push, metres: 1.5 }
      - { type: noise, metres: 28 }
    slot: 3
    says: gives both barrels
    look: { icon: shotgun, burst: shot }
    sound: buckshot
  slam:
    ap: 3
    cooldown: 2
    windUp: true
    radius: 3
    affects: enemies
    effects:
      - { type: harm, damage: 30 }
      - { type: status, status: knocked down }
    slot: 2
    says: slams the ground
    look: { icon: slam, burst: dust }
    sound: collapse
  rally:
    ap: 3
    cooldown: 2
    radius: 9
    affects: friends
    effects:
      - { type: status, status: inspired }
      - { type: stress, points: -20 }
    slot: 2
    says: rallies the rest
    look: { icon: rally }
    sound: shout
    ai: { keep: 4 }
  patch up:
    aim: unit
    ap: 3
    cooldown: 2
    range: 1.8
    touch: true
    affects: friends
    effects:
      - { type: heal, health: 15 }
      - { type: stress, points: -20 }
    slot: 2
    says: ties a bandage
    look: { icon: heart, burst: none, colour: '#b1c663' }
    sound: cloth
  snare:
    aim: unit
    ap: 3
    cooldown: 3
    range: 12
    affects: enemies
    effects:
      - { type: status, status: hobbled }
    slot: 2
    says: casts a snare
    look: { icon: snare, flight: thrown, burst: dust, colour: '#b08a58' }
    sound: snap

statuses:
  hobbled: { ap: -2, pace: 1.6, look: { icon: legs } }
  bleeding:
    turns: 3
    until: healed
    effects: [{ type: harm, damage: 3, soakScale: 0 }]
    look: { icon: blood, bits: blood }
  burning:
    turns: 2
    until: healed
    effects: [{ type: harm, damage: 3, soakScale: 0 }, { type: stress, points: 12 }]
    look: { icon: flame, bits: ember }
  pinned: { pace: 2.5, edge: { spread: 2.2 }, interrupts: true, look: { icon: pin } }
  knocked down:
    { ap: -5, shield: -40, interrupts: true, modifiers: [{ on: defence, chance: 20% }], look: { icon: down } }
  marked: { modifiers: [{ on: defence, chance: 20% }], look: { icon: marked }, ai: { worth: -3 } }
  warded: { armour: 2, modifiers: [{ chance: 15% }], look: { icon: ward } }
  drowsy: { ap: -4, look: { icon: sleep } }
  chilled: { turns: 2, ap: -3, look: { icon: snowflake } }
  nimble: { turns: 0, pace: 0.5, look: { icon: run } }
  angry: { ap: 3, look: { icon: blood } }
  guarded: { armour: 5, look: { icon: guard } }
  inspired: { edge: { spread: 0.8, damage: 2 }, look: { icon: rally } }
  steady: { until: attack, edge: { spread: 0.55, critical: 0.25 }, look: { icon: steady }, ai: { worth: 1 } }
  fresh: { turns: 0, ap: 6, look: { icon: wind }, ai: { worth: 0 } }
  holding a flame:
    about: a hit starts a fire
    until: attack
    abilities: [set alight]
    look: { icon: fire-arrow, bits: ember }
  holding a barb: { about: a hit draws blood, until: attack, abilities: [draw blood], look: { icon: barb } }

zones:
  fire:
    about: 6 damage and burning on starting a turn in it. It spreads to wood, hay and hedges
    radius: 1.4
    turns: 2
    spreads: true
    drifts: true
    leaves: ash
    effects:
      - { type: harm, damage: 6, soakScale: 0 }
      - { type: status, status: burning }
    look: { style: flames, bits: ember }
  ash: { radius: 1.4, turns: 99, look: { style: scorch } }
  smoke: { radius: 2.6, turns: 2, hides: true, drifts: true, look: { style: cloud, colour: '#c8c8c0' } }
  dynamite:
    about: up to 34 damage within 3 m, as its thrower's next turn begins
    radius: 3
    turns: 1
    drifts: true
    bursts: explosion
    look: { style: fuse, colour: '#e0564a', bits: spark }
