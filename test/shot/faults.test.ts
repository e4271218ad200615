// Faults that players of other games report, and their near relations.
import { describe, expect, test } from 'vitest';
import { polyline } from '../../src/geometry/outline.ts';
import { tableFor } from '../../src/rules/actions/aiming.ts';
import { markAt, PARTS } from '../../src/shot/mark.ts';
import { outcomeTable, pickBy } from '../../src/shot/table.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { at, box, cover, mapOf, person, ROUND, shotAt, wall } from '../draw-world.ts';
import { CRACK } from '../oracle.ts';
import { fight } from '../room.ts';

const [shooter, target] = [person('shooter', at(2, 8)), person('target', at(14, 8))];
const table = (shapes, more, mark = target, from = shooter) =>
  outcomeTable(mapOf(shapes).world, shotAt(from, mark, more));
const touched = ({ outcomes }) =>
  outcomes.flatMap(({ name, through }) => [name, ...through.map((thing) => thing.name)]);
const jambs = (x, half, name = 'wall') => [
  wall(box(x, 2, 0.2, 6 - half), { name }),
  wall(box(x, 8 + half, 0.2, 6), { name }),
];

describe('an enemy who cannot be targeted cannot shoot', () => {
  test('from behind a rock, however little of him shows', () => {
    const verdicts = new Set();
    for (let edge = 7.7; edge < 8.1; edge += 0.01) {
      for (const stance of ['standing', 'crouched']) {
        const rock = [wall(box(13, edge, 0.5, 2))];
        const enemy = { ...target, stance };
        const { possible } = table(rock, {}, enemy);
        expect(table(rock, {}, shooter, enemy).possible).toBe(possible);
        verdicts.add(`${sees(mapOf(rock).world, shooter.at, target.at)} ${possible}`);
      }
    }
    expect([...verdicts]).toEqual(['false false', 'true false', 'true true']);
  });

  test('from under a raised one that would hide him standing', () => {
    const rock = [wall(box(13, 7.79, 0.3, 2), { elevation: 1.05 })];
    const enemy = { ...target, stance: 'crouched' };
    expect(table(rock, {}, enemy).possible).toBe(false);
    expect(table(rock, {}, shooter, enemy).reason).toBe('sliver');
  });

  test('while crouched behind a low one', () => {
    const rock = [wall(box(13.2, 7, 0.3, 2), { height: 1.25 })];
    const enemy = { ...target, stance: 'crouched' };
    expect(table(rock, {}, enemy).possible).toBe(false);
    expect(table(rock, {}, shooter, enemy)).toMatchObject({ possible: false, reason: 'stand-up' });
  });
});

test('a called shot is offered only at a part that can be hit', () => {
  const offered = (shapes) => PARTS.filter((part) => table(shapes, { part }).possible);
  expect(offered([])).toEqual(['body', 'head', 'legs']);
  expect(offered([wall(box(13, 6, 0.2, 4), { height: 1.2 })])).toEqual(['body', 'head']);
  expect(offered([cover(box(13, 6, 0.2, 4), { height: 1.2 })])).toEqual(['body', 'head']);
  expect(offered([wall(box(13, 6, 0.2, 4), { elevation: 1.45 })])).toEqual(['body', 'legs']);
});

describe('no chance is shown for a shot that cannot land', () => {
  test('at a plate that plugs a gap', () => {
    expect(table(jambs(13, 0.1)).possible).toBe(true);
    expect(table([...jambs(13, 0.1), cover(box(13, 7.9, 0.2, 0.2), { height: 2 })]).reason).toBe('covered');
  });

  test.each([1, 2, 5, 20, 90])('at a thin screen that crosses the line at %i°', (degrees) => {
    const [x, y] = [5 * Math.cos((degrees * Math.PI) / 180), 5 * Math.sin((degrees * Math.PI) / 180)];
    const screen = cover(polyline([at(8 - x, 8 - y), at(8 + x, 8 + y)]), { height: 2 });
    // At the shallowest angles a strip of the body shows beyond one of its ends, and more to someone who leans.
    const seenFrom = (lean) => {
      const ends = [-1, 1].map((end) => lean + ((end * (y + CRACK) - lean) * 12) / (6 + end * x));
      return 1 - Math.max(0, Math.min(0.225, Math.max(...ends)) - Math.max(-0.225, Math.min(...ends))) / 0.45;
    };
    const showing = Math.max(seenFrom(0), 0.8 * seenFrom(-0.2), 0.8 * seenFrom(0.2));
    expect(table([screen]).hit ?? 0).toBeCloseTo(showing * table([]).hit, 3);
  });

  test('through a hairline between two plates', () => {
    const plates = [
      cover(box(9, 6, 0.1, 1.99996), { height: 2 }),
      cover(box(9, 8.00004, 0.1, 2), { height: 2.1 }),
    ];
    expect(table(plates).reason).toBe('covered');
    const stacked = [cover(box(9, 6, 0.1, 4)), cover(box(9, 6, 0.1, 4), { elevation: 1.00009 })];
    expect(table(stacked).reason).toBe('covered');
  });
});

