import { type Side } from '../../src/rules/state/names.ts';
import { BOSSES, type CastName } from '../figures/cast/cast.ts';
import { FIGURE_NAMES } from '../figures/names.ts';
import { Picture } from '../draw/picture.ts';
import { shadow } from '../effects/frames.ts';
import { figure } from '../figures/frames.ts';
import { GROUND } from '../figures/poses.ts';
import type { Tile } from './tile.ts';
import type { FigureName } from '../figures/names.ts';

const [WIDTH, HEIGHT] = [48, 72];

/** Fixed, so that a new figure moves none of the ids that maps store. */
export const UNIT_COLUMNS = 10;
const ROWS = ['party', 'enemy', 'neutral'] as const;

/** Maps store the bosses' ids too, so later figures come after them. */
const FIRST_BOSS = 18;

/** Each ten figures have a row for each side. The figure's feet are at the tile's centre, which is where the game puts a unit. */
export function unitTiles(): Tile[] {
  const tile = (kind: FigureName | CastName, side: Side, id: number): Tile => ({
    id,
    label: `${kind}-${side}`,
    type: 'Unit',
    properties: { kind, side },
    picture: new Picture(WIDTH, HEIGHT)
      .stamp(shadow(), WIDTH / 2 - 16, HEIGHT / 2 - 8)
      .stamp(
        figure(kind, side, kind === 'beast' ? 'e' : 's', {}),
        WIDTH / 2 - GROUND.x,
        HEIGHT / 2 - GROUND.y,
      ),
  });
  return [
    ...FIGURE_NAMES.slice(0, FIRST_BOSS),
    ...(Object.keys(BOSSES) as CastName[]),
    ...FIGURE_NAMES.slice(FIRST_BOSS),
  ]
    .flatMap((kind, n) => {
      const firstRow = Math.floor(n / UNIT_COLUMNS) * ROWS.length;
      return ROWS.map((side, row) => tile(kind, side, (firstRow + row) * UNIT_COLUMNS + (n % UNIT_COLUMNS)));
    })
    .toSorted((a, b) => a.id - b.id);
}
