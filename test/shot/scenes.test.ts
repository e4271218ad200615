// The right result for each map in maps/scenes, as saved and turned, mirrored and shifted off the grid.
import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { openMap } from '../../src/cli/linked-maps.ts';
import { setUpDuel } from '../../src/range/duel.ts';
import { mapOutline } from '../../src/geometry/outline.ts';
import { fullCheck } from '../../src/visibility/full-check.ts';
import { glance } from '../../src/visibility/glance.ts';
import { Chance, seeds } from '../draw-world.ts';

const levels = {};
beforeAll(async () => {
  for (const file of readdirSync('maps/scenes').filter((name) => name.endsWith('.tmj')))
    levels[file.slice(0, -4)] = (await openMap(`maps/scenes/${file}`)).level;
});

const chance = new Chance(3);
const VIEWS = [
  ...[0, 45, 90, 135, 180, 225, 270, 315].map((degrees) => ({ degrees, shift: [0, 0] })),
  ...seeds(10).map(() => ({ degrees: chance.between(0, 360), shift: [chance.roll(), chance.roll()] })),
].flatMap((view) => [1, -1].map((mirror) => ({ ...view, mirror })));

/** Turned about the shooter, who stands in the middle of a cell until he is shifted. */
function seenAs(level, { degrees, shift, mirror }) {
  const origin = level.units.find(({ name }) => name === 'shooter').at;
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const move = (point) => {
    const [x, y] = [point.x - origin.x, (point.y - origin.y) * mirror];
    return { x: 0.125 + shift[0] + x * cos - y * sin, y: 0.125 + shift[1] + x * sin + y * cos };
  };
  return {
    ...level,
    bounds: { left: -18, top: -18, right: 18, bottom: 18 },
    shapes: level.shapes.map((shape) => ({ ...shape, outline: mapOutline(shape.outline, move) })),
    units: level.units.map((unit) => ({ ...unit, at: move(unit.at) })),
  };
}

function scenesIn(view) {
  const duel = (name, changes) =>
    setUpDuel(seenAs(levels[name], view), { name: 'shooter', ...changes }, { name: 'target' });
  const table = (name, changes) => duel(name, changes).table;
  return {
    table,
    keeps: (name, changes, figure = 'hit') => table(name, changes)[figure] / table('open', changes)[figure],
    sight(name) {
      const { stage, state, shooter, target } = duel(name);
      const ends = [stage.world(state), shooter.at, target.at];
      return { verdict: fullCheck(...ends).verdict, glance: glance(...ends) };
    },
  };
}

const PISTOL = { weapon: 'pistol' };
const pierces = ({ outcomes }) => outcomes.some(({ through }) => through.length > 0);
const between = (low, high) => (value) => value >= low && value <= high;

