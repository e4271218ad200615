import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { checkDice } from '../../src/online/fairness.ts';
import { scenarioWith } from '../../src/online/fight-setup.ts';
import { requestIn } from '../../src/online/requests.ts';
import { ONLINE_LIMITS } from '../../src/online/limits.ts';
import {
  MAPS,
  Player,
  SERVICES,
  latest,
  openMatch,
  playOut,
  reopened,
  settled,
  startMatch,
} from './rooms.ts';

const END = { type: 'end-turn' };
const READY = { type: 'ready', ready: true };
const CONCEDE = { type: 'concede', concedes: true };
const crouch = (unit) => ({ type: 'stance', unit, stance: 'crouched' });
const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);
const seats = (player, field) => player.last('room').seats.map((seat) => seat[field]);
const turn = ({ state }) => `${state.round} ${state.turn}`;

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => vi.useRealTimers().restoreAllMocks());

test('only the host picks the fight, and a change asks everyone to be ready again', async () => {
  const match = await openMatch();
  const [host, guest] = [new Player(match), new Player(match, { name: ' <b>Bo\u202E\n' })];
  expect(seats(host, 'name')).toEqual(['', '<b>Bo']);
  expect(() => new Player(match)).toThrow('full');
  guest.ask(READY);
  const settings = { mode: 'versus', map: 'house', clock: 60, clauses: ['Banker'] };
  guest.ask({ type: 'settings', changes: settings });
  host.ask({ type: 'settings', changes: { map: '../secrets' } });
  expect(guest.last('room')).toMatchObject({ settings: { map: 'field' }, seats: [{}, { ready: true }] });
  host.ask({ type: 'settings', changes: settings });
  expect(guest.last('room')).toMatchObject({ settings, seats: [{}, { ready: false }] });
});

test.each([
  ['versus', ['party', 'enemy']],
  ['co-op', ['party']],
])("in %s the host's clauses hold for the %j, also once the room has been stored", async (mode, sides) => {
  const clauses = ['Banker', 'Hot lead'];
  const players = await startMatch({ mode, clauses });
  const held = sides.flatMap((side) => clauses.map((name) => ({ side, name })));
  for (const { state } of [...players, ...(await reopened(players))])
    expect(state.clauses).toMatchObject(held);
});

test.each([
  [['Banker', 'Hot lead'], true],
  [['Banker', 'Banker'], false],
  [['Ceiling'], false],
  [['No such thing'], false],
  [['Banker', 'Hot lead', 'Outsider', 'Each way', 'Windfall', 'All in'], false],
])('the clauses %j can be asked for: %s', (clauses, isFit) => {
  const bytes = new TextEncoder().encode(JSON.stringify({ type: 'settings', changes: { clauses } }));
  expect(requestIn(bytes) !== undefined).toBe(isFit);
});

test('opponents carry the same rounds', async () => {
  const players = await startMatch({});
  const rounds = players.map(({ state }) =>
    state.units.filter(({ side }) => side === state.side).map(({ bag }) => bag.ball),
  );
  expect(rounds).toEqual([0, 1].map(() => Array(4).fill(BASE_CONTENT.ammo.ball.carried)));
});

test('each player fights with the squad that they picked, which an opponent does not see beforehand', async () => {
  const match = await openMatch();
  const [host, guest] = [new Player(match), new Player(match)];
  const squad = ['wizard', 'wizard', 'blade', 'wizard'];
  squad.forEach((kind, place) => guest.ask({ type: 'squad', place, kind }));
  expect(seats(host, 'squad')[1]).toEqual([]);
  for (const player of [host, guest]) player.ask(READY);
  await settled();
  expect(guest.state.units.filter(({ side }) => side === 'enemy').map(({ kind }) => kind)).toEqual(squad);
  expect(guest.command(END)).toBe('not-your-turn');
  expect(host.command(crouch('Cutter'))).toBe('not-your-unit');
  expect(() => new Player(match)).toThrow('begun');
});

test.each([
  [
    2,
    [
      ['Mara', 'Tam'],
      ['Bram', 'Ivo'],
    ],
  ],
  [3, [['Mara', 'Tam'], ['Bram'], ['Ivo']]],
  [4, [['Mara'], ['Tam'], ['Bram'], ['Ivo']]],
])('%i allies share the party, and the AI moves when the last has ended the turn', async (count, units) => {
  const players = await startMatch({ mode: 'co-op', map: 'apart' }, count);
  expect(seats(players[0], 'units')).toEqual(units);
  for (const player of players) {
    expect(turn(player)).toBe('1 party');
    player.command(END);
  }
  expect(turn(players[0])).toBe('1 enemy');
  await settled();
  expect(players.map(turn)).toEqual(players.map(() => '2 party'));
});

