// From a unit in play to what a save holds of it.
import type { Scenario } from '../adventure/scenario.ts';
import { distance } from '../geometry/point.ts';
import { listOf } from '../rules/state/bag.ts';
import type { Level } from '../rules/state/level.ts';
import { unitFrom } from '../rules/state/spawn.ts';
import type { Bag, HeldWeapon, Unit } from '../rules/state/unit.ts';
import { flagOf } from './format/parts.ts';
import type { SavedUnit } from './format/unit.ts';

const placedByLevel = new WeakMap<Level, ReadonlyMap<string, Unit>>();

/** Someone as their map places them. */
function asPlaced(level: Level, name: string): Unit | undefined {
  if (!placedByLevel.has(level)) {
    const units = level.units.map((one) => unitFrom(level.content, one, one.at, { x: 1, y: 0 }));
    placedByLevel.set(level, new Map(units.map((unit) => [unit.name, unit])));
  }
  return placedByLevel.get(level)!.get(name);
}

function changed<Value>(now: Value, placed: Value | undefined): Value | undefined {
  return now === placed ? undefined : now;
}

function encodeWeapon({ item, ammo, loaded }: HeldWeapon, placed: Unit | undefined): SavedUnit['weapon'] {
  const own = [placed?.weapon, placed?.sidearm].find((weapon) => weapon?.item === item);
  return { item, ammo: changed(ammo, own?.ammo), loaded };
}

function encodeBag(bag: Bag, placed: Bag | undefined): SavedUnit['bag'] {
  const items = listOf(bag);
  return placed && items.join() === listOf(placed).join() ? undefined : items;
}

export function encodeUnit(scenario: Scenario, level: Level, unit: Unit): SavedUnit {
  const { id, name, side, kind, at, facing, ap, statuses, suspicion, walk, duty } = unit;
  const { difficulty: _difficulty, ...sheet } = unit.sheet;
  const character = side === 'party' || sheet.growth ? { kind, ...sheet } : undefined;
  const placed = character ? undefined : asPlaced(level, name);
  return {
    id,
    name,
    side: changed(side, placed?.side),
    character,
    at,
    facing,
    stance: changed(unit.stance, placed?.stance),
    tracks: unit.tracks.length > 0 ? unit.tracks : undefined,
    health: unit.health < unit.maxHealth ? unit.health : undefined,
    ap,
    change: unit.leftoverAp,
    uses: unit.uses || undefined,
    chargesUsed: unit.maxCharges - unit.charges,
    weapon: encodeWeapon(unit.weapon, placed),
    sidearm: unit.sidearm && encodeWeapon(unit.sidearm, placed),
    bag: unit.bag && encodeBag(unit.bag, placed?.bag),
    statuses,
    clauses: unit.clauses.length > 0 ? unit.clauses : undefined,
    clause: changed(unit.clause, placed?.clause),
    watching: flagOf(unit.watching),
    cooldowns: Object.keys(unit.cooldowns).length > 0 ? listOf(unit.cooldowns) : undefined,
    windUp: unit.windUp,
    stress: unit.stress || undefined,
    broken: unit.broken,
    alert: flagOf(unit.alert),
    wary: flagOf(unit.wary),
    suspicion,
    // Planned orders are not saved, and nor is the hold that serves them.
    holding: flagOf(unit.holding === true),
    task: unit.task,
    dragging: unit.dragging,
    leaptFrom: unit.leaptFrom,
    hunts: changed(unit.hunts, placed?.hunts),
    follows: changed(unit.follows ?? 'nobody', placed && (placed.follows ?? 'nobody')),
    walk,
    duty: duty && {
      post: duty.post,
      byStory: flagOf(scenario.script && (!placed || distance(duty.post, placed.at) > 0)),
      facing: duty.facing,
      leg: duty.leg,
      pause: duty.pause,
      lookAt: duty.lookAt,
    },
  };
}
