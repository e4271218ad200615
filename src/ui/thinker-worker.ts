// The AI thinks here, so that the page stays responsive.
import { expose } from 'comlink';
import { decide, type Briefing, type Decision } from '../ai/decide.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Level } from '../rules/state/level.ts';
import { Stage } from '../rules/state/stage.ts';

let stage: Stage | undefined;

const api = {
  /** `level` is sent only when it differs from the last call's. */
  decide(known: Knowledge, briefing: Briefing, level?: Level): Decision {
    if (level) stage = new Stage(level);
    return decide(stage!, known, briefing);
  },
};

export type ThinkerApi = typeof api;

expose(api);
