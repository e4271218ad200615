// A set-up is any order but a plain attack that changes the position: an ability, a shot at a keg or at cover, or a door.
import type { Point } from '../geometry/point.ts';
import { SWAP_AP } from '../rules/actions/gear.ts';
import { execute, isRefusal, plan } from '../rules/apply.ts';
import { everyWay } from '../rules/forecast/ways.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import type { State } from '../rules/state/state.ts';
import type { Stance } from '../world/measures.ts';
import { swapped } from './loadouts.ts';
import type { Spot } from './spots.ts';
import type { Actor } from './squad.ts';
import { walkAp, walkOrders } from './walks.ts';

export interface Trial {
  readonly chance: number;
  readonly state: State;
}

export interface SetUp {
  readonly actor: Actor;
  /** Where and how the unit stands for it, and whether it draws its other weapon first. */
  readonly spot: Spot;
  readonly stance: Stance;
  readonly swaps: boolean;
  readonly command: UnitCommand;
  /** The ability or the sort of scenery, and where it is aimed. */
  readonly name: string;
  readonly at: Point;
  readonly isAttack: boolean;
  /** Whether it may miss outright or hurt a friend, and the share of its gain that it is likely to keep then. */
  readonly isRisky: boolean;
  readonly kept: number;
  /** Points that it must be worth. */
  readonly keep: number;
  /** How it may turn out, the intended way first. It is quick, and may rest on estimates, unless `real`. */
  readonly ways: (before: Knowledge, real: boolean) => Iterable<Trial>;
}

/** What the side would know with the unit in its place, about to give the command. */
export function stateBefore({ actor, spot, stance, swaps }: SetUp): Knowledge {
  const { position, member, friend, from } = actor;
  const [{ known }, { unit }] = [position, friend];
  if (spot === from && stance === unit.stance && !swaps) return known;
  const left =
    actor.ap - walkAp(unit.pace, unit.stance, member.metres(from, spot), stance) - (swaps ? SWAP_AP : 0);
  const there = {
    ...(swaps ? swapped(unit) : unit),
    at: spot.at,
    stance,
    ap: Math.floor(left),
    leftoverAp: left % 1,
  };
  return { ...known, units: known.units.map((other) => (other === unit ? there : other)) };
}

/** By the real rules. There is no way if they refuse it. */
export function waysOf(
  { situation: { stage } }: Actor,
  before: Knowledge,
  command: UnitCommand,
): Iterable<Trial> {
  const planned = plan(stage, before, command);
  return isRefusal(planned)
    ? []
    : everyWay(stage, before, (draft) => execute(draft, command, planned), { looks: false });
}

/** Those that lead up to its command. */
export function ordersBefore({ actor, spot, stance, swaps }: SetUp): UnitCommand[] {
  const { member, friend, from } = actor;
  const { unit } = friend;
  return [
    ...(swaps ? [{ type: 'swap', unit: unit.name } as const] : []),
    ...walkOrders(unit, unit.stance, member.metres(from, spot), () => member.route(from, spot), stance),
  ];
}
