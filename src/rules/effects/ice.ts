// Thin ice, which blasts wear as they do cover. Once broken it is a blocker.
import { boxesMeet, grown } from '../../geometry/box.ts';
import { outlinesTouch } from '../../geometry/crossing.ts';
import { nearestOn } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { canStand } from '../../world/ground.ts';
import { placesIn, reachFrom } from '../../world/reach.ts';
import { regionAt, regionsOf } from '../../world/regions.ts';
import type { Shape } from '../../world/shape.ts';
import { isFree, type World } from '../../world/world.ts';
import { putBody } from '../actions/movement.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { isUp } from '../state/unit.ts';
import { settleDisplaced } from './motion.ts';

/** Metres of gap across which two shapes are one sheet. */
const JOINED = 0.01;
/** Metres within which a bank is looked for, and the cells of ground that make it more than a ledge. */
const BANK = { metres: 12, cells: 400 } as const;

export function wholeIce({ ice }: Stage, { terrain: { broken, absent } }: Pick<State, 'terrain'>): Shape[] {
  return ice.filter(({ id }) => !broken.includes(id) && !absent.includes(id));
}

/** The ice that a blast reaches, and all that is joined to it. */
export function iceUnder(stage: Stage, state: State, at: Point, reaches: (at: Point) => boolean): Shape[] {
  const whole = wholeIce(stage, state);
  const sheet = new Set(whole.filter(({ outline }) => reaches(nearestOn(outline, at))));
  for (const { outline } of sheet)
    for (const other of whole)
      if (
        boxesMeet(grown(outline.box, JOINED), other.outline.box) &&
        outlinesTouch(outline, other.outline, JOINED)
      )
        sheet.add(other);
  return [...sheet];
}

/** Puts whoever is in the water on the nearest bank. `before` is the ground as it was with the ice whole. */
export function washAshore(draft: MapDraft, before: World): void {
  const ways = draft.stage.lastingWays(draft.state);
  const isBank = (at: Point): boolean => (regionsOf(ways).sizes.get(regionAt(ways, at)!) ?? 0) >= BANK.cells;
  const swimmers = draft.state.units.filter(({ at }) => !isFree(draft.world, at));
  for (const { name, at } of swimmers) {
    const bodies = draft.state.units
      .filter((unit) => isUp(unit) && unit.name !== name)
      .map((unit) => unit.at);
    const [bank] = placesIn(reachFrom({ world: before, bodies: [] }, at, BANK.metres))
      .filter((place) => canStand({ world: draft.world, bodies }, place.at) && isBank(place.at))
      .sort((a, b) => a.metres - b.metres);
    if (bank) putBody(draft, name, bank.at);
  }
  settleDisplaced(
    draft,
    swimmers.map(({ name }) => name),
  );
}
