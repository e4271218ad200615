import type { Point } from '../geometry/point.ts';
import { plain } from '../level/values.ts';
import type { Level } from '../rules/state/level.ts';
import { Stage } from '../rules/state/stage.ts';
import { initialDraft } from '../rules/start.ts';
import { quoted } from '../tiled/problems.ts';
import type { World } from '../world/world.ts';
import { decimal } from './arguments.ts';
import { EXIT, Failure } from './failure.ts';

const NAMES_LISTED = 12;

export const PLACE = "a unit's name, or x,y in metres";

function named<Named extends { name: string }>(units: readonly Named[], typed: string): Named | undefined {
  return units.find(({ name }) => plain(name) === plain(typed));
}

function noSuchUnit({ units }: Level, typed: string, advice = ''): Failure {
  const names = units.slice(0, NAMES_LISTED).map(({ name }) => quoted(name));
  if (units.length > NAMES_LISTED) names.push(`and ${units.length - NAMES_LISTED} more`);
  const known = names.join(', ') || 'none';
  return new Failure(
    EXIT.badUsage,
    `error: no unit is named ${quoted(typed)}.${advice} The map's units: ${known}.`,
  );
}

/** The name as the level has it. */
export function unitName(level: Level, typed: string): string {
  const unit = named(level.units, typed);
  if (!unit) throw noSuchUnit(level, typed);
  return unit.name;
}

/** A level as it opens. */
export interface OpenedLevel {
  readonly world: World;
  /** The world with its unlocked doors open. */
  readonly walkways: World;
  /** Where a unit really stands, or exactly the point `x,y`. */
  readonly place: (typed: string) => Point;
}

export function openLevel(level: Level): OpenedLevel {
  const stage = new Stage(level);
  const { state } = initialDraft(stage, 0);
  const world = stage.world(state);
  const place = (typed: string): Point => {
    const unit = named(state.units, typed);
    if (unit) return unit.at;
    const [x = NaN, y = NaN, ...more] = typed.split(',').map(decimal);
    if (Number.isFinite(x) && Number.isFinite(y) && more.length === 0) return { x, y };
    throw noSuchUnit(level, typed, ` A place is ${PLACE}, such as 3.5,8.`);
  };
  return { world, walkways: stage.walkways(state), place };
}
