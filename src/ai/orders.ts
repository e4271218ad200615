// Settles one unit's turn on the real odds, and spells it out as orders.
import { distance } from '../geometry/point.ts';
import { spreadScale } from '../rules/actions/aiming.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import { isInFront } from '../rules/state/shield.ts';
import { LEAST_CHANCE, type Salvo } from './attacks.ts';
import { checkOf, type Check } from './checks.ts';
import { MOST_RISK, openChance, realChance } from './gunnery.ts';
import { plainWound } from './hits.ts';
import type { Spot } from './spots.ts';
import type { Actor } from './squad.ts';
import { bestTurn, type Turn } from './turn.ts';
import { walkOrders } from './walks.ts';
import { meanWound } from './worth.ts';

/** An estimate that is this near to the real odds needs no second thought. */
const NEAR_ENOUGH = 0.07;

function checkSalvo({ situation: { stage }, position }: Actor, salvo: Salvo): { check: Check; hit: number } {
  const { spot, stance, loadout, foe, part, aim } = salvo;
  const [{ known }, target] = [position, position.foes[foe]!.unit];
  const real = realChance(stage, known, known.units, { ...loadout.unit, at: spot.at, stance }, target, {
    aim,
    part,
  });
  const open = openChance(
    loadout.gun,
    target.stance,
    distance(spot.at, target.at),
    spreadScale(stance, aim),
    part,
  );
  const wound = plainWound(loadout.gun, target, part, isInFront(target, spot.at));
  const hit = real.risk > MOST_RISK ? 0 : real.hit * Math.min(1, real.damage / meanWound(wound));
  return {
    check: { spot, stance, loadout, foe, part, cover: hit / open, risk: real.risk },
    hit,
  };
}

/** The best turn is checked, and chosen again with what was learnt, until it stands or the checks run out. */
export function settledTurn(start: Actor, scores: Map<Spot, number>): Turn {
  const checks: Check[] = [];
  for (;;) {
    const actor = { ...start, checks, onlyChecked: checks.length >= start.situation.mind.checks };
    scores.clear();
    const turn = bestTurn(actor, scores);
    const { salvo } = turn;
    if (!salvo || checkOf(checks, salvo)) return turn;
    const { check, hit } = checkSalvo(actor, salvo);
    if (hit >= LEAST_CHANCE && hit > salvo.plain - NEAR_ENOUGH && check.risk === 0) return turn;
    checks.push(check);
  }
}

export function ordersFor(
  { position, member, friend: { unit }, from }: Actor,
  { salvo, post, last }: Turn,
): UnitCommand[] {
  const { name } = unit;
  const walk = (start: Pick<Salvo, 'spot' | 'stance'>, end: Pick<Salvo, 'spot' | 'stance'>): UnitCommand[] =>
    walkOrders(
      unit,
      start.stance,
      member.metres(start.spot, end.spot),
      () => member.route(start.spot, end.spot),
      end.stance,
    );
  const here = { spot: from, stance: unit.stance };
  const after = [...walk(salvo ?? here, post), ...(last ? [{ type: last, unit: name }] : [])];
  if (!salvo) return after;
  const { loadout, foe, aim, part, count } = salvo;
  const attack = { type: 'attack', unit: name, target: position.foes[foe]!.unit.name, aim, part } as const;
  return [...loadout.ready, ...walk(here, salvo), ...Array.from({ length: count }, () => attack), ...after];
}
