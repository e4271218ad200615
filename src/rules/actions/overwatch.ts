import type { OutcomeTable } from '../../shot/outcome.ts';
import { runReactions } from '../passives/reactions.ts';
import { lookAround } from '../perception/perception.ts';
import { inSight } from '../perception/sight.ts';
import { withKnownTerrain } from '../perception/terrain-memory.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { fighters, opposing, playingSideOf, type State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { oddsFor, riskToFriends, tableFor } from './aiming.ts';
import { fire } from './fire.ts';
import { whyUnloaded } from './gear.ts';

/** A watcher holds fire below this chance, or below this share of the chance in the open, or at this risk to friends. */
export const OVERWATCH = { leastChance: 0.2, leastShare: 0.3, mostRisk: 0.05 } as const;

/** Keeps one attack for the other side's turn, and ends the unit's own. */
export function planOverwatch(stage: Stage, state: State, unit: Unit): Planned {
  if (state.phase !== 'combat') return { reason: 'only-in-combat' };
  if (unit.watching) return { reason: 'already-so' };
  return (
    whyUnloaded(stage, state, unit) ?? {
      ap: weaponOf(stage, unit).ap,
      endsTurn: true,
      run: (draft) => {
        draft.update(unit.name, { watching: true });
        draft.emit({ type: 'watching', unit: unit.name });
      },
    }
  );
}

/** The shot that a watcher would take at `mover`, if it is worth taking. */
function watchedShot(stage: Stage, state: State, watcher: Unit, mover: Unit): OutcomeTable | undefined {
  const known = withKnownTerrain(state, playingSideOf(watcher));
  if (!inSight(stage.world(known), watcher.at, mover.at)) return undefined;
  const odds = oddsFor(stage, known, watcher, mover, { overwatch: true });
  if (!odds.possible || odds.hit < Math.max(OVERWATCH.leastChance, OVERWATCH.leastShare * odds.base))
    return undefined;
  const table = tableFor(stage, known, watcher, mover, { overwatch: true });
  return table.possible && riskToFriends(state, watcher, table) <= OVERWATCH.mostRisk ? table : undefined;
}

function watchersOf({ state, isForecast }: MapDraft, mover: Unit): Unit[] {
  return isForecast ? [] : fighters(state, opposing(playingSideOf(mover))).filter((unit) => unit.watching);
}

export function drawsFire(draft: MapDraft, name: string): boolean {
  const mover = draft.unit(name);
  return watchersOf(draft, mover).some((watcher) => watchedShot(draft.stage, draft.state, watcher, mover));
}

/** Watchers answer someone who has moved, stood up or attacked. */
export function answerFromOverwatch(draft: MapDraft, name: string): void {
  for (const { name: watcher } of watchersOf(draft, draft.unit(name))) {
    const mover = draft.unit(name);
    const ready = isUp(mover) && isUp(draft.unit(watcher));
    const table = ready && watchedShot(draft.stage, draft.state, draft.unit(watcher), mover);
    if (!table) continue;
    draft.update(watcher, { watching: false });
    fire(draft, watcher, mover, table, { overwatch: true });
    runReactions(draft);
    lookAround(draft);
  }
}
