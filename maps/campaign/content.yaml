# What the campaign adds to the game's own records.
weapons:
  service revolver: { from: pistol, damage: 21, soakScale: 0.5, spread: 0.024 }
kinds:
  recoverer:
    from: gunhand
    about: A soldier with four heavy shots a turn, and a stick of dynamite. Never stand in the open.
    health: 52
    ap: 12
    armour: 2
    nerve: 90
    weapon: service revolver
    kit: { dynamite: 1 }
  principal:
    from: caster
    about: Has a clause for each stage of the fight, and blasts. Spread out.
    leads: true
    clause: Prior notice
    lines:
      clause: [You were written to about this., It is all in the letter., I do so dislike a surprise.]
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

# Pell's, for his three stages. keep.ink gives him the last.
clauses:
  Prior notice:
    about: As their turn begins, each marks the nearest of you within 7 m.
    boss: true
    abilities: [serve notice]
    look: { icon: prior-notice }
  Reinsurance:
    about: A hit on any of them from the front does half.
    boss: true
    modifiers: [{ on: defence, if: { flanked: false }, damageScale: 0.5 }]
    look: { icon: reinsurance }
    sound: till
  Act of God:
    about: When they miss, a fire starts at your feet.
    boss: true
    abilities: [scorched earth]
    look: { icon: act-of-god }
    sound: whoosh
abilities:
  serve notice: { on: turn, range: 7, effects: [{ type: status, status: marked, to: nearest }] }
