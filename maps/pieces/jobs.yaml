# What jobs are made of. docs/jobs.md explains each field.
tilesets: [../tilesets/ground.tsj, ../tilesets/walls.tsj, ../tilesets/props.tsj]

# A setting's own pieces are the maps in the folder of its name. Pieces named here are in common/,
# and one that is listed twice comes twice as often.
settings:
  farmland:
    ambience: field
    titles: [Cold Ash Farm, Tithe Acre, Magpie Bottom, Long Furlong, Hob's Holding, Barleycorn Farm, Two Crows]
    patches: { lush grass: 15%, dry grass: 50% }
    road: { terrain: road, verge: dirt, width: 2.4 }
    footpath: dirt
    decals: meadow
    stream: 40%
    crossings: [bridge, bridge, ford]
    extras: [pond]
    woods: 8%
    trees: [oak, oak, ash, ash, birch]
    undergrowth: [bush, berry-bush, large-bush, small-rock, stump]
    cover: [hay, hay, haystack, cart, low-wall, hedge, logs, barrels, kegs, rock, large-bush]
    roadblocks: [cart, hay, barrels, crates]
    lamp: lamp-post
  village:
    ambience: village
    titles: [Little Owing, Nether Tally, Pennywhistle, Much Binding, Saint Audit, Farthing Green, Upper Arrears]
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
    patches: { lush grass: 85% }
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
    patches: { dry grass: 80%, dirt: 20% }
    road: { terrain: road, verge: dirt, width: 2 }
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
    patches: { lush grass: 70% }
    road: { terrain: road, verge: dirt, width: 2.4 }
    footpath: stone
    decals: meadow
    stream: 15%
    crossings: [bridge]
    woods: 6%
    trees: [birch, birch, oak, ash]
    undergrowth: [topiary, berry-bush, bush]
    cover: [hedge, hedge, statue, planters, bench, low-wall, large-bush, cart]
    roadblocks: [cart, crates, barrels]
    lamp: lamp-post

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
