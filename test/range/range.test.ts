import { describe, expect, test } from 'vitest';
import { openMap } from '../../src/cli/linked-maps.ts';
import { setUpDuel } from '../../src/range/duel.ts';
import { Elevations } from '../../src/range/elevations.ts';
import { thingsAt } from '../../src/range/picking.ts';
import { Range } from '../../src/range/range.ts';
import { fateOf } from '../../src/range/volley.ts';
import { endingsOf, tallyOf } from '../../src/shot/endings.ts';
import { volleyRows } from '../../src/text/range.ts';
import { slicesOf } from '../../src/text/shot.ts';
import { canStand } from '../../src/world/ground.ts';

const rangeOn = async (name) => new Range(await openMap(`maps/${name}.tmj`));
const idOf = (range, name) => range.things.find((thing) => range.shapeOf(thing)?.name === name);
const hitOf = ({ duel: { table } }) => (table.possible ? table.hit : 0);
const open = hitOf(await rangeOn('scenes/open'));

function volleyOf(range) {
  range.fire();
  for (let frame = 0; frame < 20; frame++) range.volley.advance(1000);
  return range.volley.impacts;
}

describe('the setup', () => {
  test.each(['scenes/hit-list', 'scenes/window', 'skirmish'])(
    '%s has the odds of `long-odds odds`',
    async (name) => {
      const range = await rangeOn(name);
      const { shooter, target } = range.setup;
      const { table } = setUpDuel(range.loaded.level, { name: shooter }, { name: target });
      expect(table.possible).toBe(true);
      expect(endingsOf(range.duel.table.outcomes)).toEqual(endingsOf(table.outcomes));
    },
  );

  test('a map with nobody in it gets two dummies', async () => {
    const loaded = await openMap('maps/scenes/open.tmj');
    const range = new Range({ ...loaded, level: { ...loaded.level, units: [] } });
    expect([range.setup.shooter, range.setup.target]).toEqual(['dummy', 'dummy 2']);
    expect(hitOf(range)).toBeGreaterThan(0);
  });

  test('moving, lowering or removing a wall opens the shot, and a reset shuts it', async () => {
    const range = await rangeOn('scenes/wall');
    const wall = range.things.at(-1);
    const changes = [
      () => range.move(wall, { x: 22, y: 1 }),
      () => range.retag(wall, { kind: 'blocker' }),
      () => range.retag(wall, { height: 0.1 }),
      () => range.remove(wall),
    ];
    for (const change of changes) {
      expect(hitOf(range)).toBe(0);
      change();
      expect(hitOf(range)).toBeCloseTo(open, 9);
      range.reset();
    }
  });

  test('a new obstacle lies across the line, and turns about its middle', async () => {
    const range = await rangeOn('scenes/open');
    range.add('wall');
    expect(hitOf(range)).toBe(0);
    const { x, y } = range.placeOf(range.selected);
    range.turn(range.selected, 90);
    const { left, top } = range.shapeOf(range.selected).outline.box;
    expect(x - left).toBeCloseTo(1);
    expect(y - top).toBeCloseTo(0.15);
  });

  test('a material brings its presets, and a wall has none', async () => {
    const range = await rangeOn('scenes/crate');
    const crate = idOf(range, 'crate');
    range.retag(crate, { material: 'metal' });
    range.retag(crate, { soak: 3 });
    expect(range.shapeOf(crate)).toMatchObject({ material: 'metal', soak: 3, deflection: 0.6 });
    range.retag(crate, { kind: 'wall' });
    expect(range.shapeOf(crate)).toMatchObject({ material: undefined, soak: Infinity, deflection: 0 });
  });

  test('nobody is put inside anything, or off the map', async () => {
    const range = await rangeOn('scenes/crate');
    for (const to of [range.placeOf(idOf(range, 'crate')), range.placeOf('target'), { x: -9, y: 99 }]) {
      range.move('shooter', to);
      const { stage, state, shooter, target } = range.duel;
      expect(canStand({ world: stage.world(state), bodies: [target.at] }, shooter.at)).toBe(true);
      expect(target.at).toEqual(range.start.people[1].at);
    }
  });

  test('the two swap roles, and cannot be removed', async () => {
    const range = await rangeOn('scenes/open');
    range.cast('shooter', 'target');
    range.remove('shooter');
    expect([range.duel.shooter.name, range.duel.target.name]).toEqual(['target', 'shooter']);
  });

  test('a sill and the lintel over it can both be picked', async () => {
    const range = await rangeOn('scenes/window');
    const [sill, lintel] = ['sill', 'lintel'].map((name) => idOf(range, name));
    expect(thingsAt(range, { ...range.placeOf(sill), y: 6 }, 0.1)).toEqual([sill, lintel]);
    expect(thingsAt(range, { x: 1, y: 1 }, 0.1)).toEqual([]);
  });
});

