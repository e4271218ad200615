import { expect, test } from 'vitest';
import { beginAdventure } from '../../src/adventure/act.ts';
import { DISK } from '../../src/cli/disk.ts';
import { distance } from '../../src/geometry/point.ts';
import { loadFightMap, scenarioWith } from '../../src/online/fight-setup.ts';
import { HERO_KINDS } from '../../src/online/squads.ts';

const SQUAD = HERO_KINDS.slice(0, 4);

test.each(['starter.tmj', 'skirmish.tmj', 'yard.tmj', 'scenes/open.tmj'])(
  'on %s no hero starts within a metre of another, in either mode',
  async (file) => {
    const { scenario } = await loadFightMap({ file }, 'maps', DISK);
    for (const squads of [{ party: SQUAD }, { party: SQUAD, enemy: SQUAD }]) {
      const { units } = beginAdventure(scenarioWith(scenario, { squads }), 1, 'normal', true).adventure.state;
      const heroes = units.filter(({ side }) => squads[side]);
      const gaps = heroes.flatMap((one, n) => heroes.slice(n + 1).map(({ at }) => distance(one.at, at)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1);
    }
  },
);
