# Each clause, and then the passives and statuses that only clauses give. An `about` fits in one line.
clauses:
  Outsider:
    about: A hit at under 50% is critical.
    group: Long shots
    modifiers: [{ if: { under: 50% }, critical: 100% }]
    look: { icon: outsider }
    sound: till
  Due a win:
    about: Each miss adds 20 points to your chance, until you hit.
    group: Long shots
    abilities: [due a win]
    look: { icon: due-a-win }
  Each way:
    about: At under 50%, roll twice.
    group: Long shots
    modifiers: [{ if: { under: 50% }, rolls: 2 }]
    look: { icon: each-way }
    sound: dice
  Windfall:
    about: A hit at under 50% gives back 4 AP.
    group: Long shots
    abilities: [windfall]
    look: { icon: windfall }
    sound: till
  Far cry:
    about: From beyond 12 m, a hit does half as much again.
    group: Long shots
    modifiers: [{ if: { beyond: 12 }, damageScale: 1.5 }]
    look: { icon: far-cry }
  Consolation:
    about: A miss still grazes them, for 4.
    group: Long shots
    abilities: [graze]
    look: { icon: consolation }

  Odds on:
    about: An attack at over 60% gives back 2 AP.
    group: Sure things
    abilities: [odds on]
    look: { icon: odds-on }
    sound: till
  Accumulator:
    about: Each hit in a row adds 4 damage, until you miss.
    group: Sure things
    abilities: [accumulator]
    look: { icon: accumulator }
  Banker:
    about: At over 50%, roll twice.
    group: Sure things
    modifiers: [{ if: { over: 50% }, rolls: 2 }]
    look: { icon: banker }
    sound: dice
  Inside tip:
    about: A hit marks them, adding 20 points to everyone's chance.
    group: Sure things
    abilities: [inside tip]
    look: { icon: inside-tip }
  Foreclosure:
    about: At over 50%, a hit on the wounded does half as much again.
    group: Sure things
    modifiers: [{ if: { over: 50%, other: { health: hurt } }, damageScale: 1.5 }]
    look: { icon: foreclosure }
    sound: gavel

  Ricochet:
    about: A miss at over 25% does 10 to the next enemy within 8 m.
    group: Ballistics
    abilities: [ricochet]
    look: { icon: ricochet }
    sound: metal
  Pass it on:
    about: A kill gives a free attack on the next enemy within 9 m.
    group: Ballistics
    abilities: [pass it on]
    look: { icon: pass-it-on }
  Double entry:
    about: A pistol fires twice, the second at 45 points less.
    group: Ballistics
    abilities: [double entry]
    look: { icon: double-entry }
  Third party:
    about: A shot that hits does 6 to the next enemy within 5 m.
    group: Ballistics
    abilities: [third party]
    look: { icon: third-party }

  Hot lead:
    about: A shot that hits sets them burning.
    group: Fire
    abilities: [hot lead]
    look: { icon: hot-lead }
    sound: whoosh
  Fire sale:
    about: A hit on the burning does double.
    group: Fire
    modifiers: [{ if: { other: { status: burning } }, damageScale: 2 }]
    look: { icon: fire-sale }
    sound: till
  Fire cover:
    about: You cannot burn, and whoever wounds you does.
    group: Fire
    abilities: [fire cover]
    immune: [fire, burning]
    look: { icon: fire-cover }
    sound: whoosh
  Total loss:
    about: Whoever you kill blows up, and burns enemies within 4 m.
    group: Fire
    abilities: [total loss]
    look: { icon: total-loss }
  Scorched earth:
    about: A shot that misses starts a fire at their feet.
    group: Fire
    abilities: [scorched earth]
    look: { icon: scorched-earth }
    sound: whoosh

  Near thing:
    about: A miss shakes their nerve as a bad wound would.
    group: Nerve
    abilities: [near thing]
    look: { icon: near-thing }
  Bank run:
    about: A kill shakes every enemy within 12 m of it.
    group: Nerve
    abilities: [bank run]
    look: { icon: bank-run }
    sound: cry
  Cold feet:
    about: Against the shaken, roll twice.
    group: Nerve
    modifiers: [{ if: { other: { shaken: true } }, rolls: 2 }]
    look: { icon: cold-feet }
    sound: dice
  Duress:
    about: Any attack on the shaken pins them down.
    group: Nerve
    abilities: [duress]
    look: { icon: duress }

  Free look:
    about: An attack on the unaware gives back its AP.
    group: Ambush
    abilities: [free look]
    look: { icon: free-look }
    sound: till
  Blind side:
    about: A hit from the side or from behind is critical.
    group: Ambush
    modifiers: [{ if: { flanked: true }, critical: 100% }]
    look: { icon: blind-side }
  First refusal:
    about: Against the unhurt, roll twice.
    group: Ambush
    modifiers: [{ if: { other: { health: full } }, rolls: 2 }]
    look: { icon: first-refusal }
    sound: dice
  Sole trader:
    about: With no friend within 5 m, a hit does half as much again.
    group: Ambush
    modifiers: [{ if: { user: { alone: true } }, damageScale: 1.5 }]
    look: { icon: sole-trader }
  Counter-offer:
    about: Once a round, you attack whoever misses you, at 20 points less.
    group: Ambush
    abilities: [counter-offer]
    look: { icon: counter-offer }

  Repeat business:
    about: A kill with a blade in hand gives back 6 AP, and your charge.
    group: Steel
    abilities: [repeat business]
    look: { icon: repeat-business }
    sound: till
  Blood money:
    about: A blow that lands heals you by 14.
    group: Steel
    abilities: [blood money]
    look: { icon: blood-money }
    sound: till
  Closing costs:
    about: With a blade in hand, shots at you have 30 points less.
    group: Steel
    modifiers: [{ on: defence, if: { beyond: 2, user: { weapons: [blow] } }, chance: -30% }]
    look: { icon: closing-costs }
  Heavy hand:
    about: A blow does half as much again, and knocks them down.
    group: Steel
    modifiers: [{ if: { user: { weapons: [blow] } }, damageScale: 1.5 }]
    abilities: [heavy hand]
    look: { icon: heavy-hand }
    sound: gavel
  Joint and several:
    about: A blow that lands does 18 to the next enemy within 6 m.
    group: Steel
    abilities: [joint and several]
    look: { icon: joint-and-several }

  Double or nothing:
    about: Every hit does double, yours and theirs.
    group: With a price
    modifiers: [{ damageScale: 2 }, { on: defence, damageScale: 2 }]
    look: { icon: double-or-nothing }
    sound: dice
  Borrowed time:
    about: 2 more AP a turn, and each turn costs you 3 health.
    group: With a price
    ap: 2
    abilities: [borrowed time]
    look: { icon: borrowed-time }
  All in:
    about: Every hit is critical, but you have 20 points less.
    group: With a price
    modifiers: [{ chance: -20%, critical: 100% }]
    look: { icon: all-in }
    sound: dice

  Excess:
    about: A hit on anyone of this side who is unhurt is only a scratch.
    boss: true
    modifiers: [{ on: defence, if: { user: { health: full } }, damageScale: 0 }]
    look: { icon: excess }
  Ceiling:
    about: No chance to hit this side is over 55%.
    boss: true
    modifiers: [{ on: defence, most: 55% }]
    look: { icon: ceiling }
    sound: gavel
  Distraint:
    about: Whoever wounds one of this side is marked for the rest.
    boss: true
    abilities: [distraint]
    look: { icon: distraint }
    sound: gavel
  Compound interest:
    about: Each turn, this side's hits do 2 more than in the last.
    boss: true
    abilities: [compound interest]
    look: { icon: compound-interest }
    sound: till