describe('a volley', () => {
  test('lands as predicted, with new dice each time, and any change clears it', async () => {
    const range = await rangeOn('scenes/hit-list');
    const endings = endingsOf(range.duel.table.outcomes);
    const [first, second] = [0, 1].map(() => tallyOf(endings, volleyOf(range)));
    expect(first.reduce((sum, count) => sum + count)).toBe(1000);
    expect(second).not.toEqual(first);
    for (const [n, { chance }] of endings.entries())
      expect(Math.abs(first[n] - 1000 * chance)).toBeLessThan(1 + 4 * Math.sqrt(1000 * chance));
    range.change({ aim: 1 });
    expect(range.volley).toBeUndefined();
  });

  test.each(['far-lean', 'lean', 'gap', 'slit', 'window'])(
    'in %s gives each shot that a wall stops a dot of its own',
    async (name) => {
      const stopped = volleyOf(await rangeOn(`scenes/${name}`)).filter(({ end }) => end === 'obstacle');
      const places = stopped.map(({ flight: { to } }) => to);
      const heights = places.map(({ z }) => z);
      expect(stopped.length).toBeGreaterThan(30);
      expect(new Set(places.map(({ x, y, z }) => `${x} ${y} ${z}`)).size).toBeGreaterThan(
        0.98 * stopped.length,
      );
      expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.2);
    },
  );

  test('has one row for a pillar that both hits and misses end in, as the odds card has', async () => {
    const range = await rangeOn('scenes/open');
    range.add('pillar');
    const { x, y } = range.placeOf(range.selected);
    range.move(range.selected, { x, y: y + 0.3 });
    const [impacts, { table }] = [volleyOf(range), range.duel];
    const inPillar = impacts.filter(({ name }) => name === 'pillar');
    expect(new Set(inPillar.map(({ end }) => end))).toEqual(new Set(['obstacle', 'stray']));
    const rows = volleyRows(table, impacts);
    expect(rows.map(({ label }) => label)).toEqual(['Hit', 'Stopped by pillar', 'Miss']);
    expect(slicesOf(table).map(({ label }) => label)).toEqual([
      'Critical hit',
      'Hit',
      'Stopped by pillar',
      'Miss',
    ]);
  });

  test.each(['hit-list', 'gap', 'slit', 'panes'])('in %s counts each shot in one row', async (name) => {
    const range = await rangeOn(`scenes/${name}`);
    const rows = volleyRows(range.duel.table, volleyOf(range));
    expect(rows.reduce((sum, { counted }) => sum + counted, 0)).toBe(1000);
    for (const { counted, predicted } of rows)
      expect(Math.abs(counted - predicted)).toBeLessThan(1 + 4 * Math.sqrt(predicted));
  });

  test.each(['rifle', 'pistol', 'bow', 'staff', 'sword', 'fangs'])(
    'is fired with the %s whatever the aim, the part and the AP',
    async (weapon) => {
      const range = await rangeOn('scenes/tree');
      range.equip('shooter', { weapon, ap: 1 });
      range.change({ aim: 3, part: 'head' });
      range.fire();
      range.volley.advance(10);
      expect(range.volley.impacts).toHaveLength(8);
    },
  );
});

describe('the elevations', () => {
  test('cut a window into its sill and lintel, and show the sill hiding what the table says', async () => {
    const elevations = new Elevations((await rangeOn('scenes/window')).duel);
    const cuts = elevations.section(14);
    expect(cuts.map(({ shape }) => shape.name).sort()).toEqual(['lintel', 'sill']);
    expect(cuts[0].near).toBeCloseTo(11);
    expect(cuts[0].far).toBeCloseTo(11.2);
    const [sill] = elevations.silhouettes(1, 4).find(({ occluder }) => occluder.name === 'sill').strips;
    expect(sill.top).toBeCloseTo(1.35 - (0.45 * 12) / 11.2);
    expect(elevations.hidden[0].strips[0].top).toBeCloseTo(sill.top);
  });

  test.each(['edge-off', 'two-materials', 'friend-off', 'hit-list'])(
    'shade in %s the shares that the card gives',
    async (name) => {
      const { duel } = await rangeOn(`scenes/${name}`);
      const { hidden } = new Elevations(duel);
      expect(hidden.map(({ obstacle }) => obstacle)).toEqual(duel.table.hitList);
      for (const { obstacle, strips } of hidden) {
        const area = strips.reduce(
          (sum, { left, right, bottom, top }) => sum + (right - left) * (top - bottom),
          0,
        );
        expect(area / (0.45 * 1.8)).toBeCloseTo(obstacle.hides, 2);
      }
    },
  );

  test('show the wall that is leaned round on the side of its stopped ray', async () => {
    const { duel } = await rangeOn('scenes/lean');
    const elevations = new Elevations(duel);
    const side = Math.sign(
      elevations.offsetOf(duel.table.rays.find(({ stops }) => stops.length > 0).to).aside,
    );
    expect(elevations.section(14).map(({ beside }) => beside)).toEqual([true]);
    const [{ strips }] = elevations.silhouettes(2, 20);
    expect(new Set(strips.map(({ left, right }) => Math.sign(left + right)))).toEqual(new Set([side]));
  });

  test('plot hits on the mark and misses off it', async () => {
    const range = await rangeOn('scenes/open');
    range.move('target', { x: 12, y: 2 });
    const elevations = new Elevations(range.duel);
    for (const impact of volleyOf(range)) {
      const { aside, z } = elevations.passing(impact.flight);
      expect(Math.abs(aside) <= 0.225 && z >= 0 && z <= 1.8).toBe(fateOf(impact) === 'hit');
    }
  });
});
