import { describe, expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { oddsFor } from '../../src/rules/actions/aiming.ts';
import { QUIET_TURNS } from '../../src/rules/actions/contact.ts';
import { ambush, decisionIn, playRounds, playTurn, set } from './turn.ts';

const chanceOn = (room, from, to) =>
  oddsFor(room.stage, room.state, { ...room.unit(from), stance: 'standing' }, room.unit(to)).hit ?? 0;
const crouched = { stance: 'crouched' };
const shotsIn = (room) => room.happened('fired').map(({ impact }) => impact);
const rifle = (loaded, ammo = 'ball') => ({ weapon: { item: 'rifle', ammo, loaded } });

describe.each(['veteran', 'elite'])('%s', (level) => {
  test('shoots, then takes cover', () => {
    const room = ambush(`
      ..................
      ..............$...
      .A............$...
      ..............$...
      ................a.`).edit('A', { health: 200 });
    const before = chanceOn(room, 'A', 'a');
    expect(playTurn(room, level)).toContain('attack A');
    expect(chanceOn(room, 'A', 'a')).toBeLessThan(before / 4);
  });

  test.each([
    ['marked', 2, true],
    ['hobbled', 2, true],
    ['bleeding', 4, true],
    ['bleeding', 3, false],
  ])('finishes off someone who is %s with %i health, unless that will: %s', (name, health, shoots) => {
    const room = set(ambush('.A.......a.'), 'A', { health, statuses: [{ name, turns: 3 }] });
    expect(playTurn(room, level).includes('attack A')).toBe(shoots);
  });

  test('stands to shoot over a low wall, and crouches again', () => {
    const room = ambush(
      `
      ............_..
      .A.........._a.
      ............_..`,
      { a: crouched },
    ).edit('A', { health: 200 });
    const commands = playTurn(room, level).filter((command) => command !== 'move');
    expect(commands).toEqual(['standing', 'attack A', 'crouched']);
  });

  test('flanks someone who crouches behind a low wall', () => {
    const room = ambush(
      `
      ..........
      ..........
      ..........
      ..A_......
      ..._......
      ..._...a..`,
      // An elite leaves its cover only for someone who cannot answer.
      { A: { ...crouched, ap: level === 'elite' ? 0 : 10 }, a: { kind: 'gunhand', health: 150 } },
    );
    expect(chanceOn(room, 'a', 'A')).toBeLessThan(0.1);
    expect(decisionIn(room, level).thinking.purpose).toBe('flank');
    playTurn(room, level);
    expect(shotsIn(room)[0].hit).toBeGreaterThan(0.5);
  });

  test('shoots twice from close by, and aims from afar', () => {
    const near = ambush('.A....a.', { a: { weapon: 'bow', ammo: 'arrow' } });
    expect(playTurn(near, level).filter((command) => command === 'attack A')).toHaveLength(2);
    const far = ambush(`.A${'~'.repeat(24)}a.`).edit('a', crouched);
    expect(decisionIn(far, level).command).toMatchObject({ type: 'attack', aim: 3 });
  });

  test('gathers its fire on the wounded, though another is nearer', () => {
    const room = ambush(`
      ....A......a.
      .............
      ..B..........`);
    set(room, 'A', { health: 60 });
    set(room, 'B', { health: 15 });
    expect(playTurn(room, level).find((command) => command.startsWith('attack'))).toBe('attack B');
  });

  test('shoots through boards with rounds that pierce them, and not with those that cannot', () => {
    const boards = `
      ..&~~~~~.
      .A&~~~~~a
      ..&~~~~~.`;
    expect(playTurn(ambush(boards, { a: { ammo: 'jacketed' } }), level)).toContain('attack A');
    expect(playTurn(ambush(boards, { a: { ammo: 'hollow' } }), level)).not.toContain('attack A');
  });

  test('steps aside rather than shoot past a friend', () => {
    const room = ambush(`
      .............
      .A.....b...a.
      .............`).edit('b', { ap: 0 });
    playTurn(room, level);
    const [shot] = room.happened('fired');
    expect(shot.impact.target).toBe('A');
    expect(Math.abs(shot.impact.flight.from.y - 1.5)).toBeGreaterThan(0.4);
  });

  test("gets out of a friend's line of fire", () => {
    const room = ambush(`
      ..~..........
      .A~....b...a.
      ..~..........`)
      .edit('a', { ap: 0 })
      .edit('b', { ap: 2 });
    playTurn(room, level);
    expect(oddsFor(room.stage, room.state, room.unit('a'), room.unit('A')).hitList).toEqual([]);
  });

  test('goes on overwatch against someone who has ducked, and fires when they stand', () => {
    const room = ambush(
      `
      .._~~~~~~~..
      .A_~~~~~~~a.
      .._~~~~~~~..`,
      { A: { ...crouched, weapon: 'pistol' } },
    );
    expect(playTurn(room, level).at(-1)).toBe('overwatch');
    room.do({ type: 'end-turn' });
    room.do({ type: 'stance', unit: 'A', stance: 'standing' });
    expect(room.happened('fired')).toMatchObject([{ unit: 'a', reaction: true }]);
  });

  test('reloads an empty gun before shooting, and a low one in a lull', () => {
    const empty = ambush('.A......a.').edit('a', rifle(0));
    expect(
      playTurn(empty, level)
        .filter((command) => /reload|attack/.test(command))
        .slice(0, 2),
    ).toEqual(['reload', 'attack A']);
    expect(playTurn(ambush('.A.#.a.').edit('a', rifle(1)), level)).toContain('reload');
  });

  test('opens a door to get at the party', () => {
    const room = ambush(`
      .....#.....
      .A...#.....
      .....+...a.
      .....#.....`);
    playRounds(room, 4, () => shotsIn(room).length > 0, level);
    expect(room.happened('door')).toMatchObject([{ unit: 'a', open: true }]);
    expect(shotsIn(room)).not.toEqual([]);
  });

  test('falls back when hurt, from a fight that it takes when whole', () => {
    const scene = () =>
      set(
        ambush(`
        ...................
        .A.........a.......
        ...................
        ...................
        ..............#....
        ..............#....
        ..............#....
        ..............#...b`).edit('b', { ap: 0 }),
        'A',
        { health: 100, weapon: { item: 'pistol', ammo: 'ball', loaded: 6 }, sidearm: undefined },
      );
    expect(playTurn(scene().edit('a', { health: 80, maxHealth: 80 }), level).join()).toContain('attack');
    const room = scene().edit('a', { health: 6 });
    expect(decisionIn(room, level).thinking.purpose).toBe('fall-back');

    playTurn(room, level);
    expect(chanceOn(room, 'A', 'a')).toBe(0);
  });

  const corridors = `
    ....................
    ....................
    ..A..#######..#####.
    .....#..............
    .....#...........a..`;

  test('searches where it last saw the party, not where the party is', () => {
    const room = ambush(corridors);
    room.edit('A', { at: { x: 0.5, y: 4.5 } });
    const { thinking } = decisionIn(room, level);
    expect(thinking.purpose).toBe('search');
    playRounds(room, 5, () => shotsIn(room).length > 0, level);
    expect(shotsIn(room)[0].target).toBe('A');
  });

  test('finds a party that has slipped on from there, before the guards give up', () => {
    const room = ambush(`
      ......#.......#......
      ......#..............
      ......#..A....#......
      ..............#....a.
      ......#.......#......`).edit('A', { at: { x: 4.5, y: 0.5 } });
    room.state = { ...room.state, pitched: false };
    playRounds(room, QUIET_TURNS + 1, () => shotsIn(room).length > 0, level);
    expect(room.happened('combat-ended')).toEqual([]);
    expect(shotsIn(room)).not.toEqual([]);
  });

  test('presses a party that waits out of sight on overwatch', () => {
    const room = ambush(`
      .....#...............
      .A...#.........=...a.
      .B...#.............b.
      ...............=...c.
      .....#...............`);
    room.state = { ...room.state, turn: 'party' };
    for (const unit of ['A', 'B']) room.do({ type: 'overwatch', unit });
    room.state = { ...room.state, pitched: false, turn: 'enemy' };
    playRounds(room, 8, () => shotsIn(room).some(({ target }) => /[AB]/.test(target)), level);
    expect(room.happened('combat-ended')).toEqual([]);
    expect(shotsIn(room).some(({ target }) => /[AB]/.test(target))).toBe(true);
  });

  test('a beast charges from where a marksman keeps its distance', () => {
    const field = (kind) => {
      const room = ambush(`.A${'.'.repeat(12)}a.`, { a: { kind } });
      playTurn(room, level);
      return distance(room.unit('a').at, room.unit('A').at);
    };
    expect(field('beast')).toBeLessThan(2);
    expect(field('marksman')).toBeGreaterThan(10);
  });

  test('with nobody to get at, it settles and does not pace', () => {
    const room = ambush(`
      ...#........
      .A.#....=.a.
      ...#........`);
    playRounds(room, 20, undefined, level);
    room.events = [];
    playRounds(room, 5, undefined, level);
    expect(room.happened('moved')).toEqual([]);
  });
});
