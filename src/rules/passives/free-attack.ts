// An attack that an ability makes. It costs no AP and no round, and strikes nobody but its target.
import { distance } from '../../geometry/point.ts';
import type { OutcomeTable } from '../../shot/outcome.ts';
import { tableFor } from '../actions/aiming.ts';
import type { EffectRun } from '../effects/scope.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';

/** It has few ways to end, so a forecast can follow a chain of them. Undefined when there is no such attack. */
export function freeAttackTable(
  stage: Stage,
  state: State,
  attacker: Unit,
  target: Unit,
  extra?: number,
): OutcomeTable | undefined {
  if (!isUp(attacker) || !attacker.alert || !isUp(target) || attacker.name === target.name) return undefined;
  const table = tableFor(stage, state, attacker, target, { free: true, extra });
  if (!table.possible) return undefined;
  const hits = table.outcomes.filter(({ end }) => end === 'target');
  const [miss] = table.outcomes.filter((one) => !hits.includes(one)).sort((a, b) => b.chance - a.chance);
  return { ...table, outcomes: [...hits, { ...miss!, chance: 1 - table.hit }] };
}

export const runAttack: EffectRun<'attack'> = (draft, { source, user, units }, { targets, chance }) => {
  const attacker = draft.unit(user!.name);
  const marks = units
    .map(({ name }) => draft.unit(name))
    .filter(
      (other) => other.side !== attacker.side && freeAttackTable(draft.stage, draft.state, attacker, other),
    )
    .sort((a, b) => distance(a.at, attacker.at) - distance(b.at, attacker.at));
  for (const { name } of marks.slice(0, targets))
    draft.reactions.push({ type: 'attack', unit: attacker.name, ability: source, other: name, chance });
};
