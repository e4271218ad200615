// Notes the passives that something sets off. `runReactions` carries them out once it has finished.
import type { PassiveTrigger } from '../../content/schema/abilities.ts';
import { passivesOf } from '../actions/abilities.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { unitNamed, type State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { conditionsHold, type Circumstances } from './conditions.ts';

/** Those of the user's that any of `triggers` sets off, in these circumstances. */
export function passivesFor(
  stage: Stage,
  state: State,
  triggers: readonly PassiveTrigger[],
  circumstances: Circumstances,
): string[] {
  return passivesOf(stage, state, circumstances.user, triggers).filter((name) =>
    conditionsHold(stage, state, stage.content.abilities[name]!.if, circumstances),
  );
}

export function triggerPassives(draft: MapDraft, on: PassiveTrigger, circumstances: Circumstances): void {
  const { user, other } = circumstances;
  for (const ability of passivesFor(draft.stage, draft.state, [on], circumstances))
    draft.reactions.push({ type: 'passive', unit: user.name, ability, other: other?.name });
}

/** `victim` is as the wound found them. Only an opponent counts as being behind it. */
export function triggerByWound(draft: MapDraft, victim: Unit, isFatal: boolean): void {
  const { cause, state } = draft;
  const behind = cause && unitNamed(state, cause.unit);
  const other = behind && behind.side !== victim.side && victim.side !== 'neutral' ? behind : undefined;
  const attack = cause?.attack;
  triggerPassives(draft, isFatal ? 'fall' : 'hurt', { user: victim, other, attack });
  if (isFatal && other) triggerPassives(draft, 'kill', { user: other, other: victim, attack });
}
