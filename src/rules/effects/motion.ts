import { direction, distance, moved, type Point } from '../../geometry/point.ts';
import { canWalk } from '../../world/ground.ts';
import { isFree, type World } from '../../world/world.ts';
import { usesLeft } from '../actions/abilities.ts';
import { unitAt } from '../actions/footing.ts';
import { harm } from '../actions/harm.ts';
import { isConnected, moveBody, stepClear, whyNoMove } from '../actions/movement.ts';
import { lookAround } from '../perception/perception.ts';
import type { Refusal } from '../state/commands.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { isUp } from '../state/unit.ts';
import { addZones } from './ground.ts';
import { shortOfWalls } from './scatter.ts';
import { comesFrom, type EffectRun, type Scope } from './scope.ts';
import { interrupt } from './status.ts';

/** Metres between the places at which a push may end. */
const STEP = 0.25;

/** After bodies have been moved other than by walking. Someone hidden may be standing where one has been put. */
export function settleDisplaced(draft: MapDraft, names: readonly string[], ways?: World): void {
  for (const name of names) {
    draft.update(name, { walk: undefined });
    stepClear(draft, name, ways);
  }
  lookAround(draft);
  for (const name of names) {
    draft.emit({ type: 'displaced', unit: name });
    interrupt(draft, name);
  }
}

/** Knocks aside everyone who is where a cart or a train has come to be. `ways` is the ground without it. */
export function knockClear(draft: MapDraft, ways?: World): void {
  const caught = draft.state.units.filter(({ at }) => !isFree(draft.world, at));
  settleDisplaced(
    draft,
    caught.map(({ name }) => name),
    ways,
  );
}

/** Units are pushed farthest first, so that they make room for the rest. */
export const runPush: EffectRun<'push'> = (draft, scope, { metres, damage, to: whom }) => {
  const [{ source, user, units, reaches }, from] = [scope, comesFrom(scope)!];
  const wayFor = (start: Point): Point =>
    direction(distance(from, start) > 0 ? from : (user?.at ?? from), start);
  const pushed = units
    .map(({ name }) => draft.unit(name))
    .filter((unit) => isUp(unit) && (whom === 'user' || unit.name !== user?.name));
  for (const { name, at: start } of pushed.sort((a, b) => distance(from, b.at) - distance(from, a.at))) {
    const others = draft.state.units.filter((unit) => isUp(unit) && unit.name !== name);
    const ground = { world: draft.world, bodies: others.map((unit) => unit.at) };
    let to = start;
    for (
      let far = STEP;
      far <= metres && canWalk(ground, start, moved(start, wayFor(start), far));
      far += STEP
    )
      to = moved(start, wayFor(start), far);
    if (to !== start && moveBody(draft, name, to)) settleDisplaced(draft, [name]);
    if (damage !== undefined && distance(start, to) < metres - STEP)
      harm(draft, { by: source, wounds: [{ name, damage }] });
  }
  const blown = draft.state.zones.filter((zone) => {
    const record = draft.stage.content.zones[zone.name]!;
    return record.drifts && reaches?.(zone.at, record.radius);
  });
  const drifted = blown.map((zone) => ({
    ...zone,
    at: shortOfWalls(draft.world, zone.at, moved(zone.at, wayFor(zone.at), metres)),
  }));
  addZones(
    draft,
    drifted,
    draft.state.zones.filter((zone) => !blown.includes(zone)),
  );
};

/** One that may run out goes only where there is a way back on foot. */
export function whyNoLeap(stage: Stage, state: State, { source, user, at }: Scope): Refusal | undefined {
  const { name, at: from } = user!;
  const refusal = unitAt(state, at, name)
    ? { reason: 'no-route' as const }
    : whyNoMove(stage, state, from, at, 'leap');
  const strands = usesLeft(stage, state, user!, source) < Infinity && !isConnected(stage, state, from, at);
  return refusal ?? (strands ? { reason: 'no-way-back' } : undefined);
}

export const runLeap: EffectRun<'move'> = (draft, { user, at }) => {
  if (moveBody(draft, user!.name, at, 'leap')) settleDisplaced(draft, [user!.name]);
};

export function whyNoSwap(stage: Stage, state: State, { user, at }: Scope): Refusal | undefined {
  return whyNoMove(stage, state, user!.at, at, 'swap');
}

export const runSwap: EffectRun<'swap'> = (draft, { user, units: [target] }) => {
  if (!target || target.name === user!.name) return;
  const [one, other] = [draft.unit(user!.name), draft.unit(target.name)];
  if (!isUp(other) || !moveBody(draft, one.name, other.at, 'swap')) return;
  moveBody(draft, other.name, one.at, 'swap');
  settleDisplaced(draft, [one.name, other.name]);
};