const ROWS = {
  open({ table }) {
    expect(table('open').line).toBe('clear');
    expect(table('open').hit).toSatisfy(between(0.6, 0.9));
  },
  'wall, thin-wall, diagonal-seam'({ table, sight }) {
    for (const name of ['wall', 'thin-wall', 'diagonal-seam']) {
      expect(table(name)).toMatchObject({ possible: false, line: 'blocked' });
      expect(sight(name)).toEqual({ verdict: 'wall', glance: false });
    }
  },
  'lean-near, lean, lean-distant'({ table, keeps }) {
    const names = ['lean-near', 'lean', 'lean-distant'];
    expect(names.map((name) => table(name).line)).toEqual(['lean', 'lean', 'lean']);
    const [near, middle, distant] = names.map((name) => keeps(name));
    expect(near).toSatisfy(between(0.85, 0.99));
    expect(middle).toBeLessThan(near);
    expect(distant).toBeLessThan(middle);
  },
  'far-lean'({ table, keeps }) {
    expect(table('far-lean').line).toBe('far-lean');
    expect(keeps('far-lean')).toSatisfy(between(0.4, keeps('lean') - 0.01));
  },
  'corner-2mm'({ keeps }) {
    expect(keeps('corner-2mm')).toBeGreaterThan(keeps('far-lean') - 1e-9);
  },
  gap({ table, keeps }) {
    expect(table('gap').line).toBe('gap');
    expect(keeps('gap')).toBeLessThan(Math.min(0.6, keeps('far-lean')));
    expect(table('gap', { skill: 90 }).hit).toBeGreaterThanOrEqual(0.45);
    expect(table('gap', { ...PISTOL, skill: 10 }).hit).toBeLessThan(0.15);
  },
  slit({ table }) {
    expect(table('slit')).toMatchObject({ possible: true, line: 'gap' });
  },
  window({ table, keeps }) {
    expect(table('window').line).toBe('clear');
    expect(keeps('window')).toSatisfy(between(0.35, 0.7));
  },
  crate({ table, keeps }) {
    expect([pierces(table('crate', PISTOL)), pierces(table('crate'))]).toEqual([false, true]);
    expect(keeps('crate', PISTOL)).toSatisfy(between(0.35, 0.6));
    const [ball, jacketed] = ['ball', 'jacketed'].map((ammo) => keeps('crate', { ammo }, 'expectedDamage'));
    expect(jacketed).toBeGreaterThan(ball);
  },
  'crate-crouched'({ table }) {
    expect(table('crate-crouched', PISTOL).hit).toBeLessThanOrEqual(table('crate', PISTOL).hit / 2);
  },
  'crate-steel'({ table }) {
    expect(pierces(table('crate-steel', { ammo: 'jacketed' }))).toBe(false);
  },
  'own-sandbags'({ keeps }) {
    expect(keeps('own-sandbags')).toBeCloseTo(1, 9);
  },
  'hedge-by-target, hedge-by-shooter, hedge-in-pieces'({ keeps }) {
    expect(keeps('hedge-by-target')).toSatisfy(between(0.65, 0.95));
    expect(keeps('hedge-by-shooter')).toBeLessThanOrEqual(0.15);
    expect(keeps('hedge-in-pieces')).toBeCloseTo(keeps('hedge-by-target'), 9);
  },
  'friend-in-line'({ table }) {
    expect(table('friend-in-line').crossfire).toEqual([
      { name: 'friend', chance: expect.toSatisfy(between(0.7, 0.9)) },
    ]);
  },
  'friend-aside, friend-crouched-ahead'({ table, keeps }) {
    for (const name of ['friend-aside', 'friend-crouched-ahead']) {
      expect(table(name).crossfire).toEqual([]);
      expect(keeps(name)).toBeCloseTo(1, 9);
    }
  },
  'hit-list'({ table }) {
    expect(table('hit-list').hitList.map(({ name }) => name)).toEqual(['crate', 'friend', 'fence']);
  },
  'bystander-behind, bystander-sheltered'({ table }) {
    expect(table('bystander-behind').crossfire.map(({ name }) => name)).toEqual(['bystander']);
    expect(table('bystander-sheltered').crossfire).toEqual([]);
  },
  'edge-off, edge-on'({ keeps }) {
    expect(keeps('edge-off')).toSatisfy(between(0.45, 0.62));
    expect(keeps('edge-off') - keeps('edge-on')).toSatisfy(between(0, 0.08));
  },
  crack({ keeps }) {
    expect(keeps('crack')).toSatisfy(between(0.01, 0.09));
  },
  'two-materials'({ keeps }) {
    expect(keeps('two-materials')).toSatisfy(between(0.35, 0.47));
  },
  'friend-off'({ table }) {
    expect(table('friend-off').crossfire).toEqual([
      { name: 'friend', chance: expect.toSatisfy(between(0.2, 0.6)) },
    ]);
  },
  'friend-beside'({ table, keeps }) {
    expect(table('friend-beside').crossfire).toEqual([
      { name: 'friend', chance: expect.toSatisfy(between(0.001, 0.15)) },
    ]);
    expect(keeps('friend-beside')).toBeGreaterThan(0.9);
  },
  post({ table, keeps }) {
    expect(table('post').leansRound).toBe('post');
    expect(keeps('post')).toBeGreaterThanOrEqual(0.7);
  },
  panes({ keeps }) {
    expect(keeps('panes')).toBeGreaterThanOrEqual(0.9);
  },
  'planks-apart, planks-filled'({ table }) {
    expect(['planks-apart', 'planks-filled'].map((name) => table(name).reason)).toEqual([
      'covered',
      'covered',
    ]);
    const [apart, filled] = ['planks-apart', 'planks-filled'].map((name) =>
      table(name, { ammo: 'jacketed' }),
    );
    expect(filled.hit).toBeLessThanOrEqual(apart.hit + 1e-9);
    expect(filled.expectedDamage).toBeLessThanOrEqual(apart.expectedDamage + 1e-9);
  },
  tree({ table, sight }) {
    expect(sight('tree')).toEqual({ verdict: 'blocker', glance: false });
    expect([table('tree').possible, table('tree', { weapon: 'sword' }).possible]).toEqual([true, true]);
  },
};

describe('at every angle', () => {
  test.each(Object.keys(ROWS))('%s', (row) => {
    expect.hasAssertions();
    for (const view of VIEWS) {
      try {
        ROWS[row](scenesIn(view));
      } catch (cause) {
        throw new Error(`Fails when seen as ${JSON.stringify(view)}`, { cause });
      }
    }
  });
});
