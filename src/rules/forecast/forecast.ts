// What an order would do: the real rules, run on what a side knows until all that the order set going has settled.
import { areHostile } from '../../content/effect-traits.ts';
import { runToEnd, type Coroutine } from '../../world/coroutine.ts';
import type { Route } from '../../world/route.ts';
import { execute, isRefusal, judge } from '../apply.ts';
import { STARE_TICKS } from '../exploring/tasks.ts';
import type { Knowledge } from '../perception/knowledge.ts';
import { unawareGuards } from '../perception/notice.ts';
import type { MapCommand } from '../state/commands.ts';
import type { MapResult, RecordedEvent } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { unitNamed, type State } from '../state/state.ts';
import { TICKS_PER_ROUND, TICKS_PER_SECOND } from '../state/time.ts';
import type { Trace } from '../state/traces.ts';
import { isUp, isWithParty, type Unit } from '../state/unit.ts';
import { everyWay } from './ways.ts';

/** The most rounds that are played on after a command, and the most seconds of a walk. */
export const HORIZON = { rounds: 3, walkSeconds: 60 } as const;

/** A unit walks, gives a command, or does the one and then the other. */
export interface Order {
  readonly unit: string;
  readonly walk?: Route;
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
  /** The likeliest first. */
  readonly results: readonly Result[];
  /** What was coming anyway. */
  readonly idle: readonly RecordedEvent[];
}

/** Others' orders are not known, so each is taken to stay where they are. Those still to come are left out. */
function assumed(known: Knowledge): State {
  const units = known.units.map((unit): Unit => {
    if (unit.side === known.side) return unit;
    const duty = { post: unit.at, facing: unit.facing, wait: 0, leg: 0, pause: unit.task ? STARE_TICKS : 0 };
    return { ...unit, walk: undefined, duty };
  });
  return { ...known, units, reserves: [], steering: undefined };
}

/** Whether anything will hurt someone, given time. */
export function isBrewing({ content }: Stage, { zones, units }: State): boolean {
  return (
    zones.some(({ name }) => areHostile(content, [{ type: 'zone', zone: name }])) ||
    units.some(
      (unit) =>
        isUp(unit) &&
        (unit.windUp ||
          unit.statuses.some(({ name }) => areHostile(content, content.statuses[name]!.effects))),
    )
  );
}

/** A game that goes on from a state, by commands that roll no dice. */
class Future {
  state: State;
  readonly events: RecordedEvent[];
  readonly traces: Trace[];
  private readonly stage: Stage;

  constructor(
    stage: Stage,
    state: State,
    { events, traces }: Omit<MapResult, 'state'> = { events: [], traces: [] },
  ) {
    [this.stage, this.state, this.events, this.traces] = [stage, state, [...events], [...traces]];
  }

  get result(): MapResult {
    return { state: this.state, events: this.events, traces: this.traces };
  }

  /** Gives the traces of this command alone. One that is refused does nothing. */
  play(command: MapCommand): readonly Trace[] {
    const planned = judge(this.stage, this.state, command);
    if (isRefusal(planned)) return [];
    const [way] = everyWay(this.stage, this.state, (draft) => execute(draft, command, planned));
    this.state = way!.state;
    this.events.push(...way!.events);
    this.traces.push(...way!.traces);
    return way!.traces;
  }

  *tickWhile(goesOn: (state: State) => boolean, most: number): Coroutine<void> {
    for (let n = 0; n < most && this.state.phase === 'exploring' && goesOn(this.state); n++) {
      this.play({ type: 'tick' });
      yield;
    }
  }

  /** Time passes until the party stands still, nothing burns or is wound up, and no guard has stirred for a moment. */
  *settle(): Coroutine<void> {
    const isWalking = ({ units }: State): boolean => units.some((unit) => unit.walk && isWithParty(unit));
    yield* this.tickWhile(isWalking, HORIZON.walkSeconds * TICKS_PER_SECOND);
    let calm = 0;
    for (let n = 0; n < HORIZON.rounds * TICKS_PER_ROUND && this.state.phase === 'exploring'; n++) {
      const mayStir = calm <= STARE_TICKS && unawareGuards(this.state).length > 0;
      if (!mayStir && !isBrewing(this.stage, this.state)) break;
      calm = this.play({ type: 'tick' }).some(({ type }) => type === 'noticed') ? 0 : calm + 1;
      yield;
    }
    for (let n = 0; n < 2 * HORIZON.rounds && this.state.phase === 'combat'; n++) {
      if (!isBrewing(this.stage, this.state)) break;
      this.play({ type: 'end-turn' });
      yield;
    }
  }
}

/** The first part of a forecast, which is quicker: the walk and the command, and nothing after. */
export function* beginForecast(
  stage: Stage,
  known: Knowledge,
  { unit, walk, command }: Order,
): Coroutine<Forecast> {
  const before = assumed(known);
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
  const { state, events, traces } = walked;
  const planned = command && state.phase === before.phase ? judge(stage, state, command) : undefined;
  const results: Result[] = [];
  for (const way of everyWay(stage, state, (draft) => {
    if (planned && !isRefusal(planned)) execute(draft, command!, planned);
  })) {
    yield;
    const now = new Future(stage, way.state, way);
    yield* now.tickWhile(({ inFlight }) => inFlight.length > 0, Infinity);
    results.push({ chance: way.chance, now: now.result, later: { state: now.state, events, traces } });
  }
  return { before, results: results.sort((a, b) => b.chance - a.chance), idle: [] };
}

/** The rest of it. Both parts yield after each command that they play, so that they can be spread over frames. */
export function* settleForecast(stage: Stage, { before, results: begun }: Forecast): Coroutine<Forecast> {
  const results: Result[] = [];
  for (const result of begun) {
    const later = new Future(stage, result.later.state, result.later);
    yield* later.settle();
    results.push({ ...result, later: later.result });
  }
  const idle = new Future(stage, before);
  if (isBrewing(stage, before)) yield* idle.settle();
  return { before, results, idle: idle.events };
}

export function forecastOf(stage: Stage, known: Knowledge, order: Order): Forecast {
  return runToEnd(settleForecast(stage, runToEnd(beginForecast(stage, known, order))));
}
