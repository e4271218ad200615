// A fight gone over afterwards: one side's win chance from order to order, and how much of it was luck.
import { act, senderOf } from '../adventure/act.ts';
import type { Adventure } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { rosterOf } from '../ai/chance/roster.ts';
import { winChance } from '../ai/chance/win-chance.ts';
import { isRefusal } from '../rules/apply.ts';
import { isMapCommand } from '../rules/command-schema.ts';
import { knowledgeOf } from '../rules/perception/knowledge.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { RecordedEvent } from '../rules/state/draft.ts';
import { isOver, opposing, type PlayingSide, type State, winnerOf } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { encodeGame } from '../save/encode.ts';
import { outcomeDigest } from '../save/outcome.ts';
import { type Clip, commandsOf, type Entry, note } from '../save/replay.ts';
import type { Coroutine } from '../world/coroutine.ts';
import { luckOf } from './luck.ts';
import type { PlayedFight } from './played-fight.ts';

/** A command that something came of. */
export interface Moment {
  readonly command: Command;
  /** Its place among all the fight's commands. */
  readonly place: number;
  readonly before: Adventure;
  readonly after: Adventure;
  readonly events: readonly RecordedEvent[];
  /** The win chance after it, how far that moved, and the part of the move that was luck. */
  readonly chance: number;
  readonly swing: number;
  readonly luck: number;
}

export interface FormBook {
  readonly side: PlayingSide;
  readonly isResumed?: boolean;
  /** The win chance at the start and at the end. Luck and play add up to the difference. */
  readonly opening: number;
  readonly closing: number;
  readonly luck: number;
  readonly play: number;
  readonly moments: readonly Moment[];
  /** The greatest swings, in the order in which they came. */
  readonly turningPoints: readonly Moment[];
}

const TURNING_POINTS = 3;
/** A smaller swing is no turning point. */
const LEAST_SWING = 0.005;

type Step = Pick<Moment, 'command' | 'place' | 'before' | 'after' | 'events'>;

function* stepsOf(scenario: Scenario, fight: PlayedFight): Coroutine<Step[] | undefined> {
  const steps: Step[] = [];
  let [before, place] = [fight.start, 0];
  for (const command of commandsOf(fight)) {
    const result = act(scenario, before, command, senderOf(before, command));
    if (isRefusal(result)) return undefined;
    const { adventure: after, events } = result;
    const isTelling = after.state.dice !== before.state.dice || after.state.phase !== before.state.phase;
    if (isTelling || (events.length > 0 && before.state.phase === 'combat'))
      steps.push({ command, place, before, after, events });
    [before, place] = [after, place + 1];
    yield;
  }
  return steps;
}

/** By what the side knew at the time, and a list of its opponents: in an adventure, only those whom it came to see. */
function valuerFor(
  scenario: Scenario,
  start: Adventure,
  end: State,
  side: PlayingSide,
): (state: State) => number {
  const seen = new Set(end.sightings[side].map(({ unit }) => unit.name));
  const units = start.state.units.filter(({ name }) => !end.rules.progression || seen.has(name));
  const [stage, roster] = [scenario.stage(start.place), rosterOf({ ...start.state, units }, opposing(side))];
  const isFoe = (unit: Unit): boolean => unit.side === opposing(side) && seen.has(unit.name) && isUp(unit);
  return (state) => {
    if (isOver(state)) return Number(winnerOf(state) === side);
    // An adventure goes on after a fight that is won.
    if (end.rules.progression && !state.units.some(isFoe)) return 1;
    const chance = winChance(stage, knowledgeOf(state, side), roster);
    return side === 'party' ? chance : 1 - chance;
  };
}

/** The health of those who can still fight: the side's own, less its opponents'. */
function healthLead({ units }: State, side: PlayingSide): number {
  const healthOf = (of: PlayingSide): number =>
    units.reduce((sum, unit) => sum + (unit.side === of && isUp(unit) ? unit.health : 0), 0);
  return healthOf(side) - healthOf(opposing(side));
}

/**
 * Harm, a roll or the end of the fight must account for its swing. The win chance also steps as the move changes sides
 * and as people come into sight, which is nothing to watch.
 */
function mayBeTurningPoint({ before, after, swing, luck }: Moment, side: PlayingSide): boolean {
  const harm = healthLead(after.state, side) - healthLead(before.state, side);
  return Math.abs(swing) >= LEAST_SWING && (isOver(after.state) || swing * (harm || luck) > 0);
}

/** Gives nothing for a fight that today's rules refuse. */
export function* formBookOf(
  scenario: Scenario,
  fight: PlayedFight,
  side: PlayingSide,
): Coroutine<FormBook | undefined> {
  const steps = yield* stepsOf(scenario, fight);
  if (!steps) return undefined;
  const { start, isResumed } = fight;
  const valueOf = valuerFor(scenario, start, (steps.at(-1)?.after ?? start).state, side);
  const moments: Moment[] = [];
  const opening = valueOf(start.state);
  let closing = opening;
  for (const step of steps) {
    const { command, before, after } = step;
    const hasRolled = isMapCommand(command) && after.state.dice !== before.state.dice;
    const luck = hasRolled
      ? yield* luckOf(scenario.stage(start.place), before.state, command as MapCommand, valueOf)
      : 0;
    const chance = valueOf(after.state);
    // What a side did not see moves nothing that it knew, and has no place in its book.
    if (chance !== closing || luck !== 0 || step.events.some(({ witnesses }) => witnesses.includes(side)))
      moments.push({ ...step, chance, swing: chance - closing, luck });
    closing = chance;
    yield;
  }
  const luck = moments.reduce((sum, moment) => sum + moment.luck, 0);
  const turningPoints = moments
    .filter((moment) => mayBeTurningPoint(moment, side))
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, TURNING_POINTS)
    .sort((a, b) => a.place - b.place);
  return { side, isResumed, opening, closing, luck, play: closing - opening - luck, moments, turningPoints };
}

/** A moment, and the one that led up to it in the same turn. */
export function clipOf(scenario: Scenario, fight: PlayedFight, { moments }: FormBook, moment: Moment): Clip {
  const lead = moments[moments.indexOf(moment) - 1];
  const { phase, turn } = moment.before.state;
  const first =
    lead?.before.state.phase === 'combat' && phase === 'combat' && lead.before.state.turn === turn
      ? lead
      : moment;
  const entries: Entry[] = [];
  for (const command of [...commandsOf(fight)].slice(first.place, moment.place + 1)) note(entries, command);
  return { origin: encodeGame(scenario, first.before), entries, end: outcomeDigest(moment.after) };
}

/** The last time that the side had the move before a moment. */
export function lastMoveBefore({ moments, side }: FormBook, moment: Moment): Adventure {
  const own = moments.findLast(({ place, before }) => place <= moment.place && before.state.turn === side);
  return (own ?? moment).before;
}
