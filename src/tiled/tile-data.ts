import { shown } from './fields.ts';
import type { Size } from './model.ts';
import { MapError, quoted } from './problems.ts';
import { fromBase64, unpack } from './unpack.ts';

export interface Packing {
  readonly encoding: string;
  readonly compression: string;
}

/** The gids of a layer or a chunk, from a list, CSV or base64. */
export function readGids(data: unknown, size: Size, packing: Packing, where: string): Uint32Array {
  const gids = new Uint32Array(size.width * size.height);
  const expect = (found: number): void => {
    if (found === gids.length) return;
    throw new MapError(
      where,
      `it holds ${found} tiles, but ${size.width} × ${size.height} needs ${gids.length}.`,
    );
  };

  if (typeof data === 'string' && packing.encoding === 'base64') {
    let bytes = fromBase64(data, where);
    if (packing.compression) {
      const packed = bytes;
      bytes = new Uint8Array(gids.byteLength);
      expect(unpack(packed, packing.compression, bytes, where) / 4);
    } else expect(bytes.length / 4);
    const view = new DataView(bytes.buffer);
    for (let n = 0; n < gids.length; n++) gids[n] = view.getUint32(n * 4, true);
    return gids;
  }

  if (typeof data === 'string' && packing.encoding !== 'csv') {
    throw new MapError(where, `the encoding ${quoted(packing.encoding)} is not csv or base64.`);
  }
  const cells: unknown = typeof data === 'string' ? (data.match(/[^\s,]+/g) ?? []) : data;
  if (!Array.isArray(cells)) throw new MapError(where, `its tile data is ${shown(data)}.`);
  expect(cells.length);
  for (let n = 0; n < gids.length; n++) {
    const cell: unknown = cells[n];
    const gid = typeof cell === 'string' || typeof cell === 'number' ? Number(cell) : NaN;
    if (!Number.isInteger(gid) || gid > 0xffff_ffff || gid < -0x8000_0000) {
      const place = `${n % size.width}, ${Math.floor(n / size.width)}`;
      throw new MapError(where, `the tile at ${place} is ${shown(cell)}, but must be a tile number.`);
    }
    gids[n] = gid;
  }
  return gids;
}
