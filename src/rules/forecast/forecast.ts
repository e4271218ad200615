// What an order would do: the real rules, run on what a side knows until all that the order set going has settled.
import type { Coroutine } from '../../world/coroutine.ts';
import type { Route } from '../../world/route.ts';
import { execute, isRefusal, judge } from '../apply.ts';
import { knowledgeOf, type Knowledge } from '../perception/knowledge.ts';
import type { MapCommand } from '../state/commands.ts';
import type { MapResult, RecordedEvent } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { unitNamed, type State } from '../state/state.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import { Branch } from './branches.ts';
import { assumedState, everyFuture, Future, HORIZON, isBrewing } from './future.ts';
import { everyWay } from './ways.ts';

/** A unit walks, gives a command, or does the one and then the other. */
export interface Order {
  readonly unit: string;
  readonly walk?: Route;
  /** Other commands, which come between the two. Each is taken to go as is likeliest. */
  readonly first?: readonly MapCommand[];
  readonly command?: MapCommand;
}

/** One way in which an order may turn out. */
export interface Result {
  readonly chance: number;
  /** The command's own doing, up to when its shot has landed. For a walk alone, only the state at its end. */
  readonly now: MapResult;
  /** The walk, and all that follows if nobody gives another order. */
  readonly later: MapResult;
}

export interface Forecast {
  /** The state that it starts from. */
  readonly before: State;
  /** The likeliest first, by what happens `now`. */
  readonly results: readonly Result[];
  /** What was coming anyway. */
  readonly idle: readonly RecordedEvent[];
}

/** What a side would know after giving commands that each go as is likeliest. */
export function knownAfter(stage: Stage, known: Knowledge, commands: readonly MapCommand[]): Knowledge {
  const future = new Future(stage, assumedState(known));
  for (const command of commands) future.play(command);
  return knowledgeOf(future.state, known.side);
}

function untilLanded(future: Future): Coroutine<void> {
  return future.tickWhile(({ inFlight }) => inFlight.length > 0, Infinity);
}

/** The first part of a forecast, which is quicker: the walk and the command, and nothing after. */
export function* beginForecast(
  stage: Stage,
  known: Knowledge,
  { unit, walk, first = [], command }: Order,
): Coroutine<Forecast> {
  const before = assumedState(known);
  const walked = new Future(stage, before);
  // While exploring, the party follows whoever is given orders.
  if (before.phase === 'exploring' && before.leader !== unit) walked.play({ type: 'lead', unit });
  if (walk) {
    walked.play({ type: 'move', unit, route: walk });
    yield* walked.tickWhile(
      (state) => !!unitNamed(state, unit)!.walk,
      HORIZON.walkSeconds * TICKS_PER_SECOND,
    );
  }
  const [events, hasArrived] = [[...walked.events], walked.state.phase === before.phase];
  for (const other of hasArrived ? first : []) walked.play(other);
  const { state, traces } = walked;
  const planned = command && hasArrived ? judge(stage, state, command) : undefined;
  const results: Result[] = [];
  for (const way of everyWay(stage, state, (draft) => {
    if (planned && !isRefusal(planned)) execute(draft, command!, planned);
  })) {
    yield;
    for (const { chance, ...now } of yield* everyFuture(stage, way, untilLanded))
      results.push({ chance: way.chance * chance, now, later: { state: now.state, events, traces } });
  }
  return { before, results: results.sort((a, b) => b.chance - a.chance), idle: [] };
}

/** The rest of it. Both parts yield after each command that they play, so that they can be spread over frames. */
export function* settleForecast(stage: Stage, { before, results: begun }: Forecast): Coroutine<Forecast> {
  const settle = (future: Future): Coroutine<void> => future.settle();
  const idleDice = new Branch([], 1);
  const idle = new Future(stage, before, undefined, idleDice);
  if (isBrewing(stage, before)) yield* settle(idle);
  // Results are set against what was coming anyway, so its dice must fall alike in both.
  const forks = idleDice.untaken.length > 0 ? 0 : HORIZON.forks;
  const results: Result[] = [];
  for (const result of begun)
    for (const { chance, ...later } of yield* everyFuture(stage, result.later, settle, forks))
      results.push({ chance: result.chance * chance, now: result.now, later });
  return { before, results, idle: idle.events };
}
