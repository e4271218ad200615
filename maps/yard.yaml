# The practice yard: each hero has every ability that it could learn, and plenty to throw.
kinds:
  rifleman:
    health: 80
    abilities: [medkit, pin, pierce, steady, guard]
    kit: &kit { jacketed: 20, hollow: 20, medkit: 5, dynamite: 9, fire bottle: 9, smoke pot: 9 }
  archer: { health: 80, abilities: [medkit, volley, fire arrow, steady, barb], kit: *kit }
  blade: { health: 80, abilities: [medkit, shove, charge, whirl, guard], kit: *kit }
  wizard:
    health: 80
    charges: 9
    abilities: [gust, switch, second wind]
    kit: { dynamite: 9, fire bottle: 9, smoke pot: 9 }
