# A unit that names only a weapon is the first kind here that carries it. One that names neither is the very first.
kinds:
  rifleman:
    about: Hits hard from afar, and pins people down.
    side: party
    weapon: rifle
    sidearm: pistol
    kit: { jacketed: 8, hollow: 8, medkit: 1, dynamite: 1 }
    skills: { talk: 40 }
    abilities: [medkit, pin]
    look: { figure: rifleman }
  archer:
    about: Silent, and drops arrows behind cover.
    side: party
    health: 38
    pace: 0.9
    weapon: bow
    sidearm: sword
    kit: { jacketed: 8, hollow: 8, medkit: 1, smoke pot: 1 }
    skills: { stealth: 50 }
    abilities: [medkit, volley]
    look: { figure: archer }
  blade:
    about: Quick and tough, and shoves people about.
    side: party
    health: 48
    armour: 2
    pace: 0.8
    weapon: sword
    sidearm: pistol
    kit: { jacketed: 8, hollow: 8, medkit: 1, fire bottle: 1 }
    skills: { medicine: 40 }
    abilities: [medkit, shove]
    look: { figure: blade }
  wizard:
    about: Hurls blasts and raises wards.
    side: party
    health: 34
    weapon: staff
    charges: 3
    kit: { jacketed: 8, hollow: 8, medkit: 1 }
    skills: { talk: 45, medicine: 45 }
    abilities: [medkit]
    look: { figure: wizard }
  gunhand:
    about: Fans the hammer within 7 m. Keep your distance.
    health: 30
    nerve: 50
    weapon: pistol
    abilities: [fan]
    look: { figure: gunhand }
  rusher:
    about: Runs at you with a sword. Shoot the legs, or wait on overwatch.
    health: 36
    armour: 2
    nerve: 65
    pace: 0.85
    weapon: sword
    look: { figure: rusher }
  marksman:
    about: Shows a line, and next turn cannot miss along it. Step aside, or pin them.
    health: 30
    nerve: 45
    weapon: rifle
    abilities: [dead aim]
    look: { figure: marksman }
    ai: { range: 18, advance: 0.4, caution: 0.7, watch: 0.6, order: 1 }
  caster:
    about: Has two blasts or wards. Spread out.
    health: 30
    nerve: 45
    weapon: staff
    charges: 2
    look: { figure: caster }
  beast:
    about: Fast, and smells you through smoke and walls. It is frail.
    health: 24
    pace: 0.6
    smell: 14
    rings: false
    weapon: fangs
    look: { figure: beast, armed: never }
  shieldman:
    about: The shield stops 12 damage from the front. Get round it, or knock them down.
    health: 32
    shield: 12
    nerve: 70
    weapon: sword
    abilities: [guard]
    look: { figure: shieldman }
    ai: { caution: 0.25, dashes: false }
  bomber:
    about: Throws dynamite, which goes off a turn later. Move, and do not huddle.
    health: 28
    nerve: 45
    weapon: pistol
    kit: { dynamite: 3 }
    look: { figure: bomber }
    ai: { range: 9, advance: 1.2, caution: 0.4, order: 7 }
  firebrand:
    about: Throws fire. Keep away from wood and hedges.
    health: 28
    nerve: 55
    weapon: pistol
    kit: { fire bottle: 3 }
    look: { figure: firebrand }
    ai: { range: 7, advance: 1.2, caution: 0.4, order: 7 }
  captain:
    about: Rallies the rest, and they lose heart if the captain falls.
    health: 38
    armour: 2
    nerve: 85
    leads: true
    weapon: pistol
    kit: { smoke pot: 1 }
    abilities: [rally]
    look: { figure: captain }
    ai: { range: 11, caution: 0.8, order: 0 }
  medic:
    about: Patches up the wounded, and hides them in smoke. Finish what you start.
    health: 28
    nerve: 45
    weapon: pistol
    kit: { smoke pot: 2 }
    abilities: [patch up]
    look: { figure: medic }
    ai: { range: 12, caution: 0.8, order: 7 }
  brute:
    about: Slow, armoured and fearless, with a slam that is shown a turn ahead. Use jacketed rounds or fire.
    health: 52
    armour: 6
    pace: 1.3
    weapon: maul
    abilities: [slam]
    look: { figure: brute }
  coachman:
    about: Deadly within 7 m, and harmless beyond 12.
    health: 34
    armour: 1
    nerve: 55
    weapon: shotgun
    look: { figure: coachman }
  poacher:
    about: Snares you, and shoots barbed arrows. A medkit stops the bleeding.
    health: 26
    nerve: 40
    pace: 0.9
    weapon: bow
    abilities: [snare, barb]
    look: { figure: poacher }
  villager:
    side: neutral
    health: 24
    nerve: 20
    weapon: pistol
    look: { figure: villager, armed: when fighting }

perks:
  Quick hands:
    { about: 'Every attack costs 1 AP less, but does 3 less damage.', edge: { ap: -1, damage: -3 } }
  Second wind: { about: '5 more AP for one turn in four.', abilities: [second wind] }
  Deadeye: { about: One more hit in five is critical., edge: { critical: 0.2 } }
  Woodpecker: { about: Cover and armour soak half as much of your attacks., edge: { soakScale: 0.5 } }
  Fleet: { about: Walking costs a quarter less., pace: 0.75 }
  Ghost: { about: Guards take twice as long to notice you., stealth: 2 }
  Stubborn: { about: 8 more health and 1 more armour., health: 8, armour: 1 }
  Sawbones: { about: Your medkits heal 14 more., healing: 14 }
  Deep well: { about: 2 more blasts or wards in each fight., charges: 2 }
  Piercing shot: { kinds: [rifleman], abilities: [pierce] }
  Steady aim: { kinds: [rifleman, archer], abilities: [steady] }
  Fire arrow: { kinds: [archer], abilities: [fire arrow] }
  Barbed arrow: { kinds: [archer], abilities: [barb] }
  Charge: { kinds: [blade], abilities: [charge] }
  Whirl: { kinds: [blade], abilities: [whirl] }
  Guard: { kinds: [blade, rifleman], abilities: [guard] }
  Gust: { kinds: [wizard], abilities: [gust] }
  Switch: { kinds: [wizard], abilities: [switch] }
