// All that a script is given, made from its side's knowledge. docs/scripts.md is the contract.
import { isHostile } from '../content/ability-traits.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { centreOf } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import { abilitiesOf, usesLeft } from '../rules/actions/abilities.ts';
import { affordable, routeFor } from '../rules/actions/routes.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import { mapCommandSchema, parseCommand } from '../rules/command-schema.ts';
import type { ObjectiveInForce } from '../rules/objectives/goals.ts';
import { objectivesOf, roundsLeftOf } from '../rules/objectives/progress.ts';
import { attackable } from '../rules/objectives/targets.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { Planned } from '../rules/state/draft.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, opponentPlaces } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { HeldWeapon, Unit } from '../rules/state/unit.ts';
import { sees } from '../visibility/full-check.ts';
import { isOnMap } from '../world/world.ts';
import { checkedPoint, scriptOdds, type OddsTerms } from './script-odds.ts';

interface ScriptUnit
  extends Point, Pick<Unit, 'name' | 'health' | 'ap' | 'stance' | 'kind' | 'maxHealth' | 'maxAp'> {
  readonly weapon: string;
  readonly range: number;
  readonly statuses: string[];
}

interface OwnAbility extends Pick<Ability, 'aim' | 'ap' | 'range' | 'radius' | 'affects'> {
  readonly name: string;
  readonly effects: string[];
  readonly hostile: boolean;
  readonly left: number;
}

interface OwnUnit extends ScriptUnit, Pick<HeldWeapon, 'ammo' | 'loaded'> {
  readonly sidearm?: string;
  readonly magazine: number;
  readonly abilities: OwnAbility[];
}

interface SeenObjective
  extends Point, Pick<ObjectiveInForce, 'name' | 'goal' | 'unit' | 'optional' | 'status'> {
  readonly toWait?: number;
  readonly toLimit?: number;
}

export interface ScriptView {
  readonly round: number;
  readonly mine: OwnUnit[];
  readonly seen: ScriptUnit[];
  readonly leads: Point[];
  readonly objectives: SeenObjective[];
  readonly odds: (unit: string, target: string, terms?: OddsTerms) => ReturnType<typeof scriptOdds>;
  readonly toward: (unit: string, place: Point, ap?: number) => MapCommand | undefined;
  readonly refusal: (command: unknown, terms?: { readonly from?: Point }) => string | undefined;
  readonly sees: (one: Point, other: Point) => boolean;
}

function outwardFields(stage: Stage, unit: Unit): ScriptUnit {
  const { name, at, health, ap, weapon, stance, kind, maxHealth, maxAp, statuses } = unit;
  const contract = { name, x: at.x, y: at.y, health, ap, weapon: weapon.item, stance };
  const { range } = weaponOf(stage, unit);
  return { ...contract, kind, maxHealth, maxAp, range, statuses: statuses.map((status) => status.name) };
}

function ownFields(stage: Stage, known: Knowledge, unit: Unit): OwnUnit {
  const abilities = abilitiesOf(stage, known, unit).map((name) => {
    const ability = stage.content.abilities[name]!;
    const { aim, ap, range, radius, affects } = ability;
    const effects = ability.effects.map(({ type }) => type);
    const [hostile, left] = [isHostile(stage.content, ability), usesLeft(stage, known, unit, name)];
    return { name, aim, ap, range, radius, affects, effects, hostile, left };
  });
  const { ammo, loaded } = unit.weapon;
  const { magazine } = weaponOf(stage, unit);
  return { ...outwardFields(stage, unit), sidearm: unit.sidearm?.item, ammo, loaded, magazine, abilities };
}

/** Everything in it is a copy, so a script cannot change the game by writing to it. */
export function scriptView(stage: Stage, known: Knowledge): ScriptView {
  const { side } = known;
  const own = fighters(known, side);
  const world = stage.world(known);
  const planFor = (input: unknown, from?: Point): Planned => {
    const command = parseCommand(mapCommandSchema, input);
    if (isRefusal(command)) return command;
    if (!from || !('unit' in command)) return plan(stage, known, command);
    const at = checkedPoint('refusal', from);
    if (!isOnMap(world, at)) return { reason: 'no-route' };
    const units = known.units.map((unit) => (unit.name === command.unit ? { ...unit, at } : unit));
    return plan(stage, { ...known, units }, command);
  };
  return {
    round: known.round,
    mine: own.map((unit) => ownFields(stage, known, unit)),
    seen: attackable(stage, known, side).map((unit) => outwardFields(stage, unit)),
    leads: opponentPlaces(known, side)
      .filter((at) => !known.units.some((unit) => distance(unit.at, at) === 0))
      .map(({ x, y }) => ({ x, y })),
    objectives: objectivesOf(stage, known).map((objective) => {
      const { name, goal, unit, optional, status, outline } = objective;
      return { name, goal, unit, optional, status, ...centreOf(outline), ...roundsLeftOf(objective) };
    }),
    odds: (unit, target, terms) => structuredClone(scriptOdds(stage, known, unit, target, terms)),
    toward: (name, place, ap = Infinity) => {
      const [unit, to] = [own.find((one) => one.name === name), checkedPoint('toward', place)];
      const route =
        unit && affordable(stage, known, unit, routeFor(stage, known, unit, to), Math.min(ap, unit.ap));
      return route && { type: 'move', unit: name, route: route.map(({ x, y }) => ({ x, y })) };
    },
    refusal: (command, terms) => {
      const planned = planFor(command, terms?.from);
      return isRefusal(planned) ? planned.reason : undefined;
    },
    sees: (one, other) => {
      const [a, b] = [checkedPoint('sees', one), checkedPoint('sees', other)];
      return isOnMap(world, a) && isOnMap(world, b) && sees(world, a, b);
    },
  };
}
