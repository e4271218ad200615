// Runs the real rules once for each way that the dice can fall.
import { MapDraft, type MapResult } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { everyBranch, type Branch } from './branches.ts';

/** One way, and its chance. */
export interface DiceWay extends MapResult {
  readonly chance: number;
}

/** Its dice fall as a branch says. */
class DictatedDraft extends MapDraft {
  override readonly isForecast = true;
  override readonly looks: boolean;
  private readonly branch: Branch;

  constructor(stage: Stage, state: State, branch: Branch, looks: boolean) {
    super(stage, state);
    this.looks = looks;
    this.branch = branch;
  }

  override pick<One extends { readonly chance: number }>(ways: readonly One[]): One {
    return this.branch.pick(ways);
  }
}

/** `play` is called once for each way, and nobody else acts meanwhile. */
export function* everyWay(
  stage: Stage,
  state: State,
  play: (draft: MapDraft) => void,
  { looks = true } = {},
): Generator<DiceWay> {
  for (const branch of everyBranch()) {
    const draft = new DictatedDraft(stage, state, branch, looks);
    play(draft);
    const [{ chance }, { events, traces }] = [branch, draft];
    if (chance > 0) yield { chance, state: draft.state, events, traces };
  }
}
