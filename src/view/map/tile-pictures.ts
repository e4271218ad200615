import { type FoundTile, tileIn } from '../../tiled/gid.ts';
import type { Colour, Image, Size } from '../../tiled/model.ts';
import { blankCanvas, type CanvasImage, tinted } from './canvas.ts';
import type { MapImages } from './map-images.ts';

/** Pixels. Whatever size a file claims, a placeholder is stretched from at most this. */
const LARGEST_PLACEHOLDER = 64;

/** Each tile on a canvas of its own, so that scaling it never picks up its neighbours on the sheet. */
export class TilePictures {
  readonly #images: MapImages;
  readonly #known = new Map<string | Image, Map<string, CanvasImage>>();

  constructor(images: MapImages) {
    this.#images = images;
  }

  tile(found: FoundTile, tint: Colour, worn = false): CanvasImage {
    return this.#cached(`${found.tileset.firstGid} ${found.id}`, `${tint.join()} ${worn}`, () => {
      const picture = tinted(this.#cut(found) ?? placeholder(found.size), tint);
      return worn ? cracked(picture) : picture;
    });
  }

  /** Undefined when the image is missing. */
  whole(image: Image, tint: Colour): CanvasImage | undefined {
    const picture = this.#images.pictures.get(image);
    return picture && this.#cached(image, tint.join(), () => tinted(picture, tint));
  }

  #cached(source: string | Image, variant: string, make: () => CanvasImage): CanvasImage {
    if (!this.#known.has(source)) this.#known.set(source, new Map());
    const variants = this.#known.get(source)!;
    if (!variants.has(variant)) variants.set(variant, make());
    return variants.get(variant)!;
  }

  #cut({ tileset, tile, id, size }: FoundTile): CanvasImage | undefined {
    const image = tile?.picture?.image ?? tileset.image;
    const sheet = image && this.#images.pictures.get(image);
    if (!sheet) return undefined;
    if (tile?.picture) {
      const { x, y, width, height } = tile.picture;
      const whole = x === 0 && y === 0 && width === image.size.width && height === image.size.height;
      return whole ? sheet : part(sheet, x, y, size);
    }
    // Like Tiled, count columns on the image as it is now, with the margin taken once.
    const { margin, spacing } = tileset;
    const columns = Math.floor((sheet.width - margin + spacing) / (size.width + spacing));
    const x = margin + (id % columns) * (size.width + spacing);
    return part(sheet, x, margin + Math.floor(id / columns) * (size.height + spacing), size);
  }
}

function part(sheet: CanvasImage, x: number, y: number, size: Size): CanvasImage | undefined {
  if (!(x + size.width <= sheet.width && y + size.height <= sheet.height)) return undefined;
  const brush = blankCanvas(size);
  brush.drawImage(sheet, -x, -y);
  return brush.canvas;
}

export function placeholder(size: Size): CanvasImage {
  const [width, height] = [size.width, size.height].map((side) => Math.min(side, LARGEST_PLACEHOLDER)) as [
    number,
    number,
  ];
  const brush = blankCanvas({ width, height });
  brush.fillStyle = '#3a2f3d';
  brush.fillRect(0, 0, width, height);
  brush.strokeStyle = '#c0569f';
  brush.stroke(
    new Path2D(`M.5 .5H${width - 0.5}V${height - 0.5}H.5ZL${width} ${height}M0 ${height}L${width} 0`),
  );
  return brush.canvas;
}

function cracked(picture: CanvasImage): CanvasImage {
  const brush = blankCanvas(picture);
  brush.drawImage(picture, 0, 0);
  brush.globalCompositeOperation = 'source-atop';
  brush.scale(picture.width / 16, picture.height / 16);
  brush.fillStyle = '#1a120c38';
  brush.fillRect(0, 0, 16, 16);
  brush.strokeStyle = '#1a120cb0';
  brush.lineWidth = 0.6;
  brush.stroke(new Path2D('M6 0l2 4l-2 3l3 3l-1 6M6 7l-4 2M9 10l5-2l2 1'));
  return brush.canvas;
}

/** The tile that an animated one shows at a time. All copies of it keep step, as in Tiled. */
export function frameAt(found: FoundTile, timeMs: number): FoundTile {
  const frames = found.tile?.frames ?? [];
  let left = timeMs % frames.reduce((sum, { ms }) => sum + ms, 0);
  const frame = frames.find(({ ms }) => (left -= ms) < 0) ?? frames[0];
  return (frame && tileIn(found.tileset, frame.id)) ?? found;
}
