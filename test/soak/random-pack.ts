// A pack at random, which adds abilities, a status and a zone, and changes weapons and kinds.
import { BASE_CONTENT } from '../../src/content/base.ts';
import { mergePack } from '../../src/content/merge.ts';
import { Random } from '../../src/generator/random.ts';

const NEW_ABILITIES = ['pack a', 'pack b', 'pack c', 'pack d'];

export function randomPack(seed: number): object {
  const random = new Random(seed, 'pack');
  const onUnit = (): object[] => [
    { type: 'harm', damage: random.whole(4, 30) },
    { type: 'heal', health: random.whole(1, 3) },
    { type: 'stress', points: random.whole(-20, 60) },
    { type: 'status', status: random.pick(['pack status', ...Object.keys(BASE_CONTENT.statuses)]) },
  ];
  const effects = (): object[] => [
    ...onUnit(),
    { type: 'push', metres: random.whole(1, 8) },
    { type: 'zone', zone: 'pack zone' },
    { type: 'zone', zone: random.pick(Object.keys(BASE_CONTENT.zones)) },
    {
      type: 'cover',
      material: random.pick(Object.keys(BASE_CONTENT.materials)),
      length: 3,
      height: 2,
      turns: 2,
    },
    { type: 'noise', metres: random.whole(0, 40) },
    { type: 'lure', metres: 10 },
    { type: 'move' },
    { type: 'swap' },
    { type: 'attack', targets: random.whole(1, 3) },
    { type: 'restore', ap: random.whole(1, 9), charges: 1 },
  ];
  const lasting = {
    statuses: { 'pack status': { turns: 2, ap: random.whole(-4, 3), effects: [random.pick(onUnit())] } },
    zones: {
      'pack zone': {
        radius: random.whole(1, 4),
        effects: [random.pick(onUnit())],
        hides: random.chance(0.3),
        spreads: random.chance(0.3),
        drifts: random.chance(0.5),
        bursts: random.pick([undefined, 'explosion', 'powder keg']),
        leaves: random.pick([undefined, undefined, 'fire', 'smoke']),
      },
    },
  };
  /** Drawn again until it is one that a pack may have. */
  const ability = (): object => {
    const drawn = {
      aim: random.pick(['self', 'unit', 'spot', 'spot', 'cone', 'line']),
      on: random.chance(0.4)
        ? random.pick(['hit', 'miss', 'attack', 'kill', 'dodge', 'hurt', 'fall', 'turn'])
        : undefined,
      spread: random.pick([undefined, undefined, 0.04]),
      anyone: true,
      ap: random.whole(0, 5),
      cooldown: random.pick([0, 2, 3, 4]),
      windUp: random.chance(0.15),
      range: random.whole(6, 30),
      radius: random.pick([0, 0, 2, 5]),
      scatter: random.pick([0, 0, 2]),
      affects: random.pick(['all', 'all', 'friends', 'enemies']),
      effects: random
        .shuffled(effects())
        .slice(0, random.whole(1, 3))
        .map((effect) => ({ ...effect, to: random.pick(['aim', 'aim', 'aim', 'user', 'nearest']) })),
    };
    return mergePack(BASE_CONTENT, { ...lasting, abilities: { drawn } }).errors.length > 0
      ? ability()
      : drawn;
  };
  const changed = (section: 'weapons' | 'kinds', fields: () => object): object =>
    Object.fromEntries(
      random
        .shuffled(Object.keys(BASE_CONTENT[section]))
        .slice(0, 5)
        .map((name) => [name, fields()]),
    );
  return {
    ...lasting,
    abilities: Object.fromEntries(NEW_ABILITIES.map((name) => [name, ability()])),
    weapons: changed('weapons', () => ({ damage: random.whole(10, 40), noise: random.whole(0, 40) })),
    kinds: changed('kinds', () => ({ health: random.whole(5, 40), smell: random.pick([0, 10]) })),
  };
}
