# A unit that names only a weapon is the first kind here that carries it. One that names neither is the very first.
kinds:
  rifleman:
    side: party
    weapon: rifle
    sidearm: pistol
    kit: &kit { jacketed: 8, hollow: 8, medkit: 1 }
    skills: { talk: 40 }
    abilities: [medkit]
    look: { figure: rifleman }
  archer:
    side: party
    health: 38
    pace: 0.9
    weapon: bow
    sidearm: sword
    kit: *kit
    skills: { stealth: 50 }
    abilities: [medkit]
    look: { figure: archer }
  blade:
    side: party
    health: 48
    armour: 3
    pace: 0.8
    weapon: sword
    sidearm: pistol
    kit: *kit
    skills: { medicine: 40 }
    abilities: [medkit]
    look: { figure: blade }
  wizard:
    side: party
    health: 34
    weapon: staff
    charges: 3
    kit: *kit
    skills: { talk: 45, medicine: 45 }
    abilities: [medkit]
    look: { figure: wizard }
  gunhand: { health: 30, weapon: pistol, look: { figure: gunhand } }
  rusher: { health: 36, armour: 2, pace: 0.85, weapon: sword, look: { figure: rusher } }
  marksman:
    health: 30
    weapon: rifle
    look: { figure: marksman }
    ai: { range: 18, advance: 0.4, caution: 0.7, watch: 0.6, order: 1 }
  caster: { health: 30, weapon: staff, charges: 2, look: { figure: caster } }
  beast: { health: 24, pace: 0.6, weapon: fangs, look: { figure: beast, armed: never } }
  villager: { side: neutral, health: 24, weapon: pistol, look: { figure: villager, armed: when fighting } }

perks:
  Quick hands:
    { about: 'Every attack costs 1 AP less, but does 3 less damage.', edge: { ap: -1, damage: -3 } }
  Second wind: { about: 2 more AP each turn., ap: 2 }
  Deadeye: { about: One more hit in five is critical., edge: { critical: 0.2 } }
  Woodpecker: { about: Cover and armour soak half as much of your attacks., edge: { soakScale: 0.5 } }
  Fleet: { about: Walking costs a quarter less., pace: 0.75 }
  Ghost: { about: Guards take twice as long to notice you., stealth: 2 }
  Stubborn: { about: 8 more health and 1 more armour., health: 8, armour: 1 }
  Sawbones: { about: Your medkits heal 14 more., healing: 14 }
  Deep well: { about: 2 more blasts or wards in each fight., charges: 2 }
