// Rooms on maps drawn in ASCII, with the AI on the tests' own thread.
import { Scenario } from '../../src/adventure/scenario.ts';
import { decide } from '../../src/ai/decide.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { ReceivedFight } from '../../src/online/client/received-fight.ts';
import { Match } from '../../src/online/server/match.ts';
import { routeFor } from '../../src/rules/actions/routes.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { levelOf } from '../room.ts';

const DRAWINGS = {
  field: `
    .A......a.
    .B..=...b.
    .C......c.
    .D......d.`,
  // Neither side can see or hear the other.
  apart: `
    .A.....#.....a.
    .B.....#.....b.
    .C.....#.....c.
    .D.....#.....d.`,
  house: `
    .A.....#.......#.......#.....a.
    .B..=..#...=...#..=....#..=..b.
    .C.....#.......+.......+.....c.
    .D.....#..###..#...#...#.....d.
    ####.###....#..#...#...###.####
    ..........=.#......#.=.........
    ...=...#....#..#...#...#...=...`,
};

export const MAPS = Object.fromEntries(
  Object.entries(DRAWINGS).map(([name, drawing]) => [
    name,
    new Scenario(name, new Map([[name, levelOf(drawing, {}, BASE_CONTENT)]])),
  ]),
);

const stages = new WeakMap();

function stageOf(level) {
  if (!stages.has(level)) stages.set(level, new Stage(level));
  return stages.get(level);
}

export const SERVICES = {
  maps: Object.keys(MAPS).map((name) => ({ name })),
  isFight: async (name) => Object.hasOwn(MAPS, name),
  mapFor: async (file) => ({ file }),
  load: async ({ file }) => MAPS[file],
  decide: async (level, known, briefing) => decide(stageOf(level), known, { ...briefing, level: 'rookie' }),
  forget() {},
  log: console.error,
};

/** What a fight's messages have come to, for a `Player` or a `RoomClient`. */
export function latest({ fight }) {
  const { adventure, step } = fight.results.at(-1);
  return { state: adventure.state, step, stage: MAPS[fight.setup.file].stage(fight.setup.file) };
}

export function moveTo(player, unit, x, y) {
  const { stage, state } = latest(player);
  const mover = state.units.find(({ name }) => name === unit);
  return { type: 'move', unit, route: routeFor(stage, state, mover, { x, y }) };
}

export function aiCommand(player, level = 'rookie', units?: string[]) {
  const { stage, state } = latest(player);
  return decide(stage, state, { level, only: units }).command;
}

let joins = 0;

/** Someone in a match, with no network between. */
export class Player {
  messages = [];

  constructor(match, options = {}) {
    this.match = match;
    this.seat = match.join(this, { name: '', token: `token-${++joins}`, opened: joins, ...options });
  }

  send(sent) {
    const message = JSON.parse(JSON.stringify(sent));
    this.messages.push(message);
    if (message.type === 'fight') this.fight = new ReceivedFight(message);
    if (message.type === 'update') this.fight.update(message);
  }

  close(reason) {
    this.closed = reason;
  }

  last(type) {
    return this.messages.findLast((message) => message.type === type);
  }

  get state() {
    return latest(this).state;
  }

  ask(request) {
    this.match.receive(this.seat, this, request);
  }

  /** Gives the reason, if it is refused. */
  command(command, step = latest(this).step) {
    this.ask({ type: 'command', command, step });
    return this.last('answer').refusal?.reason;
  }

  drop() {
    this.match.drop(this.seat, this);
  }
}

/** Lets all that waits on a promise go on. */
export function settled() {
  return new Promise((resolve) => setImmediate(resolve));
}

export function openMatch(settings, onClose = () => {}, services = SERVICES) {
  return Match.open(
    { settings: { mode: 'versus', map: 'field', clock: 0, clauses: [], ...settings }, seats: [] },
    services,
    onClose,
  );
}

export async function startMatch(settings, count = 2, ...rest) {
  const match = await openMatch(settings, ...rest);
  const players = Array.from({ length: count }, () => new Player(match));
  for (const player of players) player.ask({ type: 'ready', ready: true });
  await settled();
  return players;
}

/** The players again, in their room as it is read from what would be stored now. `edit` may change that. */
export async function reopened(players, edit = () => {}, onClose = () => {}, services = SERVICES) {
  const record = JSON.parse(JSON.stringify(players[0].match.record));
  players[0].match.close();
  edit(record);
  const match = await Match.open(record, services, onClose);
  return players.map(({ seat }) => new Player(match, { token: seat.token }));
}

/** For `reopened`, before any command. */
export function withSeed(seed) {
  return ({ fight }) => Object.assign(fight, { seed, progress: undefined });
}

/** A versus fight between two of the AI's players on known dice, which a new room never has. */
export async function playOut(map, seed, level) {
  const sides = await reopened(await startMatch({ map }), withSeed(seed));
  while (!sides[0].last('end')) {
    const mover = sides.find(({ state }) => state.turn === state.side);
    if (mover.command(aiCommand(mover, level))) mover.command({ type: 'end-turn' });
  }
  return sides;
}
