// What a unit does first, unasked, so that a command can be given: drawing its other weapon, reloading, standing up.
import type { InteractCommand } from '../adventure/commands.ts';
import { whyNoInteraction } from '../adventure/travel/interact.ts';
import type { Point } from '../geometry/point.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import { everyWay } from '../rules/forecast/ways.ts';
import type { MapCommand, Refusal, UnitCommand } from '../rules/state/commands.ts';
import type { Plan } from '../rules/state/draft.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';

export interface Readied {
  readonly ready: readonly UnitCommand[];
  /** Of those and the command together, whether or not the unit has so many. */
  readonly ap: number;
  readonly endsTurn?: boolean;
}

export function withUnitAt<Known extends State>(state: Known, unit: Unit, at: Point): Known {
  return {
    ...state,
    units: state.units.map((other) => (other.name === unit.name ? { ...unit, at } : other)),
  };
}

/** What a command would cost, or why it would be refused. */
export function priceOrRefusal(
  stage: Stage,
  state: State,
  command: MapCommand | InteractCommand,
): Pick<Plan, 'ap' | 'endsTurn'> | Refusal {
  if (command.type === 'talk' || command.type === 'loot' || command.type === 'flee')
    return whyNoInteraction(stage, state, command) ?? { ap: 0 };
  return plan(stage, state, command);
}

function remedyFor({ reason }: Refusal, unit: string): UnitCommand | undefined {
  if (reason === 'empty') return { type: 'reload', unit };
  return reason === 'stand-up' ? { type: 'stance', unit, stance: 'standing' } : undefined;
}

/** The state after orders that roll no dice, with no AP paid for them. One that is refused does nothing. */
export function afterReadying<Known extends State>(
  stage: Stage,
  state: Known,
  orders: readonly UnitCommand[],
): Known {
  return orders.reduce((before, order) => {
    const planned = plan(stage, before, order);
    const [way] = isRefusal(planned) ? [] : everyWay(stage, before, planned.run, { looks: false });
    return { ...before, ...way?.state };
  }, state);
}

/** From the place `at`. With `swaps`, the other weapon is drawn first. */
export function readyFor(
  stage: Stage,
  state: State,
  unit: Unit,
  at: Point,
  command: UnitCommand | InteractCommand,
  swaps: boolean,
): Readied | Refusal {
  let [there, ap] = [withUnitAt(state, { ...unit, ap: Infinity }, at), 0];
  const ready: UnitCommand[] = [];
  for (let next: UnitCommand | undefined = swaps ? { type: 'swap', unit: unit.name } : undefined; ;) {
    if (next) {
      const price = plan(stage, there, next);
      if (isRefusal(price)) return price;
      [there, ap] = [afterReadying(stage, there, [next]), ap + price.ap];
      ready.push(next);
    }
    const price = priceOrRefusal(stage, there, command);
    if (!isRefusal(price)) return { ready, ap: ap + price.ap, endsTurn: price.endsTurn };
    next = remedyFor(price, unit.name);
    if (!next) return price;
  }
}
