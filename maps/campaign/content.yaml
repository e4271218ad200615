# What the campaign adds to the game's own records.
weapons:
  service revolver: { from: pistol, damage: 15 }
kinds:
  recoverer:
    from: gunhand
    about: A soldier with a heavy revolver, who fans it within 7 m.
    health: 40
    armour: 2
    nerve: 75
    weapon: service revolver
  # The two companions who are not of the game's four kinds.
  sawyer:
    from: coachman
    about: Deadly within 7 m, and takes the fight to whoever is hiding.
    side: party
    health: 46
    pace: 0.9
    nerve: ~
    sidearm: maul
    abilities: [medkit, shove]
    look: { armed: when fighting }
  surgeon:
    from: medic
    about: Patches up friends without a medkit, and snares whoever runs at them.
    side: party
    health: 38
    nerve: ~
    weapon: pistol
    sidearm: bow
    skills: { medicine: 60 }
    abilities: [medkit, patch up, snare]
    look: { armed: when fighting }
