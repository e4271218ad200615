import type { Picture } from '../draw/picture.ts';

export const TILE = 32;

export type Properties = Readonly<Record<string, string | number | boolean>>;

/** What the rules make of a tile or of one of its shapes. */
export interface Meaning {
  readonly type?:
    | 'Wall'
    | 'Cover'
    | 'Blocker'
    | 'Floor'
    | 'Ice'
    | 'Overhead'
    | 'Door'
    | 'Unit'
    | 'Container'
    | 'Light'
    | 'Alarm';
  readonly properties?: Properties;
}

/** A collision shape in the picture's pixels: a rectangle, unless it is a point, an ellipse or a polygon. */
export interface Shape extends Meaning {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly point?: boolean;
  readonly ellipse?: boolean;
  readonly polygon?: readonly { x: number; y: number }[];
}

export interface Tile extends Meaning {
  readonly id: number;
  /** What the painter calls it. Tiles that share a label are variations. */
  readonly label: string;
  readonly picture: Picture;
  readonly shapes?: readonly Shape[];
  readonly probability?: number;
  readonly animation?: readonly { tileid: number; duration: number }[];
  /** The terrain brush that paints it, and its corners or edges as bits, clockwise from north or north-east. */
  readonly brush?: { readonly name: string; readonly mask: number };
  /** For a prop, the point of its picture that stands on the middle of its foot. */
  readonly anchor?: readonly [x: number, y: number];
}

const WHOLE_NUMBERS = new Set(['broken', 'opened', 'skill', 'soak']);

/** Properties as Tiled writes them: typed, and sorted by name. */
export function propertyList(properties: Properties | undefined): object[] | undefined {
  if (!properties || Object.keys(properties).length === 0) return undefined;
  return Object.keys(properties)
    .toSorted()
    .map((name) => {
      const value = properties[name];
      const numeric = WHOLE_NUMBERS.has(name) ? 'int' : 'float';
      if (name === 'colour') return { name, type: 'color', value: String(value).replace('#', '#ff') };
      return {
        name,
        type: typeof value === 'number' ? numeric : typeof value === 'boolean' ? 'bool' : 'string',
        value,
      };
    });
}
