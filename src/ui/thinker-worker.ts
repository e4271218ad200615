// The enemy thinks here, so that the page stays responsive.
import { decide } from '../ai/decide.ts';
import { CONTENT } from '../content/content.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import type { Level } from '../rules/level.ts';
import type { AiLevel } from '../rules/names.ts';
import { Stage } from '../rules/stage.ts';

export interface Question {
  readonly id: number;
  /** Sent only when it differs from the last question's. */
  readonly level?: Level;
  readonly known: Knowledge;
  readonly ai?: AiLevel;
}

let stage: Stage | undefined;

addEventListener('message', ({ data: { id, level, known, ai } }: MessageEvent<Question>) => {
  if (level) stage = new Stage(level, CONTENT);
  postMessage({ id, decision: decide(stage!, known, ai) });
});
