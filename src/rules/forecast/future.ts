// A game that is played on from what a side knows, with no further orders.
import { areHostile } from '../../content/effect-traits.ts';
import type { Coroutine } from '../../world/coroutine.ts';
import { execute, isRefusal, judge } from '../apply.ts';
import { STARE_TICKS } from '../exploring/tasks.ts';
import type { Knowledge } from '../perception/knowledge.ts';
import { unawareGuards } from '../perception/notice.ts';
import type { MapCommand } from '../state/commands.ts';
import type { MapResult, RecordedEvent } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { TICKS_PER_ROUND, TICKS_PER_SECOND } from '../state/time.ts';
import { trainsDue } from '../state/timetable.ts';
import type { Trace } from '../state/traces.ts';
import { isUp, isWithParty, type Unit } from '../state/unit.ts';
import { everyBranch, type Branch } from './branches.ts';
import { everyWay, type DiceWay } from './ways.ts';

/** The most rounds that are played on after a command, seconds of a walk, and forks that are followed every way. */
export const HORIZON = { rounds: 3, walkSeconds: 60, forks: 2 } as const;

/** Others' orders are not known, so each is taken to stay where they are. Those still to come are left out, and the map is never taken to be clear. */
export function assumedState(known: Knowledge): State {
  const units = known.units.map((unit): Unit => {
    if (unit.side === known.side) return unit;
    const duty = { post: unit.at, facing: unit.facing, wait: 0, leg: 0, pause: unit.task ? STARE_TICKS : 0 };
    return { ...unit, walk: undefined, duty };
  });
  return { ...known, rules: { ...known.rules, winnable: false }, units, reserves: [], steering: undefined };
}

/** Whether anything will hurt someone, given time. */
export function isBrewing({ content, level }: Stage, state: State): boolean {
  const { zones, units } = state;
  return (
    trainsDue(level, state).length > 0 ||
    zones.some(({ name }) => areHostile(content, [{ type: 'zone', zone: name }])) ||
    units.some(
      (unit) =>
        isUp(unit) &&
        (unit.windUp ||
          unit.statuses.some(({ name }) => areHostile(content, content.statuses[name]!.effects))),
    )
  );
}

/** A game that goes on from a state. Its dice fall as its `branch` says, or else as is likeliest. */
export class Future {
  state: State;
  readonly events: RecordedEvent[];
  readonly traces: Trace[];
  private readonly stage: Stage;
  private readonly branch?: Branch;

  constructor(
    stage: Stage,
    state: State,
    { events, traces }: Omit<MapResult, 'state'> = { events: [], traces: [] },
    branch?: Branch,
  ) {
    [this.stage, this.state, this.branch] = [stage, state, branch];
    [this.events, this.traces] = [[...events], [...traces]];
  }

  get result(): MapResult {
    return { state: this.state, events: this.events, traces: this.traces };
  }

  /** Gives the traces of this command alone. One that is refused does nothing. */
  play(command: MapCommand): readonly Trace[] {
    const planned = judge(this.stage, this.state, command);
    if (isRefusal(planned)) return [];
    const ways = [...everyWay(this.stage, this.state, (draft) => execute(draft, command, planned))];
    ways.sort((a, b) => b.chance - a.chance);
    const { state, events, traces } = this.branch && ways.length > 1 ? this.branch.pick(ways) : ways[0]!;
    this.state = state;
    this.events.push(...events);
    this.traces.push(...traces);
    return traces;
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

/** Plays on from `from` once for each way that the dice can fall meanwhile, the likeliest way at each fork first. */
export function* everyFuture(
  stage: Stage,
  from: MapResult,
  play: (future: Future) => Coroutine<void>,
  forks: number = HORIZON.forks,
): Coroutine<DiceWay[]> {
  const ways: DiceWay[] = [];
  for (const branch of everyBranch(forks)) {
    const future = new Future(stage, from.state, from, branch);
    yield* play(future);
    ways.push({ ...future.result, chance: branch.chance });
  }
  return ways;
}
