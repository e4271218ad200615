import type { Steps, UnitIntent } from '../../input/intent.ts';
import { previewOf } from '../../input/preview.ts';
import { risksIn } from '../../rules/forecast/results.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { Stage } from '../../rules/state/stage.ts';

/** What the player is shown before giving an order. */
export interface StepPreview {
  readonly ap: number;
  readonly harm: readonly { readonly name: string; readonly chance: number }[];
  readonly noticedBy: readonly string[];
}

export function stepPreviewOf(stage: Stage, known: Knowledge, intent: UnitIntent, steps: Steps): StepPreview {
  const { forecast, witnesses = [] } = previewOf(stage, known, intent, steps);
  return {
    ap: steps.ap,
    harm: forecast ? risksIn(stage, forecast).map(({ name, chance }) => ({ name, chance })) : [],
    noticedBy: witnesses.map(({ name }) => name),
  };
}
