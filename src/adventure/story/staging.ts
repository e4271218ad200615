// The story's functions for staging. Each does its work at once, and leaves a step in the conversation to be shown.
import { direction, distance, type Point } from '../../geometry/point.ts';
import { doorsAt, withDoor } from '../../rules/actions/doors.ts';
import { stepsOf } from '../../rules/actions/march.ts';
import { moveBody, stepClear } from '../../rules/actions/movement.ts';
import { addZones, placedZone } from '../../rules/effects/ground.ts';
import { perceive } from '../../rules/perception/perception.ts';
import { PLAYING_SIDES } from '../../rules/state/state.ts';
import { isUp, type Unit } from '../../rules/state/unit.ts';
import { bodiesOverlap } from '../../world/ground.ts';
import { cutRoute, findRoute, routeLength, routeToward } from '../../world/route.ts';
import { isSameName } from '../adventure.ts';
import type { AdventureDraft } from '../draft.ts';
import { readFade, readMusic, readSeconds, readSound } from './arguments.ts';
import type { ChangeLog } from './changes.ts';
import { presentUnit, updatePresence } from './presence.ts';
import type { Functions } from './script.ts';
import type { StagingStep } from './steps.ts';

/** Metres short of someone at which a walk to them ends. */
const TALKING_DISTANCE = 1.2;

interface Mark {
  readonly at: Point;
  readonly unit?: string;
}

/** Where a unit or a Start is. Undefined for someone who is absent. */
function markOf(draft: AdventureDraft, written: unknown): Mark | undefined {
  const name = String(written);
  updatePresence(draft);
  const unit = draft.unitCalled(name);
  if (unit) return { at: unit.at, unit: unit.name };
  const start = draft.features.starts.find((one) => isSameName(one.name, name));
  if (start) return { at: start.at };
  if (draft.map.stage.level.units.some((placement) => isSameName(placement.name, name))) return undefined;
  throw new Error(`there is no unit or Start "${name}" on this map`);
}

/** Turns someone, and makes where they stand their post from now on. */
function post({ map }: AdventureDraft, name: string, facing: Point): void {
  const { at, duty } = map.unit(name);
  map.update(name, { facing, walk: undefined, duty: duty && { ...duty, post: at, facing } });
}

/** Opens the doors on the way, and stops as near as can be got. The party's fallen are carried. */
function walk(draft: AdventureDraft, walker: Unit, to: Mark): StagingStep | undefined {
  const { map } = draft;
  const others = map.state.units.filter((unit) => isUp(unit) && unit.name !== to.unit);
  const bodies = others.map(({ at }) => at).filter((at) => !bodiesOverlap(at, walker.at));
  const world = map.stage.walkways(map.state);
  // Someone who stands in a doorway is brushed past.
  const whole =
    findRoute({ world, bodies }, walker.at, to.at) ?? routeToward({ world, bodies: [] }, walker.at, to.at);
  const short = to.unit === undefined ? 0 : TALKING_DISTANCE - distance(whole.at(-1)!, to.at);
  const route = short > 0 ? cutRoute(whole, routeLength(whole) - short) : whole;
  if (routeLength(route) === 0) return undefined;
  const show = (): void => {
    perceive(map);
    map.emit({ type: 'staged', unit: walker.name });
  };
  show();
  for (const step of stepsOf(world, route)) {
    for (const door of doorsAt(map.stage, map.state, step)) map.set(withDoor(map.state, door, true));
    moveBody(map, walker.name, step);
  }
  stepClear(map, walker.name);
  post(draft, walker.name, direction(route.at(-2)!, route.at(-1)!));
  show();
  return { type: 'walk', unit: walker.name, from: walker.facing, route };
}

function face(draft: AdventureDraft, unit: Unit, { at }: Mark): StagingStep | undefined {
  if (distance(unit.at, at) === 0) return undefined;
  const facing = direction(unit.at, at);
  post(draft, unit.name, facing);
  return { type: 'face', unit: unit.name, from: unit.facing, facing };
}

/** It counts as the enemy's, so that the party is not blamed for whom it kills. */
function startFire({ map }: AdventureDraft, { at }: Mark): StagingStep {
  const [name] = Object.entries(map.stage.content.zones).find(([, { spreads }]) => spreads) ?? [];
  if (name === undefined) throw new Error('no zone of this pack spreads, so there is no fire to start');
  const zone = { ...placedZone(map.stage, name, at, 'enemy'), seenBy: PLAYING_SIDES };
  addZones(map, [zone]);
  return { type: 'fire', at };
}

export function stagingFunctions(
  draft: AdventureDraft,
  log: ChangeLog,
): Pick<Functions, StagingStep['type']> {
  const show = (step: StagingStep | undefined): void => {
    log.note();
    if (step) draft.sayings!.push(step);
  };
  const atMark =
    (step: (mark: Mark) => StagingStep) =>
    (place: unknown): void => {
      const mark = markOf(draft, place);
      show(mark && step(mark));
    };
  const byUnit =
    (step: typeof walk, can: (unit: Unit) => boolean) =>
    (name: unknown, place: unknown): void => {
      const [mark, unit] = [markOf(draft, place), presentUnit(draft, String(name))];
      show(mark && unit && can(unit) ? step(draft, unit, mark) : undefined);
    };
  return {
    camera: atMark((mark) => ({ type: 'camera', ...mark })),
    fire: atMark((mark) => startFire(draft, mark)),
    walk: byUnit(walk, (unit) => isUp(unit) || unit.side === 'party'),
    face: byUnit(face, isUp),
    wait: (seconds) => show({ type: 'wait', seconds: readSeconds(seconds) }),
    fade: (to) => show({ type: 'fade', to: readFade(to) }),
    sound: (name) => show({ type: 'sound', name: readSound(draft.scenario.content, name) }),
    music: (name) => show({ type: 'music', name: readMusic(draft.scenario.content, name) }),
  };
}
