// An ability with a `spread` may miss each person whom it reaches.
import { distance } from '../../geometry/point.ts';
import { baseChance } from '../../shot/aim.ts';
import { markOn } from '../../shot/mark.ts';
import { shotSpread } from '../actions/aiming.ts';
import { alertWitnesses } from '../perception/alarm.ts';
import type { MapDraft } from '../state/draft.ts';
import { isUp, type Unit } from '../state/unit.ts';
import type { Scope } from './scope.ts';

/** By its user's aim alone, as cover does not stop it. */
function chanceOn(user: Unit, spread: number, target: Unit): number {
  if (target.name === user.name) return 1;
  return baseChance(markOn(target), shotSpread({ spread }, user, 0), distance(user.at, target.at));
}

/** One roll serves for all: it hits everyone whose chance is above it. Gives the scope without those who are missed. */
export function rollSpread(draft: MapDraft, scope: Scope): Scope {
  const { source: ability, user, units } = scope;
  const { spread } = draft.stage.content.abilities[ability]!;
  if (spread === undefined || !units.some(isUp)) return scope;
  const marks = units.filter(isUp).map((unit) => ({ unit, chance: chanceOn(user!, spread, unit) }));
  const steps = [0, ...new Set(marks.map(({ chance }) => chance))].sort((a, b) => a - b);
  const { above } = draft.pick(steps.map((step, n) => ({ above: step, chance: (steps[n + 1] ?? 1) - step })));
  const missed = marks.filter(({ chance }) => chance <= above);
  for (const { unit, chance } of missed) {
    draft.emit({ type: 'missed', unit: unit.name, ability, chance });
    alertWitnesses(draft, unit, user!);
  }
  const hit = units.filter((unit) => !missed.some((one) => one.unit === unit));
  return { ...scope, units: hit, hasMissed: missed.length === marks.length };
}
