import { type Side } from '../../src/rules/state/names.ts';
import { FIGURE_NAMES } from '../figures/names.ts';
import { Picture } from '../draw/picture.ts';
import { shadow } from '../effects/frames.ts';
import { figure } from '../figures/frames.ts';
import { GROUND } from '../figures/poses.ts';
import type { Tile } from './tile.ts';
import type { FigureName } from '../figures/names.ts';

const [WIDTH, HEIGHT] = [48, 72];

/** One row for each side. The figure's feet are at the tile's centre, which is where the game puts a unit. */
export function unitTiles(): Tile[] {
  const tile = (kind: FigureName, side: Side, id: number): Tile => ({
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
  return (['party', 'enemy', 'neutral'] as const).flatMap((side, row) =>
    FIGURE_NAMES.map((kind, column) => tile(kind, side, row * FIGURE_NAMES.length + column)),
  );
}
