// How much of what a command came to was the dice's doing.
import { execute, isRefusal, judge } from '../rules/apply.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import { MapDraft } from '../rules/state/draft.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import type { Coroutine } from '../world/coroutine.ts';

interface Pick {
  readonly chances: readonly number[];
  readonly taken: number;
}

/** Rolls the game's own dice, but one of its picks may be dictated. */
class ReplayedDraft extends MapDraft {
  readonly picks: Pick[] = [];
  dictated: readonly [pick: number, way: number] | undefined;

  override pick<Way extends { readonly chance: number }>(ways: readonly Way[]): Way {
    const rolled = super.pick(ways);
    const way = this.dictated?.[0] === this.picks.length ? ways[this.dictated[1]]! : rolled;
    this.picks.push({ chances: ways.map(({ chance }) => chance), taken: ways.indexOf(way) });
    this.lastRoll = undefined;
    return way;
  }
}

/**
 * For each roll, the value of what came of it less the mean over all that could have, with the later rolls as they were.
 * Whatever `valueOf` is, that comes to nothing in the long run.
 */
export function* luckOf(
  stage: Stage,
  state: State,
  command: MapCommand,
  valueOf: (after: State) => number,
): Coroutine<number> {
  const planned = judge(stage, state, command);
  if (isRefusal(planned)) return 0;
  const play = (dictated?: ReplayedDraft['dictated']): ReplayedDraft => {
    const draft = Object.assign(new ReplayedDraft(stage, state), { dictated });
    execute(draft, command, planned);
    return draft;
  };
  const played = play();
  const value = valueOf(played.state);
  let luck = 0;
  for (const [pick, { chances, taken }] of played.picks.entries())
    for (const [way, chance] of chances.entries()) {
      if (way === taken || chance <= 0) continue;
      luck += chance * (value - valueOf(play([pick, way]).state));
      yield;
    }
  return luck;
}
