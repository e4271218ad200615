// Plays a game through the commands that a player has, and notes them for a replay.
import { act, senderOf } from '../../src/adventure/act.ts';
import { distance } from '../../src/geometry/point.ts';
import { isRefusal } from '../../src/rules/apply.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { routeFor } from '../../src/rules/actions/routes.ts';
import { unitNamed } from '../../src/rules/state/state.ts';
import { Game } from '../../src/game/game.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { FIRST_MAP, scenario } from './scenario.ts';

const MOST_ROUNDS = 40;
/** Each unit at its own level, and the party at `veteran`. */
const AI = aiPlayer();
/** Two minutes. */
export const MOST_TICKS = 2400;
/** Ticks after which the way to a goal is worked out again. */
const RETHINK = 100;

/** The dice went badly, and another seed may do better. */
export class Setback extends Error {}

export class Bot {
  fights = [];
  /** The choices that it wants, by their first words and best first. Failing those, it takes the last. */
  answers = [];

  /** `from` is a seed and a difficulty, or a save. `player` gives the party's orders in a fight. */
  constructor(from, { player = AI, played = scenario } = {}) {
    this.game = new Game(played, FIRST_MAP, from);
    this.player = player;
  }

  /** A copy that plays on from here by itself, with the same record so far. */
  fork() {
    const copy = (of, changes) => Object.assign(Object.create(Object.getPrototypeOf(of)), of, changes);
    const game = copy(this.game, { entries: [...this.game.entries], news: [] });
    return copy(this, { game, fights: [...this.fights] });
  }

  get adventure() {
    return this.game.adventure;
  }

  get state() {
    return this.adventure.state;
  }

  get stage() {
    return this.game.scenario.stage(this.adventure.place);
  }

  get party() {
    return this.state.units.filter(({ side }) => side === 'party');
  }

  get replay() {
    return this.game.replay();
  }

  unit(name) {
    return unitNamed(this.state, name);
  }

  has(item) {
    return this.state.bag[item] ?? 0;
  }

  /** Whether the game allowed it. */
  tries(command) {
    if (isRefusal(this.game.act(command, senderOf(this.adventure, command)))) return false;
    const fault = this.adventure.talk?.sayings.find(({ type }) => type === 'story-fault');
    if (fault) throw new Error(fault.message);
    return true;
  }

  does(command) {
    if (!this.tries(command))
      throw new Error(
        `${JSON.stringify(command)} was refused: ${act(this.game.scenario, this.adventure, command, senderOf(this.adventure, command)).reason}.`,
      );
  }

  converse() {
    while (this.adventure.talk) {
      const { choices } = this.adventure.talk;
      const wanted = this.answers.map((words) => choices.findIndex(({ text }) => text.startsWith(words)));
      const choice = wanted.find((n) => n >= 0) ?? choices.length - 1;
      this.does(choice < 0 ? { type: 'close' } : { type: 'choose', choice });
    }
  }

  /** Sees out any conversation or fight. */
  settle() {
    this.converse();
    if (this.state.phase !== 'combat') return;
    const { place } = this.adventure;
    let rounds = 0;
    while (this.state.phase === 'combat' && rounds <= MOST_ROUNDS) {
      const { turn, round } = this.state;
      rounds = round;
      this.does((turn === 'party' ? this.player : AI)(this.stage, knowledgeOf(this.state, turn)));
      this.converse();
    }
    this.fights.push({ place, rounds, health: this.party.map(({ health }) => health) });
    if (this.state.phase !== 'exploring') throw new Setback(`did not win at ${place}`);
  }

  /** What happens on arriving at another map is left for the next `settle`. */
  tick() {
    const { place } = this.adventure;
    this.does({ type: 'tick' });
    if (this.adventure.place === place) this.settle();
  }

  /** Walks towards wherever `goal` says until `done`, through whatever happens on the way. */
  walk(goal, done) {
    this.settle();
    for (let ticks = 0; !done(); ticks++) {
      if (ticks > MOST_TICKS)
        throw new Setback(`did not reach ${JSON.stringify(goal())} at ${this.adventure.place}`);
      const unit = this.unit(this.state.leader);
      if (unit.walk ? ticks % RETHINK === 0 : ticks % 5 === 0)
        this.tries({ type: 'move', unit: unit.name, route: routeFor(this.stage, this.state, unit, goal()) });
      // A loaded game may stand in a trigger, which the order sets off.
      this.converse();
      this.tick();
    }
  }

  /** It stops early when the story takes the party elsewhere, or once `until` holds. */
  go(x, y, until = () => false) {
    const { place } = this.adventure;
    this.walk(
      () => ({ x, y }),
      () =>
        this.adventure.place !== place ||
        until() ||
        distance(this.unit(this.state.leader).at, { x, y }) < 0.5,
    );
  }
}
