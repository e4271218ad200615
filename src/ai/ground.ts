// What is coming to people from the ground that they stand on, and from their statuses.
import { bonusWorth } from '../content/bonuses.ts';
import { effectsWorth } from '../content/effect-traits.ts';
import { nearestOn } from '../geometry/outline.ts';
import { distance, moved } from '../geometry/point.ts';
import { hazardsOf, hazardsTo, windingUp, type Hazard } from '../rules/effects/hazards.ts';
import { wholeIce } from '../rules/effects/ice.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { PlacedZone } from '../rules/state/state.ts';
import { trainsDue } from '../rules/state/timetable.ts';
import type { Unit } from '../rules/state/unit.ts';
import { canWalk } from '../world/ground.ts';
import { Memo } from './memo.ts';
import type { Situation } from './situation.ts';
import { COMPASS } from './vantages.ts';

/** The share of a hazard's worth that is counted on, as a blast weakens towards its rim. */
const FELT = 0.8;
/** The share that is counted on of what a status does after its next turn. */
const LATER = 0.6;
/** Metres beyond its rim within which a zone may set off a keg. */
const SPREAD = 1;
/** Metres between the places that are tried on the way out of a hazard. */
const STEP = 0.5;

export function hazardsKey({ zones, units }: Knowledge): string {
  const winding = units
    .filter(({ windUp }) => windUp)
    .map(({ name, windUp }) => [name, windUp!.at.x, windUp!.at.y]);
  return [...zones.map(({ name, at }) => [name, at.x, at.y]), ...winding].join();
}

const real = new Memo<readonly Hazard[]>(4);

function realKey(known: Knowledge): string {
  const winding = windingUp(known).map(({ name, at, windUp }) => [name, at, windUp]);
  return JSON.stringify([
    known.side,
    known.turn,
    known.round,
    known.first,
    known.phase,
    known.zones,
    known.wear,
    winding,
  ]);
}

/** Of what a set-up's own zones lead to, only kegs, ice and the wind are followed up. */
export function hazardsIn(situation: Situation, known: Knowledge): readonly Hazard[] {
  const { stage, kegs } = situation;
  if (known.zones.length + windingUp(known).length + trainsDue(stage.level, known).length === 0) return [];
  const key = hazardsKey(known);
  const matter = (hazards: readonly Hazard[]): Hazard[] =>
    hazards.filter(({ effects }) => effectsWorth(stage.content, effects) !== 0);
  return situation.keep(`hazards ${key}`, () => {
    const leadsOn = ({ name, at }: PlacedZone): boolean =>
      stage.level.wind !== undefined ||
      [
        ...kegs.map((keg) => keg.at),
        ...wholeIce(stage, known).map(({ outline }) => nearestOn(outline, at)),
      ].some((place) => distance(place, at) <= stage.content.zones[name]!.radius + SPREAD);
    const placed = known.zones.filter((zone) => !situation.known.zones.includes(zone));
    if (known === situation.known)
      return real.get(stage.world(known), realKey(known), () => matter(hazardsOf(stage, known)));
    if (placed.some(leadsOn)) return matter(hazardsOf(stage, known));
    const ahead = hazardsIn(situation, situation.known).filter(
      ({ type }) => type !== 'zone' && type !== 'wind-up' && type !== 'train',
    );
    return [...matter(hazardsOf(stage, known, false)), ...ahead];
  });
}

/** Health that someone would lose to hazards by staying where they are; below 0 where they do good. */
export function harmFrom({ stage }: Situation, hazards: readonly Hazard[], unit: Unit): number {
  if (hazards.length === 0) return 0;
  const effects = hazardsTo(hazards, unit).flatMap((hazard) => hazard.effects);
  return -FELT * effectsWorth(stage.content, effects);
}

/**
 * What someone has left once their statuses and some hazards have had their way. Whatever else those are worth counts as
 * health too, but only real damage leaves none: the marked are not dead yet.
 */
export function healthAfter(situation: Situation, unit: Unit, hazards: readonly Hazard[] = []): number {
  const left = unit.health - (harmFrom(situation, hazards, unit) + harmFromStatuses(situation, unit));
  if (left >= 1) return left;
  const { content } = situation.stage;
  const effects = [
    ...hazardsTo(hazards, unit),
    ...unit.statuses.flatMap(({ name, turns }) => (turns > 0 ? content.statuses[name]! : [])),
  ].flatMap((source) => source.effects.filter(({ type }) => type === 'harm'));
  return unit.health + effectsWorth(content, effects) > 0 ? 1 : 0;
}

/** The AP that it takes someone to walk straight out of hazards, or Infinity. */
export function escapeAp({ ways }: Situation, hazards: readonly Hazard[], unit: Unit): number {
  const ground = { world: ways, bodies: [] };
  for (let metres = STEP; metres * unit.pace <= unit.maxAp; metres += STEP) {
    for (const way of COMPASS) {
      const there = { ...unit, at: moved(unit.at, way, metres) };
      if (canWalk(ground, unit.at, there.at) && !hazards.some(({ reaches }) => reaches(there)))
        return metres * unit.pace;
    }
  }
  return Infinity;
}

/** Health that someone's statuses will take, less the worth of what they do after the next turn. */
export function harmFromStatuses(
  { stage: { content } }: Situation,
  { statuses }: Pick<Unit, 'statuses'>,
): number {
  let worth = 0;
  for (const { name, turns } of statuses) {
    const status = content.statuses[name]!;
    const each = effectsWorth(
      content,
      status.effects.filter(({ type }) => type !== 'status'),
    );
    const later = LATER * Math.max(0, turns - 1) * (each + bonusWorth(status));
    worth += status.ai.worth ?? (turns > 0 ? each + later : 0);
  }
  return -worth;
}
