// What can be told of someone by looking at them. A field that is not listed here reaches no other side.
import type { Point } from '../../geometry/point.ts';
import type { Stats, Task, Unit } from '../state/unit.ts';

type Shown =
  | keyof Stats
  | ('id' | 'name' | 'side' | 'kind' | 'sheet' | 'arrives' | 'follows' | 'clause' | 'clauses')
  | ('at' | 'facing' | 'stance' | 'tracks' | 'dragging')
  | ('health' | 'ap' | 'charges' | 'weapon' | 'sidearm' | 'statuses' | 'stress' | 'broken')
  | ('watching' | 'cooldowns' | 'windUp' | 'alert' | 'suspicion' | 'wary');

/** The rules take it for a unit, so it has the rest of a unit's fields, which say nothing. */
export interface SeenUnit extends Pick<Unit, Shown> {
  /** That it is walking, but not where to. */
  readonly walk?: readonly [Point];
  readonly task?: Pick<Task, 'type'>;
  readonly bag: Readonly<Record<string, never>>;
  readonly holding: false;
  readonly leftoverAp: 0;
  readonly uses: 0;
}

// Caches of sight and odds are keyed by the unit object, so each is made only once.
const appearances = new WeakMap<Unit, SeenUnit>();

export function appearanceOf(unit: Unit): SeenUnit {
  const seen = appearances.get(unit) ?? {
    id: unit.id,
    name: unit.name,
    side: unit.side,
    kind: unit.kind,
    sheet: unit.sheet,
    arrives: unit.arrives,
    follows: unit.follows,
    clause: unit.clause,
    clauses: unit.clauses,
    maxHealth: unit.maxHealth,
    maxAp: unit.maxAp,
    maxCharges: unit.maxCharges,
    skill: unit.skill,
    armour: unit.armour,
    shield: unit.shield,
    nerve: unit.nerve,
    pace: unit.pace,
    stealth: unit.stealth,
    healing: unit.healing,
    weaponBonuses: unit.weaponBonuses,
    at: unit.at,
    facing: unit.facing,
    stance: unit.stance,
    tracks: unit.tracks,
    dragging: unit.dragging,
    health: unit.health,
    ap: unit.ap,
    charges: unit.charges,
    weapon: unit.weapon,
    sidearm: unit.sidearm,
    statuses: unit.statuses,
    stress: unit.stress,
    broken: unit.broken,
    watching: unit.watching,
    cooldowns: unit.cooldowns,
    windUp: unit.windUp,
    alert: unit.alert,
    suspicion: unit.suspicion,
    wary: unit.wary,
    walk: unit.walk && [unit.at],
    task: unit.task && { type: unit.task.type },
    bag: {},
    holding: false,
    leftoverAp: 0,
    uses: 0,
  };
  appearances.set(unit, seen);
  return seen;
}