test('allies act in any order, but only with their own units and on what they have been shown', async () => {
  const [one, two] = await startMatch({ mode: 'co-op', map: 'apart' });
  const { step } = latest(one);
  expect(two.command(crouch('Bram'))).toBeUndefined();
  expect(one.command(crouch('Mara'), step)).toBe('out-of-date');
  expect(one.command(crouch('Ivo'))).toBe('not-your-unit');
  expect(one.command({ type: 'undo' })).toBe('not-your-unit');
  expect(one.command(END, step)).toBeUndefined();
  expect(seats(two, 'toMove')).toEqual([false, true]);
  expect(one.command(crouch('Mara'))).toBeUndefined();
  two.command(END);
  expect([turn(two), seats(two, 'toMove')]).toEqual(['1 party', [true, false]]);
});

test.each([
  ['co-op', { type: 'ping', seat: 1, at: { x: 2, y: 3 } }],
  ['versus', undefined],
])('in %s, a ping goes to allies alone', async (mode, heard) => {
  const [one, two] = await startMatch({ mode });
  one.ask({ type: 'ping', at: { x: 2, y: 3 } });
  expect(two.last('ping')).toEqual(heard);
});

test('the clock ends a turn, is not put back by commands or a reload, and waits while nobody is there', async () => {
  const [one, two] = await startMatch({ clock: 60 });
  wait(40);
  one.command(crouch('Mara'));
  one.drop();
  const back = new Player(one.match, { token: one.seat.token });
  expect(back.last('room').timeLeft).toBe(20_000);
  wait(20);
  expect([turn(back), two.last('room').timeLeft]).toEqual(['1 enemy', 60_000]);
  for (const player of [back, two]) player.drop();
  wait(200);
  expect(turn(new Player(one.match, { token: one.seat.token }))).toBe('1 enemy');
});

test('a seat is taken only with its token, and moves to the latest tab', async () => {
  const [one] = await startMatch();
  const { match, seat } = one;
  const tab = (opened) => new Player(match, { token: seat.token, opened });
  expect(() => new Player(match, { token: 'guess' })).toThrow('begun');
  const second = tab(1e9);
  one.drop();
  one.ask({ type: 'command', command: END, step: 0 });
  expect([one.closed, turn(second), seats(second, 'status')]).toEqual([
    'replaced',
    '1 party',
    ['here', 'here'],
  ]);
  // The first tab was cut off and never heard, and the second connects again before it is missed.
  expect(() => tab(1)).toThrow('replaced');
  expect([tab(1e9).seat, second.closed]).toEqual([seat, 'reconnect']);
});

test("the host's second tab takes her own seat, and leaves her friend's free", async () => {
  const match = await openMatch();
  const host = new Player(match);
  expect(seats(new Player(match, { token: host.seat.token }), 'id')).toEqual([1]);
  expect(seats(new Player(match), 'status')).toEqual(['here', 'here']);
});

test("a newcomer in a freed seat is not shown its last holder's fight", async () => {
  const [one, two] = await playOut('field', 'a seed');
  two.ask({ type: 'leave' });
  expect(one.last('room').departed).toEqual({ id: 2, name: '', wasHost: false });
  const [host, newcomer] = await reopened([one, new Player(one.match)]);
  expect([newcomer.seat.id, newcomer.last('fight'), newcomer.last('end')]).toEqual([2, undefined, undefined]);
  expect([host.last('end').replay.entries.length > 0, host.last('room').departed]).toEqual([true, undefined]);
});

test.each(['', '   ', '\u200b', '\u3164\u2800', '\u0301\u200d', '\ufeff\u00a0\u2060'])(
  'the name %j, which shows nothing, is no name',
  async (name) => {
    const player = new Player(await openMatch(), { name });
    expect(seats(player, 'name')).toEqual(['']);
    player.ask({ type: 'name', name: `${name}é` });
    expect(seats(player, 'name')[0]).toContain('é');
    player.ask({ type: 'name', name });
    expect(seats(player, 'name')).toEqual(['']);
  },
);

test("a player can concede in the other's turn, and the dice are still checked", async () => {
  const [one, two] = await startMatch();
  one.command({ type: 'attack', unit: 'Mara', target: 'Cutter' });
  two.ask(CONCEDE);
  for (const player of [one, two]) {
    const { replay, conceded } = player.last('end');
    const scenario = scenarioWith(MAPS.field, player.fight.setup);
    expect([player.state.phase, conceded, player.last('room').fighting]).toEqual(['won', 'enemy', false]);
    expect(checkDice(scenario, replay, player.fight.notes, conceded).rolls).toBeGreaterThan(0);
    expect(checkDice(scenario, replay, player.fight.notes, 'party')).toEqual({ fault: 'rolls' });
  }
  const again = await reopened([one, two]);
  expect([again[0].state.phase, again[0].command(END)]).toEqual(['won', 'game-over']);
  for (const player of again) player.ask(READY);
  await settled();
  expect(again[0].last('room').fighting).toBe(true);
});

