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
  heavy revolver: { from: pistol, price: 70, edge: { damage: 5, magazine: -1 } }
  long rifle: { from: rifle, price: 130, edge: { damage: 3, spread: 0.85, magazine: -1 } }
  carbine: { from: rifle, price: 120, edge: { damage: -4, ap: -1, spread: 1.1, magazine: 2 } }
  war bow: { from: bow, price: 90, edge: { damage: 3 } }
  sabre: { from: sword, price: 80, edge: { damage: 4, critical: 0.1 } }
  storm staff: { from: staff, price: 110, edge: { damage: 5, spread: 0.85 } }
  leather coat: { kind: armour, price: 44, armour: 2, look: { icon: shield } }
  mail shirt: { from: leather coat, price: 100, armour: 4, pace: 1.15 }
