// The law of forecasts: when nothing hidden takes part and the other side does nothing, what happens is one of the
// forecast's results, at its rate. What happens is played by the game's own door, with its dice.
import { apply } from '../../src/rules/apply.ts';
import { forecastOf } from '../preview.ts';
import { HORIZON } from '../../src/rules/forecast/future.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { seedDice } from '../../src/rules/state/dice.ts';
import { isVisibleTo } from '../../src/rules/state/state.ts';
import { TICKS_PER_SECOND } from '../../src/rules/state/time.ts';
import { count } from './tally.ts';

/** The true game without what the side to move cannot know, with nobody on watch or to come, and with no end. */
function withNothingHidden(state) {
  const { turn: side, phase } = state;
  const known = knowledgeOf(state, side);
  const { wear, ...terrain } = state.remembered[side];
  const idle = (unit) => ({
    ...unit,
    watching: false,
    walk: undefined,
    task: unit.task && { type: unit.task.type },
    duty: { post: unit.at, facing: unit.facing, wait: 0, leg: 0, pause: unit.task ? TICKS_PER_SECOND : 0 },
  });
  return {
    ...state,
    // A season's jobs share a seed, and would all begin with the same rolls.
    dice: seedDice(JSON.stringify([state.dice, state.units[0].at])),
    rules: { ...state.rules, winnable: false, sneaking: state.rules.sneaking && phase === 'exploring' },
    units: state.units
      .filter((unit) => isVisibleTo(state, side, unit))
      .map((unit) => (unit.side === side ? unit : idle(unit))),
    terrain: { ...state.terrain, ...terrain },
    wear,
    remembered: { party: state.remembered[side], enemy: state.remembered[side] },
    zones: known.zones,
    afflictedBy: known.afflictedBy,
    // The clause of a boss who is out of sight still holds.
    clauses: state.clauses.map((held) =>
      known.units.some(({ name }) => name === held.boss) ? held : { ...held, boss: undefined },
    ),
    contact: side === 'enemy' ? state.contact : undefined,
    leader: known.leader,
    steering: undefined,
    quiet: 0,
    reserves: [],
    clues: [],
    inFlight: [],
  };
}

/** Someone has acted of their own accord. Those whom the party leads count as its own, and a runner takes no orders. */
function isOwnAccord({ event, state }, side) {
  const isUnordered = (unit) => (unit.side === 'enemy') !== (side === 'enemy') || unit.task?.type === 'ring';
  return (
    (event.type === 'nerve' && event.broke) ||
    (event.type === 'alarm' && state.phase === 'combat') ||
    (event.type === 'moved' && state.units.some((unit) => unit.name === event.unit && isUnordered(unit)))
  );
}

/** AP, harm, places and who has noticed. */
function summaryOf({ units }, traces) {
  const noticed = traces
    .filter(({ type }) => type === 'noticed')
    .map(({ unit, notice }) => `${unit} ${notice}`);
  return JSON.stringify([
    units.map(({ name, ap, health, statuses, at }) => [name, ap, health, statuses, at.x, at.y]),
    [...new Set<string>(noticed)].sort(),
  ]);
}

const clockOf = ({ phase, tick, round, turn }) => [phase, tick, round, turn].join();

class Played {
  traces = [];
  isDisturbed = false;
  /** The fight is decided, which a forecast never takes for granted. */
  isDecided = false;

  constructor(stage, state) {
    [this.stage, this.state, this.side] = [stage, state, state.turn];
  }

  get summary() {
    return summaryOf(this.state, this.traces);
  }

  send(command) {
    const result = apply(this.stage, this.state, command, this.state.turn);
    if ('reason' in result) return void (this.isDisturbed = true);
    this.state = result.state;
    this.traces.push(...result.traces);
    this.isDisturbed ||= result.events.some((recorded) => isOwnAccord(recorded, this.side));
    // A forecast leaves out the passives that no order sets off.
    this.isDisturbed ||= result.events.some(
      ({ event }) => event.type === 'triggered' && this.stage.content.abilities[event.ability]?.on === 'turn',
    );
    this.isDecided ||= result.events.some(
      ({ event }) => event.type === 'combat-ended' || event.type === 'ended',
    );
  }

  wait() {
    this.send({ type: this.state.phase === 'combat' ? 'end-turn' : 'tick' });
  }
}

