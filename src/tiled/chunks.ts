import { z } from 'zod';
import { type Box, boxAround, cornersOf } from '../geometry/box.ts';
import { checked, count, arrayOf, objectOf, text, whole } from './fields.ts';
import { withoutFlags } from './gid.ts';
import { BYTE_LIMIT, checkExtent, LIMITS } from './limits.ts';
import type { Chunk, TileLayer } from './model.ts';
import { MapError } from './problems.ts';
import { readGids } from './tile-data.ts';

const AREA = {
  x: whole.default(0),
  y: whole.default(0),
  width: count,
  height: count,
  data: z.unknown().optional(),
};

const Saved = objectOf({
  ...AREA,
  encoding: text.default('csv'),
  compression: text.default(''),
  chunks: arrayOf(objectOf(AREA)).optional(),
});

/** Reads the cells of one map's tile layers, checking their extent and size before unpacking any. */
export class ChunkReader {
  readonly #infinite: boolean;
  #extent: Box | undefined;
  #bytes = 0;

  constructor(infinite: boolean) {
    this.#infinite = infinite;
  }

  /** In tiles, around every chunk so far. */
  get extent(): Box | undefined {
    return this.#extent;
  }

  read(layer: unknown, where: string): Chunk[] {
    const saved = checked(Saved, layer, where);
    // An infinite layer that was never painted has no chunks and no data.
    const unpainted = this.#infinite && isBlank(saved.data);
    const areas = (saved.chunks ?? (unpainted ? [] : [saved])).filter(
      ({ width, height }) => width * height > 0,
    );
    for (const { x, y, width, height } of areas) {
      const others = this.#extent ? cornersOf(this.#extent) : [];
      this.#extent = boxAround([...others, { x, y }, { x: x + width, y: y + height }]);
      checkExtent(where, this.#extent);
      this.#bytes += width * height * 4;
      if (this.#bytes > LIMITS.bytes)
        throw new MapError(where, `the map's tiles unpack to more than ${BYTE_LIMIT}.`);
    }
    return areas.map(({ x, y, width, height, data }) => {
      const place = saved.chunks ? `${where}, chunk at ${x}, ${y}` : where;
      return { x, y, width, height, gids: readGids(data, { width, height }, saved, place) };
    });
  }
}

function isBlank(data: unknown): boolean {
  return typeof data === 'string'
    ? !data.trim()
    : Array.isArray(data)
      ? data.length === 0
      : data === undefined;
}

const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** Visits each painted cell, chunk by chunk and row by row. `area` is in whole tiles. */
export function forEachCell(
  layer: TileLayer,
  visit: (gid: number, x: number, y: number) => void,
  area = EVERYWHERE,
): void {
  for (const chunk of layer.chunks) {
    const left = Math.max(chunk.x, area.left);
    const right = Math.min(chunk.x + chunk.width, area.right);
    const bottom = Math.min(chunk.y + chunk.height, area.bottom);
    for (let y = Math.max(chunk.y, area.top); y < bottom && left < right; y++) {
      for (let x = left; x < right; x++) {
        const gid = chunk.gids[(y - chunk.y) * chunk.width + x - chunk.x]!;
        if (withoutFlags(gid)) visit(gid, x, y);
      }
    }
  }
}