test('allies concede when all agree whose seats the AI does not play', async () => {
  const [one, two, three] = await startMatch({ mode: 'co-op' }, 3);
  one.ask(CONCEDE);
  one.ask({ type: 'concede', concedes: false });
  two.ask(CONCEDE);
  expect([one.state.phase, seats(one, 'concedes')]).toEqual(['combat', [false, true, false]]);
  one.ask(CONCEDE);
  three.drop();
  wait(10 * ONLINE_LIMITS.away);
  expect([one.state.phase, seats(one, 'status')]).toEqual(['combat', ['here', 'here', 'gone']]);
  one.ask({ type: 'dismiss', seat: three.seat.id });
  expect([one.state.phase, two.last('end').conceded]).toEqual(['lost', 'party']);
});

test('the seat of someone who stays away can be handed to the AI, until they come back', async () => {
  const [one, two] = await startMatch({ map: 'apart' });
  const dismiss = () => one.ask({ type: 'dismiss', seat: two.seat.id });
  one.command(END);
  two.drop();
  dismiss();
  expect(seats(one, 'status')).toEqual(['here', 'away']);
  wait(ONLINE_LIMITS.away);
  dismiss();
  await settled();
  expect([turn(one), seats(one, 'status')]).toEqual(['2 party', ['here', 'ai']]);
  const back = new Player(one.match, { token: two.seat.token });
  one.command(END);
  await settled();
  expect([turn(back), seats(one, 'status')]).toEqual(['2 enemy', ['here', 'here']]);
});

test("in an ally's seat, the AI plays that ally's units and no others", async () => {
  const [one, two] = await startMatch({ mode: 'co-op' });
  two.ask({ type: 'leave' });
  one.ask({ type: 'dismiss', seat: two.seat.id });
  await settled();
  const hasActed = one.state.units.filter(({ side }) => side === 'party').map(({ ap, maxAp }) => ap < maxAp);
  expect([turn(one), hasActed, seats(one, 'toMove')]).toEqual([
    '1 party',
    [false, false, true, true],
    [true, false],
  ]);
});

test('a rematch needs both players, and has new dice and the sides changed', async () => {
  const [one, two] = await playOut('field', 'a seed');
  const first = one.last('fight');
  one.ask(READY);
  await settled();
  expect(one.last('room').fighting).toBe(false);
  two.ask(READY);
  await settled();
  expect([one.state.side, two.state.side, turn(one)]).toEqual(['enemy', 'party', '1 party']);
  expect(one.last('fight').hash).not.toBe(first.hash);
});

test('with nobody there the clock waits, and goes on from where it was', async () => {
  const [one, two] = await startMatch({ clock: 60 });
  wait(20);
  for (const player of [one, two]) player.drop();
  wait(100);
  const back = new Player(one.match, { token: one.seat.token });
  expect(back.last('room').timeLeft).toBe(40_000);
  wait(40);
  expect([turn(back), back.last('room').timeLeft]).toEqual(['1 enemy', 60_000]);
});

test('a lobby that everyone has left closes at once', async () => {
  const closed = vi.fn<() => void>();
  new Player(await openMatch({}, closed)).ask({ type: 'leave' });
  expect(closed).toHaveBeenCalledWith('left', true);
});

test('an idle room closes, and an empty lobby sooner, but a fight stays stored', async () => {
  const [lobby, fight] = [vi.fn<() => void>(), vi.fn<() => void>()];
  await openMatch({}, lobby);
  const [one] = await startMatch({ clock: 300 }, 2, fight);
  wait(ONLINE_LIMITS.emptyLobby);
  expect(lobby).toHaveBeenCalledWith('idle', true);
  one.ask({ type: 'name', name: 'Al' });
  wait(ONLINE_LIMITS.idle - 1);
  expect(fight).not.toHaveBeenCalled();
  wait(1);
  expect(fight).toHaveBeenCalledWith('idle', false);
});

test.each([
  [3, true],
  [2, false],
])(
  'with a limit of %i commands, a fight of three goes on to its end; it has a replay: %s',
  async (limit, hasReplay) => {
    const closed = vi.fn<() => void>();
    const [one] = await startMatch({}, 2, closed);
    vi.spyOn(ONLINE_LIMITS, 'commands', 'get').mockReturnValue(limit);
    for (const unit of ['Mara', 'Tam', 'Bram']) one.command(crouch(unit));
    expect(one.state.units.filter(({ stance }) => stance === 'crouched')).toHaveLength(3);
    one.ask({ type: 'concede', concedes: true });
    expect([closed.mock.calls, one.last('end').replay !== undefined]).toEqual([[], hasReplay]);
  },
);

test('a fault in the AI closes its room', async () => {
  const [closed, logged] = [vi.fn<() => void>(), vi.fn<() => void>()];
  const players = await startMatch({ mode: 'co-op' }, 2, closed, {
    ...SERVICES,
    log: logged,
    decide: () => Promise.reject(new Error('broken')),
  });
  for (const player of players) player.command(END);
  await settled();
  expect([closed.mock.calls, logged.mock.calls.length]).toEqual([[['failed', false]], 1]);
});