/** Throws if the law is broken for a command that is legal in `state`. `forecaster` lets a test break it. */
export function checkForecast(stage, state, command, tally, forecaster = forecastOf) {
  const { unit } = command;
  const order = command.type === 'move' ? { unit, walk: command.route } : { unit, command };
  const { results } = forecaster(stage, knowledgeOf(state, state.turn), order);
  const total = results.reduce((sum, { chance }) => sum + chance, 0);
  if (Math.abs(total - 1) > 1e-6) throw new Error(`the forecast's chances sum to ${total}`);

  const game = new Played(stage, withNothingHidden(state));
  const isUnderWay = ({ phase, inFlight, units }) =>
    phase === 'exploring' &&
    (inFlight.length > 0 || (order.walk && units.find(({ name }) => name === unit).walk));
  if (state.phase === 'exploring' && game.state.leader !== unit) game.send({ type: 'lead', unit });
  game.send(command);
  for (let n = 0; n < HORIZON.walkSeconds * TICKS_PER_SECOND && isUnderWay(game.state); n++) game.wait();
  if (game.isDisturbed) return count(tally, 'forecast: someone acted unordered');

  const atOnce = ({ now }) => summaryOf(now.state, order.walk ? game.traces : now.traces);
  const alike = results.filter((result) => atOnce(result) === game.summary);
  if (alike.length === 0)
    throw new Error(
      `${JSON.stringify(command)} gave ${game.summary}, and was forecast as ${results.map(atOnce).join('\nor ')}`,
    );
  const likeliest = results.filter((result) => atOnce(result) === atOnce(results[0]));
  const chance = Math.min(
    1,
    likeliest.reduce((sum, result) => sum + result.chance, 0),
  );
  if (chance < 1 - 1e-6) {
    count(tally, 'likeliest result: happened', Number(alike.includes(results[0])));
    count(tally, 'likeliest result: expected', chance);
    count(tally, 'likeliest result: variance', chance * (1 - chance));
  }
  count(tally, `forecast: ${command.type}`);
  checkLater(game, alike, command, tally);
}

/** Waits until the time at which each result has settled, and then for a round more, in which nobody may be hurt. */
function checkLater(game, results, command, tally) {
  const inAll = ({ now, later }) => summaryOf(later.state, [...now.traces, ...later.traces]);
  const began = game.state;
  // Where the party's followers go turns on what the party knows, which the enemy cannot tell.
  game.isDisturbed ||= results.some(({ later }) => later.events.some((one) => isOwnAccord(one, game.side)));
  let waiting = results;
  for (;;) {
    if (game.isDisturbed) return count(tally, 'later in a forecast: someone acted unordered');
    if (game.isDecided) return count(tally, 'later in a forecast: decided');
    const due = waiting.filter(({ later }) => clockOf(later.state) === clockOf(game.state));
    if (due.some((result) => inAll(result) === game.summary)) break;
    waiting = waiting.filter((result) => !due.includes(result));
    const isLate = ({ later }) =>
      game.state.tick > later.state.tick || game.state.round > later.state.round + HORIZON.rounds;
    if (waiting.every(isLate))
      throw new Error(
        `${JSON.stringify(command)} led to ${game.summary}, and was forecast to lead to ${results.map(inAll).join('\nor ')}`,
      );
    game.wait();
  }
  count(tally, `later in a forecast: ${game.state === began ? 'nothing' : game.state.phase}`);
  const settled = game.state;
  if (settled.phase !== 'combat' || settled.round >= Math.max(began.round, 1) + HORIZON.rounds - 1) return;
  game.wait();
  game.wait();
  const hurt = game.state.units.find(({ health, maxHealth }, n) => {
    const was = settled.units[n];
    return maxHealth - health > was.maxHealth - was.health;
  });
  if (hurt && !game.isDisturbed)
    throw new Error(`${JSON.stringify(command)} hurt ${hurt.name} after its forecast had ended`);
}

/** How many standard deviations the likeliest results are from the rate at which they were forecast. */
export function rateError(tally) {
  const [happened, expected, variance] = ['happened', 'expected', 'variance'].map(
    (part) => tally[`likeliest result: ${part}`] ?? 0,
  );
  return variance > 0 ? Math.abs(happened - expected) / Math.sqrt(variance) : 0;
}
