// One model for every format that Tiled saves. Lengths are the map's pixels unless they say otherwise.
import type { Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';

/** An object is given by its id, a file by its path from the map, and a custom class as a map of its members. */
export type PropertyValue = string | number | boolean | Properties | readonly PropertyValue[];
export type Properties = ReadonlyMap<string, PropertyValue>;

/** Anything that Tiled lets a designer give a class and custom properties. */
export interface Tagged {
  /** Empty when it has none. */
  readonly className: string;
  readonly properties: Properties;
}

/** Red, green, blue and alpha, each 0 to 1. */
export type Colour = readonly [number, number, number, number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Its `properties` include the defaults of its class. */
export interface TiledMap extends Tagged {
  readonly path: string;
  readonly orientation: string;
  readonly infinite: boolean;
  /** In tiles. An infinite map's is that of its chunks. */
  readonly extent: Box;
  readonly tileSize: Size;
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  readonly background?: Colour;
  readonly parallaxOrigin: Point;
  /** By rising `firstGid`. */
  readonly tilesets: readonly Tileset[];
  /** Lowest first. Groups are dissolved into the layers that they hold. */
  readonly layers: readonly Layer[];
  /** The default members of each class in the map's project. */
  readonly classes: ReadonlyMap<string, Properties>;
}

export interface Image {
  /** Left out when the file cannot be found, or lies inside the map as `bytes`. */
  readonly path?: string;
  readonly bytes?: Uint8Array;
  /** As last saved, 0 when unknown. The file itself has the last word. */
  readonly size: Size;
  readonly transparent?: Colour;
}

export interface Tileset extends Tagged {
  readonly name: string;
  readonly firstGid: number;
  readonly tileSize: Size;
  /** The sheet that its tiles are cut from. A collection has none. */
  readonly image?: Image;
  /** Tiles on the sheet; Infinity when the file does not say. */
  readonly tileCount: number;
  readonly margin: number;
  readonly spacing: number;
  readonly offset: Point;
  /** The anchor of a tile object, as shares of its width and height. */
  readonly anchor: Point;
  /** On a tile layer, tiles are drawn at the size of the map's grid instead of their own. */
  readonly fitsGrid: boolean;
  readonly keepsAspect: boolean;
  /** Only the tiles that the file says something about. */
  readonly tiles: ReadonlyMap<number, Tile>;
}

export interface Tile extends Tagged {
  /** In a collection: its image, and the part of it to show. A size of 0 is the whole image. */
  readonly picture?: Point & Size & { readonly image: Image };
  readonly collision: readonly TiledObject[];
  readonly frames: readonly { readonly id: number; readonly ms: number }[];
}

export interface Group extends Tagged {
  readonly name: string;
}

/** Visibility, opacity, tint, offset and parallax already include those of the enclosing groups. */
export interface LayerBase extends Group {
  /** Innermost first. */
  readonly groups: readonly Group[];
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: Colour;
  readonly offset: Point;
  readonly parallax: Point;
  readonly blend: string;
}

/** A rectangle of cells, in tiles. A finite layer is one chunk. */
export interface Chunk extends Point, Size {
  /** Row by row, with the flip flags in the high bits. */
  readonly gids: Uint32Array;
}

export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  readonly chunks: readonly Chunk[];
}

export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  readonly drawOrder: 'topdown' | 'index';
  readonly objects: readonly TiledObject[];
}

export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly image?: Image;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

export type Layer = TileLayer | ObjectLayer | ImageLayer;

/** An object with its template applied, except that `properties` are only its own. */
export interface TiledObject extends Tagged, Point, Size {
  readonly id: number;
  readonly name: string;
  /** Degrees clockwise about (x, y). */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly form: Form;
  readonly template?: Tagged;
}

export type Form =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  | { readonly kind: 'tile'; readonly gid: number }
  | { readonly kind: 'text'; readonly text: Text };

export interface Text {
  readonly text: string;
  readonly fontfamily: string;
  readonly pixelsize: number;
  readonly color: Colour;
  readonly wrap: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly halign: 'left' | 'center' | 'right' | 'justify';
  readonly valign: 'top' | 'center' | 'bottom';
}
