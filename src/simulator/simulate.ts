// Plays AI against AI to the finish, through `apply` as in any game.
import { type Player, decide } from '../ai/decide.ts';
import { apply, isRefusal } from '../rules/apply.ts';
import { rollsFrom } from '../rules/state/dice.ts';
import type { GameEvent } from '../rules/state/events.ts';
import { knowledgeOf } from '../rules/perception/knowledge.ts';
import type { AiLevel } from '../rules/state/names.ts';
import type { Stage } from '../rules/state/stage.ts';
import { startPitchedFight } from '../rules/start.ts';
import { type State, type PlayingSide, isOver, unitNamed } from '../rules/state/state.ts';

/** A fight that has not ended after this many rounds is unfinished. */
export const MOST_ROUNDS = 50;

export type Players = Readonly<Record<PlayingSide, Player>>;

/** With a level, every unit plays at it. Without, each plays at its own. */
export function aiPlayer(level?: AiLevel): Player {
  return (stage, known) => {
    const units = level ? known.units.map((unit) => ({ ...unit, ai: level })) : known.units;
    return decide(stage, { ...known, units }).command;
  };
}

/** Sums over any number of fights. Shots are all attacks that roll the dice, blows included. */
export class FightTotals {
  games = 0;
  partyWins = 0;
  enemyWins = 0;
  unfinished = 0;
  rounds = 0;
  shots = 0;
  hits = 0;
  /** The sum of the chances that were shown, and the variance of the hits about it. */
  expectedHits = 0;
  variance = 0;
  friendlyHits = 0;

  count(event: GameEvent, state: State): void {
    if (event.type !== 'fired') return;
    const { hit, end, victim, unit } = event.impact;
    this.shots++;
    this.expectedHits += hit;
    this.variance += hit * (1 - hit);
    if (end === 'target') this.hits++;
    if (victim !== undefined && unitNamed(state, victim)!.side === unitNamed(state, unit)!.side)
      this.friendlyHits++;
  }

  close({ phase, round }: State): void {
    this.games++;
    this.rounds += Math.min(round, MOST_ROUNDS);
    this[phase === 'won' ? 'partyWins' : phase === 'lost' ? 'enemyWins' : 'unfinished']++;
  }
}

/** Plays on until the fight is over or has lasted too long, and gives the state in which it stopped. */
export function playOut(stage: Stage, start: State, players: Players, tally = new FightTotals()): State {
  let state = start;
  while (!isOver(state) && state.phase === 'combat' && state.round <= MOST_ROUNDS) {
    const command = players[state.turn](stage, knowledgeOf(state, state.turn));
    const result = apply(stage, state, command, state.turn);
    if (isRefusal(result))
      throw new Error(`The order ${JSON.stringify(command)} was refused: ${result.reason}.`);
    state = result.state;
    for (const { event } of result.events) tally.count(event, state);
  }
  tally.close(state);
  return state;
}

/** Plays `games` fights on one map, and gives the tally after each. The first turn alternates. */
export function* simulate(
  stage: Stage,
  players: Players,
  games: number,
  seed: number,
): Generator<FightTotals> {
  const tally = new FightTotals();
  const seeds = rollsFrom(seed);
  for (let game = 0; game < games; game++) {
    const start = startPitchedFight(
      stage,
      Math.floor(seeds() * 0x7fffffff),
      game % 2 === 0 ? 'party' : 'enemy',
    );
    playOut(stage, start, players, tally);
    yield tally;
  }
}
