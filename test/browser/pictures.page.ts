// The page that pictures.spec.ts drives: a map view and nothing else. It is not part of the game's build.
import Phaser from 'phaser';
import type { Point } from '../../src/geometry/point.ts';
import { loadMap } from '../../src/level/load-map.ts';
import type { Look } from '../../src/view/map/looks.ts';
import { showBlock } from '../../src/view/map/loose-blocks.ts';
import { loadMapImages, MapView } from '../../src/view/map/map-view.ts';
import { PIXELS, standingDepth } from '../../src/view/scale.ts';
import type { Shape } from '../../src/world/shape.ts';

export interface Stage {
  readonly renderer: 'canvas' | 'webgl';
  readonly path: string;
  readonly width: number;
  readonly height: number;
  /** Leaves out what Tiled's rasterizer does not draw: plain ground, the surround, blocks, texts and parallax. */
  readonly artOnly?: boolean;
}

export interface Shot {
  /** In metres. */
  readonly centre: Point;
  readonly zoom: number;
  readonly timeMs?: number;
  readonly roundPixels?: boolean;
  /** The feet of white stand-ins for figures, 0.5 m wide and 1 m tall. */
  readonly figures?: readonly Point[];
  /** The ids of shapes to show as loose blocks. */
  readonly loose?: readonly number[];
  readonly fade?: boolean;
  readonly looks?: readonly (readonly [shapeId: number, look: Look])[];
}

declare const readBase64: (path: string) => Promise<string | undefined>;

async function read(path: string): Promise<Uint8Array | undefined> {
  const text = await readBase64(path);
  return text === undefined ? undefined : Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

const scenes = new Map<Stage['renderer'], Promise<Phaser.Scene>>();
const phasersOwn = new Set<string>();
let scene: Phaser.Scene;
let shapes: readonly Shape[];
let view: MapView | undefined;

function boot(renderer: Stage['renderer']): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: renderer === 'canvas' ? Phaser.CANVAS : Phaser.WEBGL,
      backgroundColor: '#808080',
      banner: false,
      audio: { noAudio: true },
      scene: {
        create(this: Phaser.Scene) {
          for (const key of this.textures.getTextureKeys()) phasersOwn.add(key);
          resolve(this);
        },
      },
    });
  });
}

const studio = {
  /** Gives the messages of all problems. */
  async open({ renderer, path, width, height, artOnly }: Stage): Promise<string[]> {
    view?.destroy();
    if (!scenes.has(renderer)) scenes.set(renderer, boot(renderer));
    scene = await scenes.get(renderer)!;
    scene.game.loop.stop();
    scene.scale.resize(width, height);
    scene.cameras.main.setSize(width, height);

    let loaded = await loadMap(path, { read });
    if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
    if (artOnly) {
      const layers = loaded.map.layers.map((layer) => ({
        ...layer,
        parallax: { x: 1, y: 1 },
        ...(layer.kind === 'objects' && {
          objects: layer.objects.filter(({ form }) => form.kind === 'tile'),
        }),
      }));
      const map = { ...loaded.map, layers, background: [0, 0, 0, 0] as const };
      loaded = { ...loaded, map, level: { ...loaded.level, shapes: [], doors: [] } };
    }
    const images = await loadMapImages(loaded, read);
    shapes = loaded.level.shapes;
    view = new MapView(scene, loaded, images, { surround: !artOnly });
    return [...loaded.problems, ...images.problems].map(({ message }) => message);
  },

  /** Draws one frame and gives it as a PNG in base64. */
  shoot({
    centre,
    zoom,
    timeMs = 0,
    roundPixels = false,
    figures = [],
    fade,
    looks = [],
    loose = [],
  }: Shot): string {
    const camera = scene.cameras.main.setZoom(zoom).setRoundPixels(roundPixels);
    camera.centerOn(centre.x * PIXELS, centre.y * PIXELS);
    const standIns = figures.map(({ x, y }) =>
      scene.add
        .rectangle(x * PIXELS, y * PIXELS, PIXELS / 2, PIXELS, 0xffffff)
        .setOrigin(0.5, 1)
        .setDepth(standingDepth(y)),
    );
    const blocks = loose.map((id) => showBlock(scene, shapes[id]!));
    for (const [shapeId, look] of looks) view!.setShapeLook(shapeId, look);
    view!.fadeOver(fade ? figures : []);
    view!.update(timeMs, camera);
    scene.game.step(timeMs, 16);
    for (const standIn of [...standIns, ...blocks]) standIn.destroy();
    return scene.game.canvas.toDataURL().split(',')[1]!;
  },

  /** Moves the camera through `centres`, and gives the most that the view held at any of them. */
  travel(centres: readonly Point[], zoom: number, timeMs = 0): { images: number; pixels: number } {
    const most = { images: 0, pixels: 0 };
    for (const { x, y } of centres) {
      view!.update(timeMs, scene.cameras.main.setZoom(zoom).centerOn(x * PIXELS, y * PIXELS));
      const sources = scene.textures.getTextureKeys().map((key) => scene.textures.get(key).source[0]!);
      most.images = Math.max(most.images, scene.children.length);
      most.pixels = Math.max(
        most.pixels,
        sources.reduce((sum, { width, height }) => sum + width * height, 0),
      );
    }
    return most;
  },

  /** Names the images and textures that are left behind. */
  close(): string[] {
    view!.destroy();
    return [
      ...scene.children.list.map(({ type }) => type),
      ...scene.textures.getTextureKeys().filter((key) => !phasersOwn.has(key)),
    ];
  },
};

export type Studio = typeof studio;
Object.assign(window, { studio });
