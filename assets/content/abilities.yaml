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
    radius: 2.5
    effects:
      - { type: harm, damage: 24 }
      - { type: noise, metres: 28 }
    slot: 2
    says: hurls a blast
    look: { icon: blast, flight: fireball, burst: explosion, colour: '#f59650' }
    sound: boom
    ai: { keep: 5 }
  ward:
    aim: spot
    ap: 3
    charges: 1
    anyone: true
    range: 9
    effects:
      - { type: cover, material: ward, length: 2.2, height: 1.2, turns: 3 }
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

statuses:
  hobbled: { ap: -4, look: { icon: legs } }
