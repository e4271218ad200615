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
    about: Charges in and strikes, and shoves people about. Hard to hurt with a blade in hand, and a poor shot.
    side: party
    health: 48
    armour: 2
    modifiers:
      - { on: defence, if: { user: { weapons: [blow] } }, damageScale: 0.6 }
      - { if: { user: { weapons: [bullet] } }, chance: -20% }
    pace: 0.8
    weapon: sword
    sidearm: pistol
    kit: { jacketed: 8, hollow: 8, medkit: 1, fire bottle: 1 }
    skills: { medicine: 40 }
    abilities: [medkit, shove, charge]
    look: { figure: blade }
    ai: { caution: 0.3 }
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
    about: Fans the hammer within 7 m, whatever your cover. Keep your distance.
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
    about: Throws dynamite, and blows up on falling. Shoot when they are among friends, and never from close by.
    health: 28
    nerve: 45
    weapon: sling
    kit: { dynamite: 3 }
    abilities: [short fuse]
    look: { figure: bomber }
    ai: { range: 9, advance: 1.2, caution: 0.4, order: 7 }
  firebrand:
    about: Throws fire, walks through it, and sets you burning with a flare. Keep away from wood, and keep a medkit.
    health: 28
    nerve: 55
    weapon: flare gun
    immune: [fire, burning]
    kit: { fire bottle: 3 }
    look: { figure: firebrand }
    ai: { range: 7, advance: 1.2, caution: 0.4, order: 7 }
  captain:
    about: Marks one of you for the rest, and shoots back if you miss. Wait for good odds. The rest lose heart if the captain falls.
    health: 38
    armour: 2
    nerve: 85
    leads: true
    weapon: duelling pistol
    kit: { smoke pot: 1 }
    abilities: [rally, point out, riposte]
    look: { figure: captain }
    ai: { range: 11, caution: 0.8, order: 0 }
  medic:
    about: Patches up the wounded, and a dart costs you 4 AP. Finish what you start.
    health: 28
    nerve: 45
    weapon: dart gun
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
  miner:
    about: Sees you as well in the dark as in the light, and throws dynamite. Keep away from pit props.
    health: 32
    armour: 1
    nerve: 55
    weapon: pistol
    kit: { dynamite: 1 }
    modifiers: [{ chance: 25%, if: { other: { lit: false } } }]
    look: { figure: miner }
  brakeman:
    about: Shoves you out of cover, and on to the line. Keep the rails between you.
    health: 38
    armour: 2
    nerve: 65
    pace: 0.7
    weapon: maul
    abilities: [shove]
    ai: { advance: 1.6, caution: 0.1, watch: 0 }
    look: { figure: brakeman }
  trapper:
    about: Smells you out, and sends smoke and fire down the wind. Stay upwind, and off the ice.
    health: 30
    nerve: 50
    smell: 8
    weapon: bow
    kit: { smoke pot: 1, fire bottle: 1, dynamite: 1 }
    look: { figure: trapper }
  adjuster:
    about: Scratch them with something cheap, and then use the rifle.
    health: 60
    armour: 2
    pace: 1.15
    leads: true
    weapon: shotgun
    clause: Excess
    lines:
      taunts: [I am only here to look at the damage., Would you say that was wear and tear?]
      clause: [The first part of any loss is yours., That comes to less than the excess., Cosmetic.]
      falls: [I shall have to write this off.]
    look: { figure: adjuster }
  actuary:
    about: Good aim is wasted while she stands. Shoot often, or throw things.
    health: 48
    leads: true
    weapon: rifle
    abilities: [dead aim]
    clause: Ceiling
    lines:
      taunts: [I have you down for eleven more minutes., 'Stand still, you are spoiling the curve.']
      clause: [Nothing is as likely as that., I make it barely better than evens., You have rounded up.]
      falls: [That was well within the margin.]
    look: { figure: actuary }
    ai: { range: 16, advance: 0.4, caution: 0.7 }
  collector:
    about: Let whoever has the best cover draw blood, or strike and step out of sight.
    health: 56
    armour: 1
    ap: 12
    leads: true
    weapon: pistol
    abilities: [fan]
    clause: Distraint
    lines:
      taunts: [Nice boots. Are they paid for?, 'I never knock twice, dear.']
      clause: [That one owes us., Put it on their account., I'll have that back out of you.]
      falls: [Mind the watches.]
    look: { figure: collector }
  usurer:
    about: It only gets worse. Go and get her.
    health: 46
    leads: true
    weapon: staff
    charges: 2
    clause: Compound interest
    lines:
      taunts: ['No hurry, my dears. No hurry at all.', Take all the time that you like.]
      clause: [And a little on top., How it does mount up., Another day gone.]
      falls: [Paid early. How vulgar.]
    look: { figure: usurer }
    ai: { range: 14, caution: 0.9 }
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
  Deadeye:
    about: One more hit in five is critical, and a critical hit gives back 4 AP.
    edge: { critical: 0.2 }
    abilities: [follow through]
  Woodpecker:
    about: Cover and armour soak half as much, and a shot that cover stops pins whoever is behind it.
    edge: { soakScale: 0.5 }
    abilities: [keep their heads down]
  Fleet: { about: 'After an attack, walking costs half for the rest of the turn.', abilities: [hit and run] }
  Ghost:
    about: Guards take twice as long to notice you, and killing one who is unaware gives back your AP.
    stealth: 2
    abilities: [slip away]
  Stubborn:
    {
      about: '8 more health, and a wound gives you 3 more AP for your next turn.',
      health: 8,
      abilities: [see red],
    }
  Sawbones:
    { about: 'You can patch up a friend with no medkit, and heal 6 more.', healing: 6, abilities: [patch up] }
  Deep well:
    {
      about: 'One more blast or ward in each fight, and a kill gives one back.',
      charges: 1,
      abilities: [draw deep],
    }
  Piercing shot: { kinds: [rifleman], abilities: [pierce] }
  Steady aim: { kinds: [rifleman, archer], abilities: [steady] }
  Fire arrow: { kinds: [archer], abilities: [fire arrow] }
  Barbed arrow: { kinds: [archer], abilities: [barb] }
  Charge:
    {
      about: 'After a kill you can charge again at once, with 1 AP back.',
      kinds: [blade],
      abilities: [charge, momentum],
    }
  Whirl: { kinds: [blade], abilities: [whirl] }
  Guard: { kinds: [blade, rifleman], abilities: [guard] }
  Gust: { kinds: [wizard], abilities: [gust] }
  Switch: { kinds: [wizard], abilities: [switch] }
