// Plays the AI or scripts against each other to the finish, through `apply` as in any game.
import type { Player } from '../ai/decide.ts';
import { apply, isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/state/commands.ts';
import { rollsFrom } from '../rules/state/dice.ts';
import type { GameEvent } from '../rules/state/events.ts';
import { knowledgeOf } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { startPitchedFight } from '../rules/start.ts';
import { type State, type PlayingSide, unitNamed } from '../rules/state/state.ts';
import { PlayerFault } from './players.ts';

/** A fight that has not ended after this many rounds is unfinished. */
export const MOST_ROUNDS = 50;
/** Some commands cost nothing, so a turn is stopped after this many for each of the side's units. */
const MOST_COMMANDS = 200;

const ENDINGS = {
  won: 'partyWins',
  lost: 'enemyWins',
  drawn: 'draws',
  combat: 'unfinished',
  exploring: 'unfinished',
} as const;

export type Players = Readonly<Record<PlayingSide, Player>>;

/** Sums over any number of fights. Shots are all attacks that roll the dice, blows included. */
export class FightTotals {
  games = 0;
  partyWins = 0;
  enemyWins = 0;
  draws = 0;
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

  add(other: Readonly<FightSums>): void {
    for (const name of Object.keys(other) as (keyof FightSums)[]) this[name] += other[name];
  }

  close({ phase, round }: State): void {
    this.games++;
    this.rounds += Math.min(round, MOST_ROUNDS);
    this[ENDINGS[phase]]++;
  }
}

export type FightSums = Omit<FightTotals, 'count' | 'add' | 'close'>;

function refusedWords(command: unknown, { reason, ...details }: Refusal): string {
  const more = Object.entries(details).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${value}`,
  );
  const given = JSON.stringify(command, (key, value: unknown) =>
    key === 'route' && Array.isArray(value) && value.length > 8 ? '…' : value,
  );
  return `gave ${given}, which was refused: ${reason}${more.length > 0 ? ` (${more.join(', ')})` : ''}`;
}

function playTurn(stage: Stage, start: State, player: Player, tally: FightTotals): State {
  const side = start.turn;
  const limit = MOST_COMMANDS * start.units.filter((unit) => unit.side === side).length;
  let state = start;
  for (let given = 0; state.phase === 'combat' && state.turn === side; given++) {
    if (given > limit) throw new PlayerFault(`gave ${limit} commands without ending its turn`);
    const command = player(stage, knowledgeOf(state, side));
    const result = apply(stage, state, command, side);
    if (isRefusal(result)) throw new PlayerFault(refusedWords(command, result));
    state = result.state;
    for (const { event } of result.events) tally.count(event, state);
  }
  return state;
}

/** Plays on until the fight is over or has lasted too long, and gives the state in which it stopped. */
export function playOut(stage: Stage, start: State, players: Players, tally = new FightTotals()): State {
  let state = start;
  try {
    while (state.phase === 'combat' && state.round <= MOST_ROUNDS)
      state = playTurn(stage, state, players[state.turn], tally);
  } catch (thrown) {
    if (thrown instanceof PlayerFault) thrown.turn = { side: state.turn, round: state.round };
    throw thrown;
  }
  tally.close(state);
  return state;
}

export interface FightStart {
  readonly seed: number;
  readonly first: PlayingSide;
}

/** The first turn alternates. */
export function fightStarts(games: number, seed: number): FightStart[] {
  const seeds = rollsFrom(seed);
  return Array.from({ length: games }, (_, game) => ({
    seed: Math.floor(seeds() * 0x7fffffff),
    first: game % 2 === 0 ? 'party' : 'enemy',
  }));
}

/** Plain data, so that it can come from another thread. */
export type FightResult =
  | { readonly sums: FightSums }
  | { readonly fault: Required<Pick<PlayerFault, 'message' | 'turn'>> };

export function playFight(stage: Stage, players: Players, { seed, first }: FightStart): FightResult {
  const sums = new FightTotals();
  try {
    playOut(stage, startPitchedFight(stage, seed, first), players, sums);
    return { sums };
  } catch (thrown) {
    if (thrown instanceof PlayerFault) return { fault: { message: thrown.message, turn: thrown.turn! } };
    throw thrown;
  }
}
