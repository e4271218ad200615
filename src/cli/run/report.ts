// A line of `run --json`. Designers' steps rely on its names.
import type { Choice } from '../../adventure/adventure.ts';
import { winChance } from '../../ai/chance/win-chance.ts';
import { objectivesOf } from '../../rules/objectives/progress.ts';
import { knowledgeOf } from '../../rules/perception/knowledge.ts';
import type { Progress, State } from '../../rules/state/state.ts';
import type { Bag, Unit } from '../../rules/state/unit.ts';
import type { Point } from '../../geometry/point.ts';
import { type ReportedLine, faultAmong, linesAmong } from '../sayings.ts';
import type { Mismatch } from './mismatches.ts';
import type { StepRefusal } from './play-step.ts';
import type { StepPreview } from './preview.ts';
import type { Interruption, StepDraft } from './step-draft.ts';

export interface StepReport extends Pick<State, 'phase' | 'round' | 'turn' | 'alarm'> {
  /** From 1. The start is 0. */
  readonly step: number;
  readonly refusal?: StepRefusal['reason'];
  readonly stopped?: Interruption;
  readonly mismatches?: readonly Omit<Mismatch, 'keys'>[];
  readonly preview?: StepPreview;
  readonly map: string;
  readonly units: readonly (Pick<Unit, 'name' | 'side' | 'health' | 'ap' | 'alert'> & Point)[];
  readonly objectives: readonly { readonly name: string; readonly status: Progress['status'] }[];
  readonly items: Bag;
  readonly lines: readonly ReportedLine[];
  readonly choices: readonly Choice[];
  /** From the party's knowledge, with no roster. */
  readonly winChance: number;
  readonly ending?: string;
  readonly fault?: string;
}

export function stepReportOf(step: number, draft: StepDraft): StepReport {
  const { adventure, stage, state, said, stopped, preview } = draft;
  const { phase, round, turn, alarm } = state;
  return {
    step,
    stopped,
    preview,
    map: adventure.place,
    phase,
    round,
    turn,
    alarm,
    units: state.units.map(({ name, side, at: { x, y }, health, ap, alert }) => ({
      name,
      side,
      x,
      y,
      health,
      ap,
      alert,
    })),
    objectives: objectivesOf(stage, state).map(({ name, status }) => ({ name, status })),
    items: state.bag,
    lines: linesAmong(said),
    choices: adventure.talk?.choices ?? [],
    winChance: winChance(stage, knowledgeOf(state, 'party')),
    ending: adventure.ending,
    fault: faultAmong(said),
  };
}