abilities:
  due a win: { on: miss, effects: [{ type: status, status: due, to: user }] }
  windfall: { on: hit, if: { under: 50% }, effects: [{ type: restore, ap: 4, to: user }] }
  graze: { on: miss, effects: [{ type: harm, damage: 4, soakScale: 0 }] }
  odds on: { on: attack, if: { over: 60% }, effects: [{ type: restore, ap: 2, to: user }] }
  accumulator: { on: hit, effects: [{ type: status, status: on a run, to: user }] }
  inside tip: { on: hit, effects: [{ type: status, status: marked }] }
  ricochet:
    on: miss
    weapons: &shots [bullet, arrow, bolt]
    if: { over: 25% }
    range: 8
    effects: [{ type: harm, damage: 10, to: nearest }]
  pass it on: { on: kill, range: 9, effects: [{ type: attack, to: nearest }] }
  double entry: { on: attack, if: { user: { weapons: [pistol] } }, effects: [{ type: attack, chance: -45% }] }
  third party: { on: hit, weapons: *shots, range: 5, effects: [{ type: harm, damage: 6, to: nearest }] }
  hot lead: { on: hit, weapons: *shots, effects: [{ type: status, status: burning }] }
  fire cover: { on: hurt, effects: [{ type: status, status: burning }] }
  total loss:
    on: kill
    radius: 4
    affects: enemies
    effects: [{ type: harm, damage: 12 }, { type: status, status: burning }, { type: noise, metres: 20 }]
    look: { burst: explosion }
    sound: boom
  scorched earth: { on: miss, weapons: *shots, if: { beyond: 3 }, effects: [{ type: zone, zone: fire }] }
  near thing: { on: miss, effects: [{ type: stress, points: 20 }] }
  bank run: { on: kill, radius: 12, affects: enemies, effects: [{ type: stress, points: 25 }] }
  duress: { on: attack, if: { other: { shaken: true } }, effects: [{ type: status, status: pinned }] }
  free look: { on: attack, if: { other: { unaware: true } }, effects: [{ type: restore, ap: 9, to: user }] }
  counter-offer: { on: dodge, cooldown: 1, effects: [{ type: attack, chance: -20% }] }
  repeat business:
    { on: kill, weapons: [blow], effects: [{ type: restore, ap: 6, ability: charge, to: user }] }
  blood money: { on: hit, weapons: [blow], effects: [{ type: heal, health: 14, to: user }] }
  heavy hand: { on: hit, weapons: [blow], effects: [{ type: status, status: knocked down }] }
  joint and several:
    { on: hit, weapons: [blow], range: 6, effects: [{ type: harm, damage: 18, to: nearest }] }
  borrowed time: { on: turn, effects: [{ type: harm, damage: 3, soakScale: 0 }] }
  distraint: { on: hurt, effects: [{ type: status, status: marked }] }
  compound interest: { on: turn, effects: [{ type: status, status: accruing }] }

statuses:
  due:
    {
      turns: 9,
      until: hit,
      stacks: 4,
      modifiers: [{ chance: 20% }],
      look: { icon: due-a-win },
      ai: { worth: 3 },
    }
  on a run:
    {
      turns: 9,
      until: miss,
      stacks: 4,
      modifiers: [{ damage: 4 }],
      look: { icon: accumulator },
      ai: { worth: 3 },
    }
  accruing: { turns: 1, stacks: 6, modifiers: [{ damage: 2 }], look: { icon: compound-interest } }
