// Plays a list of steps on a game, and tells what came of each.
import { senderOf } from '../../adventure/act.ts';
import type { Saying } from '../../adventure/adventure.ts';
import type { Game } from '../../game/game.ts';
import { type Mismatch, mismatchesOf } from './mismatches.ts';
import { type StepRefusal, playStep } from './play-step.ts';
import type { RunStep } from './read-steps.ts';
import { type StepReport, stepReportOf } from './report.ts';
import { StepDraft } from './step-draft.ts';

export interface StepResult {
  readonly report: StepReport;
  /** The lines, with the news and the staging among them. */
  readonly said: readonly Saying[];
  readonly fired?: readonly string[];
  readonly refusal?: StepRefusal;
  readonly mismatches?: readonly Mismatch[];
}

function keep(game: Game, step: number, draft: StepDraft): StepResult {
  for (const command of draft.sent) game.act(command, senderOf(game.adventure, command));
  return { report: stepReportOf(step, draft), said: draft.said, fired: [...draft.fired] };
}

/** Gives a result for the start, and then one for each step. */
export function* playSteps(game: Game, steps: readonly RunStep[]): Generator<StepResult> {
  const newDraft = (): StepDraft => new StepDraft(game.scenario, game.adventure);
  const start = newDraft();
  start.read(game.news);
  let last = keep(game, 0, start);
  yield last;

  for (const [index, step] of steps.entries()) {
    const draft = newDraft();
    const unchanged = stepReportOf(index + 1, draft);
    if ('expect' in step) {
      // It is held to the last step that was played, whose lines and preview are part of what can be expected.
      const mismatches = mismatchesOf(step.expect, last.report);
      const listed = mismatches.map(({ field, expected, found }) => ({ field, expected, found }));
      yield { report: { ...unchanged, mismatches: listed }, said: [], mismatches };
      continue;
    }
    const refusal = playStep(draft, step);
    last = refusal
      ? { report: { ...unchanged, refusal: refusal.reason, preview: draft.preview }, said: [], refusal }
      : keep(game, index + 1, draft);
    yield last;
  }
}
