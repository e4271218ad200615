// The thing that a `fetch` is about: where it is, and who has it.
import { ellipse, encloses, type Outline } from '../../geometry/outline.ts';
import type { Objective } from '../state/level.ts';
import { unitNamed, type Progress, type State } from '../state/state.ts';
import { standing, type ObjectiveInForce } from './goals.ts';

/** Metres within which a thing that was dropped is picked up. */
const PICK_UP = 1;

/** The ground that the party must get to next: where the thing lies or, once someone has it, the way out. */
export function areaOfGoal({ outline, wayOut }: Objective, { carrier, dropped }: Progress): Outline {
  if (carrier !== undefined) return wayOut!;
  return dropped ? ellipse(dropped, PICK_UP, PICK_UP, 0.02) : outline;
}

/** Whoever of the party stands where it lies takes it. It is dropped where its carrier falls or leaves the party. */
export function carryingAfter(
  state: State,
  { carrier, outline }: ObjectiveInForce,
): Partial<Progress> | undefined {
  const party = standing(state, 'party');
  if (carrier === undefined) {
    const taker = party.find(({ at }) => encloses(outline, at));
    return taker && { carrier: taker.name, dropped: undefined };
  }
  if (party.some(({ name }) => name === carrier)) return undefined;
  return { carrier: undefined, dropped: unitNamed(state, carrier)?.at, held: 0 };
}