test('a result at 0% is not in the table, so no roll can pick it', () => {
  const behindCrate = table([
    cover(box(12.6, 7, 0.6, 2), { soak: 14, deflection: 1 }),
    cover(box(6, 7, 0.6, 2), { cover: 0 }),
  ]);
  expect(behindCrate.outcomes.filter(({ chance, through }) => !(chance > 0) || through.length > 0)).toEqual(
    [],
  );
  expect(pickBy(behindCrate.outcomes, ({ chance }) => chance, 0)).toBe(behindCrate.outcomes[0]);
  expect(pickBy(behindCrate.outcomes, ({ chance }) => chance, 1 - Number.EPSILON)).toBe(
    behindCrate.outcomes.at(-1),
  );

  const room = fight('A...&&.b', { A: { weapon: 'pistol' } });
  expect(room.refusal({ type: 'attack', unit: 'A', target: 'b' })).toEqual({
    reason: 'covered',
    by: 'boards',
  });
});

describe('nothing behind a wall is damaged', () => {
  const crate = (outline, height) => cover(outline, { name: 'crate', soak: 14, height });

  test('by a miss', () => {
    const behind = [crate(box(16, 6, 0.5, 1.5), 2)];
    const more = { spread: 0.04, bystanders: [person('bystander', at(16, 8.5))] };
    expect(touched(table(behind, more))).toEqual(expect.arrayContaining(['crate', 'bystander']));
    const sheltered = table([...behind, wall(polyline([at(15, -4), at(15, 20)]), { height: 4 })], more);
    expect(new Set(touched(sheltered))).toEqual(new Set(['target', 'wall', 'ground']));
  });

  test('by a miss that has already struck a frame', () => {
    const { outcomes } = table([...jambs(6, 0.22, 'frame'), crate(box(12.6, 7, 0.6, 2), 1)], {
      spread: 0.04,
    });
    expect(outcomes.filter(({ name }) => name === 'frame').map(({ through }) => through)).toEqual([[], []]);
  });

  test.each([
    ['a narrow window', [...jambs(12, 0.1), wall(box(12, 7.9, 0.2, 0.2), { height: 1.14 })]],
    [
      'a low wall of two heights',
      [wall(box(12, 6, 0.2, 2.05), { height: 1.14 }), wall(box(12, 8.05, 0.2, 2), { height: 1.2 })],
    ],
  ])('under %s', (_, walls) => {
    const bystanders = [person('friend', at(12.7, 8), 'crouched')];
    const names = touched(table([...walls, crate(box(13.3, 7, 0.2, 2), 0.8)], { bystanders }));
    expect(names).toContain('target');
    expect(names.filter((name) => name === 'friend' || name === 'crate')).toEqual([]);
  });
});

test('misses through a window strike its frame', () => {
  const window = [
    ...jambs(12, 0.5, 'jamb'),
    wall(box(12, 7.5, 0.2, 1), { name: 'sill', height: 0.9 }),
    wall(box(12, 7.5, 0.2, 1), { name: 'lintel', elevation: 2, height: 1 }),
  ];
  const { line, outcomes } = table(window, { spread: 0.04 });
  expect(line).toBe('clear');
  expect(outcomes.filter(({ end }) => end === 'stray').map(({ name }) => name)).toEqual(
    expect.arrayContaining(['jamb', 'sill', 'lintel']),
  );
});

test('a shot at the ground never finds someone round a corner', () => {
  const { world } = mapOf([wall(box(8, 8, 4, 6))]);
  const lurker = person('lurker', at(12.4, 8.5));
  let allowed = 0;
  for (let x = 11.5; x < 13.5; x += 0.1) {
    for (let y = 7.2; y < 9; y += 0.1) {
      const shot = { ...shotAt(shooter, target), mark: markAt(at(x, y)), bystanders: [lurker] };
      const { possible, crossfire = [] } = outcomeTable(world, shot);
      expect(crossfire).toEqual([]);
      if (possible) allowed++;
    }
  }
  expect(allowed).toBeGreaterThan(100);
});

test("a shot at one's own feet has a whole table", () => {
  const { world } = mapOf([wall(box(1, 7, 2, 2), { elevation: 2 })]);
  const { outcomes } = outcomeTable(world, { ...shotAt(shooter, target), mark: markAt(shooter.at) });
  expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
});

test.each([0, 0.00009])('no shot passes where two walls meet at a corner, %f m apart', (crack) => {
  const { world } = mapOf([wall(box(5, 8 + crack, 3, 3)), wall(box(8, 5, 3, 3))]);
  for (const [x, y] of [
    [4, 4],
    [2, 2],
    [4, 2],
    [1, 4],
  ]) {
    const shot = shotAt(person('a', at(8 - x, 8 - y)), person('b', at(8 + x, 8 + y)), {
      round: { ...ROUND, damage: 999 },
    });
    expect(outcomeTable(world, shot)).toMatchObject({ possible: false, reason: 'no-sight', line: 'blocked' });
  }
});

test('the preview from a spot is what you get on arriving there', () => {
  const drawing = `
    ..........
    A..#...=.b
    ...#.C....
    ......%...`;
  for (const [x, y] of [
    [1.37, 0.41],
    [2.5, 0.5],
    [1.9, 3.55],
    [3.1, 3.52],
  ]) {
    const room = fight(drawing);
    const preview = tableFor(room.stage, room.state, { ...room.unit('A'), at: { x, y } }, room.unit('b'));
    room.move('A', x, y);
    expect(tableFor(room.stage, room.state, room.unit('A'), room.unit('b')).outcomes).toEqual(
      preview.outcomes,
    );
    room.do({ type: 'attack', unit: 'A', target: 'b' });
    expect(room.happened('fired')[0].impact.hit).toBe(preview.hit);
  }
});
