// Runs the real rules once for each way that the dice can fall.
import { MapDraft, type MapResult } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';

/** One way, and its chance. */
interface Way extends MapResult {
  readonly chance: number;
}

/** Its picks are dictated. Past those it takes the first way each time, and notes the others. */
class DictatedDraft extends MapDraft {
  override readonly isForecast = true;
  override readonly looks: boolean;
  chance = 1;
  readonly untaken: number[][] = [];
  private readonly dictated: readonly number[];
  private readonly taken: number[] = [];

  constructor(stage: Stage, state: State, dictated: readonly number[], looks: boolean) {
    super(stage, state);
    this.looks = looks;
    this.dictated = dictated;
  }

  override pick<One extends { readonly chance: number }>(ways: readonly One[]): One {
    const index = this.dictated[this.taken.length];
    if (index === undefined) for (let n = 1; n < ways.length; n++) this.untaken.push([...this.taken, n]);
    this.taken.push(index ?? 0);
    this.chance *= ways[index ?? 0]!.chance;
    return ways[index ?? 0]!;
  }
}

/** `play` is called once for each way, and nobody else acts meanwhile. */
export function* everyWay(
  stage: Stage,
  state: State,
  play: (draft: MapDraft) => void,
  { looks = true } = {},
): Generator<Way> {
  const paths: number[][] = [[]];
  for (const path of paths) {
    const draft = new DictatedDraft(stage, state, path, looks);
    play(draft);
    paths.push(...draft.untaken);
    const { chance, events, traces } = draft;
    if (chance > 0) yield { chance, state: draft.state, events, traces };
  }
}
