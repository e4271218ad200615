import type { Properties } from '../tilesets/tile.ts';

/** One line of the `[objects]` section: `crate 4.5 7` or `archer 3 2 name=Tam side=party`. */
export interface Placement {
  readonly label: string;
  /** Metres. */
  readonly x: number;
  readonly y: number;
  readonly properties: Properties;
}

export interface Plan {
  readonly width: number;
  readonly height: number;
  /** A letter for each corner of the tile grid, so one more row and column than the map has. */
  readonly ground: readonly string[];
  /** A letter for each tile. */
  readonly walls: readonly string[];
  readonly decals: readonly string[];
  readonly objects: readonly Placement[];
}

/** Reads a text with the sections `[ground]`, `[walls]`, `[decals]` and `[objects]`. Only the first is needed. */
export function readPlan(text: string): Plan {
  const sections = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of text.split('\n').map((each) => each.trim())) {
    const heading = /^\[(\w+)]$/.exec(line)?.[1];
    if (heading) sections.set(heading, (lines = []));
    else if (line && !line.startsWith('//')) lines.push(line);
  }
  const ground = sections.get('ground') ?? [];
  const [width, height] = [(ground[0]?.length ?? 0) - 1, ground.length - 1];
  if (width < 1 || height < 1) throw new Error('A plan needs a [ground] section of at least 2 by 2 letters.');
  const sized = (name: string, extra: number): string[] => {
    const rows = sections.get(name) ?? [];
    const wrong = rows.findIndex((row) => row.length !== width + extra);
    if (wrong >= 0) throw new Error(`Row ${wrong + 1} of [${name}] must have ${width + extra} letters.`);
    if (rows.length > height + extra) throw new Error(`[${name}] has more than ${height + extra} rows.`);
    return rows;
  };
  const objects = (sections.get('objects') ?? []).map(placement);
  return {
    width,
    height,
    ground: sized('ground', 1),
    walls: sized('walls', 0),
    decals: sized('decals', 0),
    objects,
  };
}

function placement(line: string): Placement {
  const [label = '', x, y, ...pairs] = line.split(/\s+/);
  if (Number.isNaN(Number(x) + Number(y)))
    throw new Error(`"${line}" needs a label, then x and y in metres.`);
  const properties = pairs.map((pair) => {
    const [name = '', value = ''] = pair.split('=');
    return [name, /^-?[\d.]+$/.test(value) ? Number(value) : value] as const;
  });
  return { label, x: Number(x), y: Number(y), properties: Object.fromEntries(properties) };
}
