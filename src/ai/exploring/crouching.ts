// When the party crouches: only where that hides or silences it by enough to be worth the lost speed.
import type { Point } from '../../geometry/point.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { MapCommand } from '../../rules/state/commands.ts';
import { isUp, isWithParty, type Unit } from '../../rules/state/unit.ts';
import type { Stance } from '../../world/measures.ts';
import { restOfRoute } from '../../world/route.ts';
import type { NoticeRisk } from './risk.ts';

/** Metres along each walk that decide whether to crouch, and whether to stay down. The gap keeps it from bobbing. */
const AHEAD = { toCrouch: [0, 0.8], toStayDown: [1.6, 2.4, 3.2] } as const;
/** Crouching must cut the cost by this share. In plain view it changes little, and the party runs. */
const WORTH_CROUCHING = 0.25;

/** With those whom it leads. */
export function walkersOf(known: Knowledge): Unit[] {
  return known.units.filter((unit) => isWithParty(unit) && isUp(unit));
}

export function bestStance(known: Knowledge, leader: Unit, risk: NoticeRisk): Stance {
  const party = walkersOf(known);
  const helps = (ahead: readonly number[]): boolean => {
    const places = party.flatMap(({ at, walk }): Point[] =>
      walk ? ahead.map((metres) => restOfRoute(walk, metres)[0]!) : [at],
    );
    const cost = (stance: Stance): number => places.reduce((sum, at) => sum + risk.tollIn(at, stance), 0);
    return cost('crouched') < cost('standing') * (1 - WORTH_CROUCHING);
  };
  const crouches = helps(AHEAD.toCrouch) || (leader.stance === 'crouched' && helps(AHEAD.toStayDown));
  return crouches ? 'crouched' : 'standing';
}

/** The next order that brings everyone into a stance. */
export function stanceOrder(known: Knowledge, leader: Unit, stance: Stance): MapCommand | undefined {
  const odd = [leader, ...walkersOf(known)].find((unit) => unit.stance !== stance);
  if (!odd) return undefined;
  if (odd.side === 'party') return { type: 'stance', unit: odd.name, stance };
  // Someone who is led takes no orders, and only copies a change of the leader's.
  return { type: 'stance', unit: leader.name, stance: odd.stance };
}
