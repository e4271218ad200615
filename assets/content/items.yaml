items:
  ball: { price: 6, lot: 6, one: ball round, many: ball rounds }
  jacketed: { price: 10, lot: 4, one: jacketed round, many: jacketed rounds }
  hollow: { price: 10, lot: 4, one: hollow round, many: hollow rounds }
  arrow: { price: 6, lot: 8, many: arrows }
  medkit: { price: 20, many: medkits, look: { icon: medkit } }
  dynamite: { price: 18, one: stick of dynamite, many: sticks of dynamite, look: { icon: dynamite } }
  fire bottle: { price: 12, many: fire bottles, look: { icon: bottle } }
  smoke pot: { price: 10, many: smoke pots, look: { icon: smoke } }
  silverware: { kind: valuable, price: 50, about: For selling }
  pistol: { kind: weapon, price: 24, weapon: pistol }
  rifle: { kind: weapon, price: 50, weapon: rifle }
  bow: { kind: weapon, price: 30, weapon: bow }
  sword: { kind: weapon, price: 24, weapon: sword }
  staff: { kind: weapon, price: 40, weapon: staff }
  shotgun: { kind: weapon, price: 60, weapon: shotgun }
  maul: { kind: weapon, price: 40, weapon: maul }
  heavy revolver:
    about: Knocks them back, out of cover or into a wall
    from: pistol
    price: 70
    edge: { damage: 3, magazine: -1 }
    abilities: [kick]
  long rifle:
    about: 15 points better beyond 14 m, and 20 worse within 6
    from: rifle
    price: 130
    edge: { damage: 3, magazine: -1 }
    modifiers: [{ if: { beyond: 14 }, chance: 15% }, { if: { within: 6 }, chance: -20% }]
  carbine:
    about: Two shots in a turn, if you stand your ground
    from: rifle
    price: 120
    edge: { damage: -4, ap: -1, spread: 1.1, magazine: 2 }
  war bow:
    about: Slow and heavy, and a hit hobbles
    from: bow
    price: 90
    edge: { damage: 5, ap: 1 }
    abilities: [cripple]
  sabre:
    {
      about: Strikes back at whoever misses you from within reach,
      from: sword,
      price: 80,
      edge: { damage: 3 },
      abilities: [riposte],
    }
  storm staff:
    {
      about: A hit arcs to the next enemy within 4 m,
      from: staff,
      price: 110,
      edge: { damage: 3 },
      abilities: [arc],
    }
  leather coat:
    {
      about: Lets you stand in fire,
      kind: armour,
      price: 44,
      armour: 2,
      immune: [fire, burning],
      look: { icon: shield },
    }
  mail shirt:
    about: No hit on your body is critical, and you do not bleed
    from: leather coat
    price: 100
    armour: 4
    pace: 1.15
    immune: [bleeding]
    modifiers: [{ on: defence, critical: -100% }]
