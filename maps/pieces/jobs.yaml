# What jobs are made of. docs/seasons.md explains each field.
tilesets: [../tilesets/ground.tsj, ../tilesets/walls.tsj, ../tilesets/props.tsj]

# A setting's own pieces are the maps in the folder of its name. Pieces named here are in common/,
# and one that is listed twice comes twice as often.
settings:
  farmland:
    ambience: field
    titles: [Cold Ash Farm, Tithe Acre, Magpie Bottom, Long Furlong, Hob's Holding, Barleycorn Farm, Two Crows]
    tilesets: [../tilesets/farmland/farmland-ground.tsj]
    terrains: [stubble, dry grass, wheat, dirt, road, field, stone, boards, water]
    layout:
      roads: lanes
      from: [west, east, west, east, north, south]
      wall: { brush: hedge, round: roads, gaps: 50% }
    patches: { dry grass: 12% }
    fields: { wheat: 65% }
    road: { terrain: road, verge: dirt, width: 1.6 }
    footpath: dirt
    decals: meadow
    stream: 40%
    crossings: [bridge, bridge, ford]
    extras: [pond]
    woods: 4%
    trees: [oak, oak, ash, ash, birch]
    undergrowth: [bush, berry-bush, large-bush, small-rock, stump]
    cover: [hay, hay, haystack, cart, low-wall, hedge, logs, barrels, kegs, rock, large-bush]
    roadblocks: [cart, hay, barrels, crates]
    lamp: lamp-post
  village:
    ambience: village
    titles: [Little Owing, Nether Tally, Pennywhistle, Much Binding, Saint Audit, Farthing Green, Upper Arrears]
    layout: { roads: crossroads, landmarks: [market-cross] }
    patches: { lush grass: 30%, dry grass: 25%, dirt: 8% }
    road: { terrain: stone, verge: dirt, width: 3 }
    footpath: dirt
    decals: meadow
    stream: 20%
    crossings: [bridge]
    woods: 6%
    trees: [oak, ash, birch, birch]
    undergrowth: [bush, berry-bush, bush, large-bush]
    cover: [cart, crates, barrels, barrels, kegs, logs, low-wall, planters, hay, bench]
    roadblocks: [cart, crates, barrels, kegs]
    lamp: lamp-post
  forest:
    ambience: field
    titles: [Gallows Wood, Poacher's Dell, Blackthorn Chase, Owl Hollow, The Deadfall, Tinker's Copse, Wolf Pines]
    tilesets: [../tilesets/forest/forest-ground.tsj]
    terrains: [moss, lush grass, dirt, road, field, stone, boards, water]
    layout: { roads: fork, from: [west, east, west, east, north, south] }
    patches: { lush grass: 10% }
    road: { terrain: dirt, verge: dirt, width: 1.2 }
    footpath: dirt
    decals: forest-floor
    stream: 45%
    crossings: [bridge, ford, ford]
    extras: [pond]
    woods: 50%
    trees: [pine, pine, pine, oak, birch, ash]
    undergrowth: [bush, berry-bush, large-bush, stump, small-rock]
    cover: [fallen-log, fallen-log, boulder, rocks, logs, large-bush, rock, barricade, kegs]
    roadblocks: [fallen-log, logs, barricade, cart]
    lamp: torch
  ruins:
    ambience: ruin
    titles: [Forfeit Keep, Castle Default, Old Garrison, Crow's Tower, Widow's Wall, Broken Abbey, Fort Lapse]
    tilesets: [../tilesets/ruins/ruins-ground.tsj]
    terrains: [moor, heather, dirt, road, field, stone, boards, water]
    layout:
      roads: drive
      from: [west, east, west, east, north, south]
      wall: { brush: keep wall, round: objective, gaps: 45% }
    patches: { heather: 45% }
    road: { terrain: dirt, verge: moor, width: 2 }
    footpath: dirt
    decals: heath
    stream: 25%
    crossings: [bridge, ford]
    woods: 8%
    trees: [pine, pine, dead-tree, dead-tree]
    undergrowth: [loose-stones, loose-stones, small-rock, bush, rock]
    cover: [rubble-heap, fallen-column, boulder, rocks, sandbags, low-wall, low-wall-corner, barricade, kegs, crates]
    roadblocks: [rubble-heap, fallen-column, barricade, crates]
    lamp: brazier
  manor:
    ambience: field
    titles: [Dividend Hall, Usury Park, Compound House, The Laurels, Gilt Edge, Annuity Court, Premium Lodge]
    tilesets: [../tilesets/manor/manor-ground.tsj]
    terrains: [lawn, dirt, road, gravel, field, stone, boards, water]
    layout:
      roads: drive
      from: [south, south, west, east]
      landmarks: [turning-circle]
      wall: { brush: low wall, round: map, gaps: 12% }
    road: { terrain: gravel, verge: lawn, width: 2.4 }
    footpath: gravel
    decals: meadow
    stream: 15%
    crossings: [bridge]
    woods: 6%
    trees: [birch, birch, oak, ash]
    undergrowth: [topiary, berry-bush, bush]
    cover: [hedge, hedge, statue, planters, bench, low-wall, large-bush, cart]
    roadblocks: [cart, crates, barrels]
    lamp: lamp-post
  mine:
    about: The unlit are hard to hit. Props fall and carts roll.
    ambience: mine
    titles: [Deep Arrears, Wheal Fortune, Sinking Fund, Old Liability, Number Nine, Widow's Drift, Bottom Dollar]
    properties: { darkness: 60%, environment: pitch dark }
    squads:
      night shift: { kinds: [miner, miner], strength: 2.3 }
      blasting crew: { kinds: [shieldman, miner], strength: 2.15 }
      shot firer: { kinds: [miner], strength: 1.15 }
    tilesets: [../tilesets/mine/mine-ground.tsj, ../tilesets/mine/mine-props.tsj]
    terrains: [mine floor, spoil, dust, boards, rock]
    layout:
      roads: ladder
      from: [west, east, west, east, north, south]
      filled: 25%
      landmarks: [cart-run-ew, cart-run-ns]
      rock: { terrain: rock, clearance: 0 }
    patches: { spoil: 25% }
    road: { terrain: dust, verge: mine floor, width: 1.6 }
    footpath: dust
    decals: grit
    undergrowth: [loose-stones, crystals, fallen-rock]
    cover: [timber-crib, ore-heap, fallen-rock, crates, kegs]
    roadblocks: [pit-prop, pit-prop, pit-prop, pit-prop, timber-crib, fallen-rock, ore-heap, barrels]
    lamp: miners-lamp
  railway:
    about: A train cuts the yard in two, every third round.
    ambience: railway
    nightAmbience: railway
    titles: [Demurrage Yard, Tariff Junction, Carriage Forward, Penalty Sidings, Excess Halt, Salvage Road, Last Post]
    squads:
      shunters: { kinds: [brakeman, brakeman], strength: 2.3 }
      yard watch: { kinds: [brakeman, gunhand], strength: 2.15 }
      van guard: { kinds: [brakeman], strength: 1.15 }
    tilesets: [../tilesets/railway/railway-ground.tsj, ../tilesets/railway/railway-props.tsj]
    terrains: [cinders, soot, clay, ballast, stone, boards]
    layout:
      from: [north, south]
      rows:
        - [main-line]
        - [siding, siding-van, siding-van, siding-coal, siding-goods, siding-engine]
        - [siding, siding-van, siding-coal, siding-tank, siding-goods]
        - [siding, siding-van, siding-coal, siding-goods]
    patches: { soot: 15%, clay: 8% }
    road: { terrain: clay, verge: cinders, width: 2.4 }
    footpath: clay
    decals: grit
    undergrowth: [loose-stones, drum, trunks]
    cover: [sleepers, sleepers, coal-heap, crates, barrels, kegs, trunks, drum, sandbags]
    roadblocks: [cart, crates, sleepers, trunks]
    lamp: signal
  pass:
    about: Tracks give you away. Mind the wind and the ice.
    ambience: pass
    nightAmbience: pass
    titles: [Frozen Asset, Cold Comfort, Shortfall Gap, Toll Saddle, Act of God, Long Drop, Bleak Prospect]
    properties: { environment: snow, wind: [0, 45, 90, 135, 180, 225, 270, 315] }
    squads:
      trapper and hound: { kinds: [beast, trapper], strength: 1.9 }
      fur company: { kinds: [gunhand, trapper], strength: 2.15 }
      lone trapper: { kinds: [trapper], strength: 1.15 }
    tilesets: [../tilesets/pass/pass-ground.tsj, ../tilesets/pass/pass-props.tsj]
    terrains: [snow, old snow, trodden snow, boards, crag]
    layout:
      from: [west, east, north, south]
      filled: 40%
      landmarks: [ice-crossing, ice-shelf]
      rock: { terrain: crag, clearance: 1.2 }
    patches: { old snow: 30% }
    road: { terrain: trodden snow, verge: old snow, width: 2 }
    footpath: trodden snow
    woods: 14%
    trees: [snowy-pine, snowy-pine, snowy-pine, dead-tree]
    undergrowth: [juniper, juniper, snowy-rock]
    cover: [snowy-rock, snowy-boulder, woodpile, woodpile, fodder, fodder, juniper, cairn, kegs]
    roadblocks: [sledge, woodpile, fodder, snowy-rock]
    lamp: torch

# Stands near the objective when the party starts unseen.
alarm: bell

# Kinds are listed from the front to the back. A strength of 1 is about one gunhand.
squads:
  shield and marksman: { kinds: [shieldman, marksman], strength: 2.25 }
  poacher and hounds: { kinds: [beast, beast, poacher], strength: 2.5 }
  captain and rushers: { kinds: [rusher, rusher, captain], strength: 3.25 }
  bomber and medic: { kinds: [bomber, medic], strength: 2 }
  gunhands: { kinds: [gunhand, gunhand], strength: 2 }
  brute and medic: { kinds: [brute, medic], strength: 2.5 }
  fire raisers: { kinds: [coachman, firebrand], strength: 2 }
  caster and shield: { kinds: [shieldman, caster], strength: 2.25 }
  coach guard: { kinds: [coachman, gunhand, captain], strength: 3.25 }
  snare and rush: { kinds: [rusher, poacher], strength: 2 }
  lookout: { kinds: [gunhand], strength: 1 }
  sniper: { kinds: [marksman], strength: 1.25 }

# The party when none is given.
party:
  - { name: Ada, kind: rifleman }
  - { name: Tam, kind: archer }
  - { name: Bram, kind: blade }
  - { name: Isolde, kind: wizard }

# Whom a job may ask the party to defeat, or to protect.
targets:
  - { name: Black Meg, kind: collector }
  - { name: Mr Tench, kind: adjuster }
  - { name: Miss Prewitt, kind: actuary }
  - { name: Mother Tallow, kind: usurer }
clients:
  - { name: Widow Pell, kind: villager, health: 36 }
  - { name: Old Dunnock, kind: villager, health: 36 }
  - { name: Parson Quill, kind: villager, health: 36 }
  - { name: Nan Fettle, kind: villager, health: 36 }

# What the player reads.
objectives:
  reach: Reach {place}
  hold: Hold {place}
  survive: Hold out at {place}
  protect: Keep {unit} alive
  escort: Bring {unit} to {place}
  defeat: Defeat {unit}
  fetch: Fetch the strongbox from {place}
