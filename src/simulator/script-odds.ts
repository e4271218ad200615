// A script's question about an attack. Its arguments may be anything, so they are checked here.
import type { Point } from '../geometry/point.ts';
import { isMelee, tableFor, type Aim } from '../rules/actions/aiming.ts';
import { attackAp } from '../rules/actions/attack.ts';
import { gradingOf } from '../rules/actions/grading.ts';
import { isRefusal } from '../rules/apply.ts';
import { mapCommandSchema, parseCommand } from '../rules/command-schema.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { unitNamed } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { isOnMap } from '../world/world.ts';
import { noShotReport, oddsReport, type OddsReport } from './odds-report.ts';

type Place = Point & Partial<Pick<Unit, 'stance'>>;

export interface OddsTerms extends Aim {
  /** Where to imagine the attacker, and the target. */
  readonly from?: Place;
  readonly to?: Place;
}

export function checkedPoint(caller: string, place: Point | undefined): Point {
  if (place && Number.isFinite(place.x) && Number.isFinite(place.y)) return { x: place.x, y: place.y };
  throw new TypeError(`${caller}() needs a place as {x, y}`);
}

function imagined(unit: Unit | undefined, place?: Place): Unit | undefined {
  if (!unit || !isUp(unit)) return undefined;
  if (!place) return unit;
  const { stance = unit.stance } = place;
  return { ...unit, at: checkedPoint('odds', place), stance: stance === 'crouched' ? stance : 'standing' };
}

/** Someone out of sight gets the same answer as someone who does not exist. */
export function scriptOdds(
  stage: Stage,
  known: Knowledge,
  unit: string,
  target: string,
  { aim = 0, part = 'body', from, to }: OddsTerms = {},
): OddsReport & { readonly ap?: number } {
  const attack = parseCommand(mapCommandSchema, { type: 'attack', unit, target, aim, part });
  if (isRefusal(attack))
    throw new TypeError(
      `odds() was given a bad ${attack.field}: it takes two names, then {aim: 0 to 3, part: body, head or legs}`,
    );
  const [shooter, victim] = [imagined(unitNamed(known, unit), from), imagined(unitNamed(known, target), to)];
  if (!shooter || !victim) return noShotReport(`nobody named "${shooter ? target : unit}" stands in sight`);
  if (unit === target) return noShotReport('nobody can attack themselves');
  if (![shooter, victim].every(({ at }) => isOnMap(stage.world(known), at)))
    return noShotReport('that place is off the map');
  if (isMelee(stage, shooter) && (aim > 0 || part !== 'body'))
    return noShotReport('a blow cannot be aimed or called');
  const terms = { aim, part };
  const weapon = { item: shooter.weapon.item, range: weaponOf(stage, shooter).range };
  const report = oddsReport(
    tableFor(stage, known, shooter, victim, terms),
    weapon,
    gradingOf(stage, known, shooter, victim),
  );
  return { ...report, ap: attackAp(stage, shooter, terms) };
}
