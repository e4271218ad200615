// People placed where nobody can stand.
import { encloses } from '../../geometry/outline.ts';
import { distance } from '../../geometry/point.ts';
import { quoted } from '../../tiled/problems.ts';
import { shapesAt } from '../../world/nearby.ts';
import { stopsWalking } from '../../world/shape.ts';
import { isFree, isOnMap } from '../../world/world.ts';
import { type Layout, placeWords } from './plan.ts';

/** Metres. Someone placed against a wall is nudged less than this, which is no mistake. */
const NUDGE = 1;

export function checkFooting({ world, ways, fleeting, units, entrances, warn }: Layout): void {
  for (const { title, placed, at } of [...units, ...entrances]) {
    if (!isOnMap(world, placed)) continue;
    const inside = shapesAt(world, placed).find(
      (shape) => stopsWalking(shape) && !fleeting.has(shape.id) && encloses(shape.outline, placed),
    );
    const who = `${title}, at ${placeWords(placed)},`;
    if (inside) {
      const what = inside.name === inside.kind ? '' : ` (${quoted(inside.name)})`;
      const kind = inside.kind === 'cover' ? 'cover' : `a ${inside.kind}`;
      warn(`${who} is inside ${kind}${what}. The game moves it to the nearest free ground.`, placed);
    } else if (!isFree(ways, placed) && distance(placed, at) > NUDGE) {
      warn(`${who} has no room to stand. The game moves it to ${placeWords(at)}.`, placed);
    }
  }
}
