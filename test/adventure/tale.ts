// Small adventures held in memory, and a game to send commands to.
import { senderOf } from '../../src/adventure/act.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { Game } from '../../src/game/game.ts';
import { routeFor } from '../../src/rules/actions/routes.ts';

/** An object of a class, at metres: a point, or a rectangle when it has a size. */
export function thing(type, name, [x, y, width = 0, height = 0], properties = {}) {
  const list = Object.entries(properties).map(([key, value]) => ({ name: key, value }));
  return {
    type,
    name,
    x: x * 32,
    y: y * 32,
    width: width * 32,
    height: height * 32,
    point: width === 0,
    properties: list,
  };
}

/** A field of 30 by 5 m. An object's id is its place in the list, unless it has one. */
export function field(objects, properties = {}) {
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: 30,
    height: 5,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [],
    properties: Object.entries(properties).map(([name, value]) => ({ name, value })),
    layers: [
      {
        type: 'objectgroup',
        name: 'Things',
        objects: objects.map((object, n) => ({ id: n + 1, ...object })),
      },
    ],
  });
}

export const hero = thing('Unit', 'Ada', [2, 2.5], { side: 'party', skill: 100 });

export function load(files) {
  const read = (path) =>
    Promise.resolve(typeof files[path] === 'string' ? new TextEncoder().encode(files[path]) : files[path]);
  return loadScenario(Object.keys(files)[0], { read });
}

export class Tale {
  constructor(game) {
    this.game = game;
  }

  /** The first of the files is the first map. */
  static async of(files, origin = { seed: 1, difficulty: 'normal' }) {
    const loaded = await load(files);
    if (!loaded.ok) throw new Error(loaded.problems[0].message);
    return new Tale(new Game(loaded.scenario, 'tale', origin));
  }

  get adventure() {
    return this.game.adventure;
  }

  get said() {
    return this.adventure.talk.sayings.map(
      ({ type, speaker, text, message }) => message ?? (speaker ? `${speaker}> ${text}` : (text ?? type)),
    );
  }

  unit(name) {
    return this.adventure.state.units.find((unit) => unit.name === name);
  }

  refusal(command) {
    return this.game.act(command, senderOf(this.game.adventure, command)).reason;
  }

  do(...commands) {
    for (const command of commands) {
      const reason = this.refusal(command);
      if (reason) throw new Error(`${JSON.stringify(command)} was refused: ${reason}`);
    }
  }

  /** Ticks for so many seconds, or until something stops the clock. */
  wait(seconds) {
    for (let n = 0; n < seconds * 20 && !this.refusal({ type: 'tick' }); n++);
  }

  walk(x, y = 2.5) {
    const { place, state } = this.adventure;
    this.do({
      type: 'move',
      unit: 'Ada',
      route: routeFor(this.game.scenario.stage(place), state, this.unit('Ada'), { x, y }),
    });
    this.wait(10);
  }

  /** Ada shoots at someone, with the enemy idle, until they fall or the story interrupts. */
  shoot(target) {
    while (this.unit(target).health > 0 && !this.adventure.talk) {
      const reason = this.refusal({ type: 'attack', unit: 'Ada', target });
      if (reason === 'empty' && !this.refusal({ type: 'reload', unit: 'Ada' })) continue;
      if (reason) this.do({ type: 'end-turn' });
      this.wait(1);
    }
  }
}
