// Rooms drawn in ASCII, one character to a metre, and a game to give commands to.
import { BASE_CONTENT } from '../src/content/base.ts';
import { resistanceOf } from '../src/content/content.ts';
import { mergePack } from '../src/content/merge.ts';
import { rectangle } from '../src/geometry/outline.ts';
import { apply } from '../src/rules/apply.ts';
import { routeFor } from '../src/rules/actions/routes.ts';
import { Stage } from '../src/rules/state/stage.ts';
import { startPitchedFight } from '../src/rules/start.ts';
import { WALL } from './wall.ts';
import { startGame } from './start-game.ts';

export const MATERIALS = Object.fromEntries(
  Object.entries(BASE_CONTENT.materials).map(([name, record]) => [name, resistanceOf(record)]),
);

/** The game's own records, with a pack laid over them. */
export function contentWith(pack) {
  const { records, errors } = mergePack(BASE_CONTENT, pack);
  if (errors.length > 0) throw new Error(JSON.stringify(errors));
  return { ...records, images: {} };
}

/** For scenes about what a burst does, and not about where it lands. */
export const SURE_BLAST = { blast: { scatter: 0, radius: 2.5 } };

/** Scenes are drawn with riflemen, who here have no ability or thrown thing that would get in the way of a test. */
const PLAIN = contentWith({
  abilities: SURE_BLAST,
  kinds: { rifleman: { abilities: ['medkit'], kit: { jacketed: 8, hollow: 8, medkit: 1 } } },
});

const cover = (name, material, height) => ({
  ...MATERIALS[material],
  kind: 'cover',
  name,
  material,
  elevation: 0,
  height,
});

/** `inset` shrinks a shape inside its square. Capital letters are the party, and small ones the enemy. */
const LEGEND = {
  '#': [WALL],
  '+': [{ ...WALL, name: 'door', door: true }],
  _: [{ ...WALL, name: 'low wall', height: 1.1 }],
  '*': [{ ...WALL, name: 'tree', inset: 0.4 }],
  '@': [{ ...WALL, name: 'column', inset: 0.1 }],
  '~': [{ ...WALL, name: 'water', kind: 'blocker', height: 0 }],
  '=': [{ ...cover('crate', 'wood', 1), inset: 0.1 }],
  '!': [{ ...cover('keg', 'powder', 0.9), inset: 0.2 }],
  '&': [cover('boards', 'wood', 2)],
  '%': [cover('hedge', 'hedge', 1.9)],
  $: [cover('sandbags', 'sandbag', 1)],
  '|': [
    { ...WALL, name: 'sill', height: 0.9 },
    { ...cover('glass', 'glass', 1.1), elevation: 0.9 },
    { ...WALL, name: 'lintel', elevation: 2, height: 1 },
  ],
};

/** `units` adds to the placement of each letter: `{ a: { weapon: 'bow' } }`. */
export function levelOf(drawing, units = {}, content = PLAIN) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const level = {
    bounds: { left: 0, top: 0, right: rows[0].length, bottom: rows.length },
    shapes: [],
    doors: [],
    units: [],
    content,
  };
  rows.forEach((row, y) =>
    row.split('').forEach((mark, x) => {
      for (const { inset = 0, door, ...shape } of LEGEND[mark] ?? []) {
        const id = level.shapes.length;
        const outline = rectangle({
          left: x + inset,
          top: y + inset,
          right: x + 1 - inset,
          bottom: y + 1 - inset,
        });
        level.shapes.push({ ...shape, id, outline });
        if (door) level.doors.push({ shape: id, open: false });
      }
      if (!/[a-z]/i.test(mark)) return;
      const side = mark === mark.toUpperCase() ? 'party' : 'enemy';
      const at = { x: x + 0.5, y: y + 0.5 };
      level.units.push({
        name: mark,
        side,
        kind: 'rifleman',
        at,
        ammo: 'ball',
        skill: 50,
        stance: 'standing',
        wait: 0,
        ...units[mark],
      });
    }),
  );
  level.units.sort((a, b) => (a.name < b.name ? -1 : 1));
  return level;
}

export class Room {
  events = [];

  constructor(stage, state) {
    this.stage = stage;
    this.state = state;
  }

  unit(name) {
    return this.state.units.find((unit) => unit.name === name);
  }

  /** Sets a scene that would take long to play into. */
  edit(name, changes) {
    this.state = {
      ...this.state,
      units: this.state.units.map((unit) => (unit.name === name ? { ...unit, ...changes } : unit)),
    };
    return this;
  }

  /** Carries out a command that must be legal, and gives its events. */
  do(command, sender = this.state.turn) {
    const result = apply(this.stage, this.state, command, sender);
    if ('reason' in result)
      throw new Error(`${JSON.stringify(command)} was refused: ${JSON.stringify(result)}`);
    this.state = result.state;
    this.events.push(...result.events.map((recorded) => recorded.event));
    return result.events;
  }

  refusal(command, sender = this.state.turn) {
    const result = apply(this.stage, this.state, command, sender);
    return 'reason' in result ? result : undefined;
  }

  moveCommand(name, x, y) {
    return { type: 'move', unit: name, route: routeFor(this.stage, this.state, this.unit(name), { x, y }) };
  }

  move(name, x, y) {
    return this.do(this.moveCommand(name, x, y));
  }

  /** Ticks for so many seconds, or until exploring ends. */
  wait(seconds, each = () => {}) {
    for (let n = 0; n < seconds * 20 && this.state.phase === 'exploring'; n++) {
      this.do({ type: 'tick' });
      each();
    }
  }

  happened(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/** The game's own records, and the kind `tester`, who has a rifle, these abilities and three of each thrown thing. */
export function withAbilities(abilities, kind = {}) {
  const kit = { dynamite: 3, 'fire bottle': 3, 'smoke pot': 3 };
  return {
    content: contentWith({
      abilities: SURE_BLAST,
      kinds: { tester: { weapon: 'rifle', abilities, kit, ...kind } },
    }),
  };
}

/** Everyone is alert, and it is round 1. */
export function fight(drawing, units, { seed = 1, first = 'party', content } = {}) {
  const stage = new Stage(levelOf(drawing, units, content));
  return new Room(stage, startPitchedFight(stage, seed, first));
}

/** The map as it opens in the game. */
export function explore(drawing, units, { seed = 1, content } = {}) {
  const stage = new Stage(levelOf(drawing, units, content));
  return new Room(stage, startGame(stage, seed).state);
}
