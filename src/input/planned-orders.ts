// What the orders of a plan come to together, so that each is previewed among the others.
import type { Point } from '../geometry/point.ts';
import { isMelee } from '../rules/actions/aiming.ts';
import { isMapCommand } from '../rules/command-schema.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { MapCommand, Refusal } from '../rules/state/commands.ts';
import type { Stage } from '../rules/state/stage.ts';
import { unitNamed, type State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { isViolent, stepsFor, type UnitIntent } from './intent.ts';
import { endangeredBy, withConsequences, type Preview } from './preview.ts';
import { sketchOf, type Sketch } from './sketch.ts';

/** What one member is to do: walk to a place, act, or the one and then the other. */
export interface PlannedOrder {
  readonly unit: string;
  readonly to?: Point;
  readonly act?: UnitIntent;
  /** Where they will stand by then. */
  readonly at: Point;
}

/** So that none spoils another: first the shots, which land later, then what needs quiet, and then the rest. */
export function actsOf(
  stage: Stage,
  state: State,
  orders: readonly Pick<PlannedOrder, 'act'>[],
): UnitIntent[] {
  const rankOf = (act: UnitIntent): number => {
    if (act.type === 'use') return stage.content.abilities[act.ability]!.sneaking ? 1 : 2;
    return !isViolent(act) ? 1 : isMelee(stage, unitNamed(state, act.unit)!) ? 2 : 0;
  };
  return orders.flatMap(({ act }) => act ?? []).sort((a, b) => rankOf(a) - rankOf(b));
}

/** The state as a unit's next order would find it: with nobody following, and everyone where the plan puts them. */
export function plannedState(
  known: Knowledge,
  orders: readonly PlannedOrder[],
  { unit: name, type }: UnitIntent,
): Knowledge {
  const units = known.units.map((unit): Unit => {
    const order = orders.find((one) => one.unit === unit.name);
    const at = unit.name !== name ? order?.at : type === 'go' ? undefined : order?.to;
    return order || unit.name === name
      ? { ...unit, at: at ?? unit.at, holding: 'plan', walk: undefined }
      : unit;
  });
  return { ...known, units };
}

/** The commands of others that would be given before this one. */
export function commandsBefore(
  stage: Stage,
  state: State,
  orders: readonly PlannedOrder[],
  act: UnitIntent,
): MapCommand[] {
  if (act.type === 'go') return [];
  const isPlanned = orders.some((order) => order.act === act);
  const acts = actsOf(
    stage,
    state,
    isPlanned ? orders : [...orders.filter(({ unit }) => unit !== act.unit), { act }],
  );
  return acts.slice(0, acts.indexOf(act)).filter(isMapCommand) as MapCommand[];
}

function plannedSketch(
  stage: Stage,
  known: Knowledge,
  orders: readonly PlannedOrder[],
  act: UnitIntent,
): Sketch {
  const state = plannedState(known, orders, act);
  return sketchOf(stage, state, act, stepsFor(stage, state, act), commandsBefore(stage, known, orders, act));
}

/** A walk takes the place of the unit's order, and an act that of its act. */
export function withOrder(
  stage: Stage,
  known: Knowledge,
  orders: readonly PlannedOrder[],
  act: UnitIntent,
): PlannedOrder[] | Refusal {
  const [{ unit }, { from: at, steps }] = [act, plannedSketch(stage, known, orders, act)];
  const old = orders.find((order) => order.unit === unit);
  const order =
    act.type === 'go' ? steps.walk && { unit, to: at, at } : steps.command && { ...old, unit, act, at };
  return order ? [...orders.filter((other) => other !== old), order] : steps.refusal!;
}

/** The preview of an act that puts someone at risk in `orders`, and did not in `accepted`. */
export function newRiskIn(
  stage: Stage,
  known: Knowledge,
  orders: readonly PlannedOrder[],
  accepted: readonly PlannedOrder[],
): Preview | undefined {
  const previewsOf = (all: readonly PlannedOrder[]): Preview[] =>
    actsOf(stage, known, all)
      .filter(isViolent)
      .map((act) => withConsequences(stage, plannedSketch(stage, known, all, act)));
  const before = previewsOf(accepted);
  return previewsOf(orders).find((preview) => {
    const old = before.find(({ intent }) => intent === preview.intent);
    return endangeredBy(preview).some((name) => !old || !endangeredBy(old).includes(name));
  });
}
