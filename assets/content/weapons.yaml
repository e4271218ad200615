weapons:
  pistol:
    projectile: bullet
    damage: 10
    ap: 3
    spread: 0.03
    range: 22
    magazine: 6
    noise: 22
    speed: 70
    look: { icon: pistol, held: pistol, grip: hand }
    sound: pop
    ai: { range: 7, advance: 0.7, caution: 0.55, order: 4 }
  rifle:
    projectile: bullet
    damage: 24
    ap: 6
    spread: 0.018
    range: 40
    magazine: 4
    noise: 28
    speed: 90
    look: { icon: rifle, held: rifle, grip: shoulder }
    sound: crack
    ai: { range: 14, advance: 0.5, watch: 0.55, order: 2 }
  bow:
    projectile: arrow
    damage: 15
    ap: 4
    spread: 0.026
    range: 28
    critical: 15%
    speed: 20
    look: { icon: bow, held: bow, grip: string }
    sound: twang
    ai: { range: 11, advance: 0.6, order: 3 }
  sword:
    projectile: blow
    damage: 20
    ap: 4
    critical: 15%
    look: { icon: sword, held: sword, grip: swing }
    sound: swish
    ai: { range: 1, advance: 0.9, caution: 0.45, flank: 0, order: 5 }
  staff:
    projectile: bolt
    damage: 13
    ap: 4
    spread: 0.026
    range: 20
    soakScale: 0.5
    noise: 10
    speed: 16
    look: { icon: staff, held: staff, grip: upright }
    sound: zap
    ai: { range: 10, advance: 0.7, order: 0 }
  shotgun:
    projectile: bullet
    damage: 22
    ap: 5
    spread: 0.045
    range: 12
    magazine: 2
    soakScale: 1.5
    noise: 28
    abilities: [buckshot]
    look: { icon: shotgun, held: shotgun, grip: shoulder }
    sound: buckshot
    ai: { range: 4, advance: 0.85, caution: 0.5, order: 4 }
  sling:
    projectile: bullet
    damage: 8
    ap: 4
    spread: 0.034
    range: 16
    speed: 25
    says: slings at
    look: { icon: sling, held: sling }
    sound: twang
  flare gun:
    projectile: bolt
    damage: 7
    ap: 4
    spread: 0.03
    range: 16
    noise: 14
    speed: 18
    abilities: [flare]
    says: fires a flare at
    look: { icon: flare-gun, held: flare-gun }
    sound: whoosh
  duelling pistol:
    from: pistol
    damage: 14
    ap: 5
    spread: 0.024
    magazine: 3
    look: { icon: duelling-pistol, held: duelling-pistol }
    sound: crack
  dart gun:
    projectile: arrow
    damage: 5
    ap: 4
    spread: 0.026
    range: 18
    speed: 30
    abilities: [dose]
    look: { icon: dart-gun, held: dart-gun }
    sound: snap
  maul:
    projectile: blow
    damage: 28
    ap: 6
    soakScale: 0.25
    look: { icon: maul, held: maul, grip: swing }
    sound: thud
    ai: { range: 1, advance: 1, caution: 0.3, flank: 0, order: 5 }
  fangs:
    projectile: blow
    damage: 9
    ap: 3
    says: bites at
    look: { icon: fangs, grip: swing }
    sound: bite
    ai: { range: 1, advance: 1.1, caution: 0.3, flank: 0, order: 6, dashes: false }
  fists:
    projectile: blow
    damage: 4
    ap: 3
    unarmed: true
    says: punches at
    look: { grip: swing }
    sound: swish
    ai: { range: 1, advance: 0.9, caution: 0.45, flank: 0, order: 5 }

ammo:
  ball:
    about: Best against light armour.
    look: { icon: ball }
  jacketed:
    about: Best through cover and heavy armour.
    soakScale: 0.4
    woundScale: 0.85
    look: { icon: jacketed }
  hollow:
    about: Best against no armour, in the open.
    soakScale: 3.5
    woundScale: 1.2
    look: { icon: hollow }
  arrow:
    projectile: arrow
    carried: 40
    look: { icon: bow }
