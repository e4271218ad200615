// A unit's order, given as a click gives it: the unit is selected, walks up if it must, and acts.
import { isSameName } from '../../adventure/adventure.ts';
import { distance } from '../../geometry/point.ts';
import { stepsFor, type Steps, type UnitIntent } from '../../input/intent.ts';
import { priceOrRefusal } from '../../input/readying.ts';
import { isRefusal } from '../../rules/apply.ts';
import type { MapCommandOf, Refusal } from '../../rules/state/commands.ts';
import { unitNamed } from '../../rules/state/state.ts';
import type { Route } from '../../world/route.ts';
import { stepPreviewOf } from './preview.ts';
import type { Interruption, StepDraft } from './step-draft.ts';

/** While exploring, a unit sets off again when a remark or a passer-by stops it, or its target has moved. */
const MOST_STARTS = 50;
/** Metres from the end of a route within which a unit has arrived: nobody stops inside anyone else. */
const ARRIVED = 0.75;

/** While exploring, whoever is selected leads. */
function select(draft: StepDraft, unit: string): Refusal | undefined {
  const { phase, turn, leader } = draft.state;
  if (unitNamed(draft.state, unit)?.side !== turn) return { reason: 'not-your-unit' };
  if (draft.standstill === 'story') return { reason: 'talking' };
  if (draft.standstill === 'game-over') return { reason: 'game-over' };
  return phase === 'exploring' && leader !== unit ? draft.send({ type: 'lead', unit }) : undefined;
}

/** Walks a route to its end. `draft.stopped` says what else ended the order. */
function follow(draft: StepDraft, unit: string, route: Route): Refusal | undefined {
  const [{ place }, { phase }, heard] = [draft.adventure, draft.state, draft.said.length];
  const refusal = draft.send({ type: 'move', unit, route });
  if (refusal) return refusal;
  draft.passTime(() => unitNamed(draft.state, unit)?.walk !== undefined);
  const interruption = (): Interruption | undefined => {
    if (draft.adventure.place !== place) return 'travel';
    // One whom the story has turned back would only be turned back again.
    const isMoved = draft.said.slice(heard).some((one) => one.type === 'walk' && isSameName(one.unit, unit));
    if (isMoved || unitNamed(draft.state, unit)?.side !== draft.state.turn) return 'story';
    return phase === 'combat' && draft.standstill === 'fight' ? undefined : draft.standstill;
  };
  draft.stopped ??= interruption();
  return undefined;
}

/** `move` takes its route as it is given. */
export function giveMove(draft: StepDraft, move: MapCommandOf<'move'>): Refusal | undefined {
  const { unit, route } = move;
  const price = select(draft, unit) ?? priceOrRefusal(draft.stage, draft.known, move);
  if (isRefusal(price)) return price;
  const steps: Steps = { walk: route, ap: price.ap };
  draft.preview = stepPreviewOf(draft.stage, draft.known, { type: 'go', unit, to: route.at(-1)! }, steps);
  return follow(draft, unit, route);
}

export function giveOrder(draft: StepDraft, intent: UnitIntent): Refusal | undefined {
  const unselected = select(draft, intent.unit);
  if (unselected) return unselected;
  for (let starts = 0; starts < MOST_STARTS; starts++) {
    const { stage, known } = draft;
    const steps = stepsFor(stage, known, intent);
    const { walk, ready = [], command, refusal } = steps;
    const act = (): Refusal | undefined =>
      [...ready, command!].reduce<Refusal | undefined>(
        (refused, next) => refused ?? draft.send(next),
        undefined,
      );
    draft.preview ??= stepPreviewOf(stage, known, intent, steps);
    if (intent.type === 'go' ? !walk : !command)
      return intent.type === 'go' && starts > 0 ? undefined : refusal;
    if (!walk) return act();

    const refused = follow(draft, intent.unit, walk);
    if (refused || draft.stopped) return refused;
    if (known.phase === 'combat') return command && act();
    if (!command && distance(unitNamed(draft.state, intent.unit)!.at, walk.at(-1)!) <= ARRIVED)
      return undefined;
  }
  draft.stopped = 'limit';
  return undefined;
}
