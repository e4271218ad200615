// Lamps and bell ropes.
import { between, direction, distance, type Point } from '../../geometry/point.ts';
import { glance } from '../../visibility/glance.ts';
import { leaveClue, removeClue } from '../exploring/clues.ts';
import { workableLamps } from '../perception/light.ts';
import { seesPoint } from '../perception/perception.ts';
import type { MapCommandOf } from '../state/commands.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import type { Alarm } from '../state/level.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';

export const FIXTURE_AP = 2;
/** Metres. */
export const FIXTURE_REACH = 1.5;

export function workingAlarms({ level }: Stage, { cutAlarms }: State): Alarm[] {
  return (level.alarms ?? []).filter(({ id }) => !cutAlarms.includes(id));
}

export function reachesFixture(stage: Stage, state: State, from: Point, at: Point): boolean {
  return distance(from, at) <= FIXTURE_REACH && glance(stage.world(state), from, between(from, at, 0.8));
}

/** `by` is whoever does it by hand. */
export function setLamp(draft: MapDraft, lamp: string, lit: boolean, by?: string): void {
  const others = draft.state.unlit.filter((id) => id !== lamp);
  draft.set({ unlit: lit ? others : [...others, lamp] });
  if (lit) removeClue(draft, { type: 'lamp', about: lamp });
  else leaveClue(draft, { type: 'lamp', about: lamp });
  const { at } = draft.stage.level.lamps!.find(({ id }) => id === lamp)!;
  const doneAt = by === undefined ? at : draft.unit(by).at;
  draft.emit({ type: 'lamp', unit: by, at, lit }, (side) => seesPoint(draft, side, doneAt));
}

function planAt(stage: Stage, state: State, unit: Unit, at: Point, run: (draft: MapDraft) => void): Planned {
  if (!reachesFixture(stage, state, unit.at, at)) return { reason: 'too-far' };
  return {
    ap: FIXTURE_AP,
    run: (draft) => {
      draft.update(unit.name, { facing: direction(unit.at, at) });
      run(draft);
    },
  };
}

export function planLamp(
  stage: Stage,
  state: State,
  unit: Unit,
  { lamp, lit }: MapCommandOf<'lamp'>,
): Planned {
  const found = workableLamps(stage, state).find(({ id }) => id === lamp);
  if (!found) return { reason: 'bad-command' };
  if (state.unlit.includes(lamp) !== lit) return { reason: 'already-so' };
  return planAt(stage, state, unit, found.at, (draft) => setLamp(draft, lamp, lit, unit.name));
}

export function planCut(stage: Stage, state: State, unit: Unit, { alarm }: MapCommandOf<'cut'>): Planned {
  const found = workingAlarms(stage, state).find(({ id }) => id === alarm);
  if (!found || unit.side !== 'party') return { reason: 'bad-command' };
  return planAt(stage, state, unit, found.at, (draft) => {
    draft.set({ cutAlarms: [...draft.state.cutAlarms, alarm] });
    draft.emit({ type: 'cut', unit: unit.name });
  });
}
