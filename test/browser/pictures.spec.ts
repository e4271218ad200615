// Our picture of a map against Tiled's own, and what the game adds to it, on both renderers.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { box, corners, type Json, map, objects, properties, tiles, tileset } from '../level/maps.ts';
import { inMemory, PITFALLS, PUBLIC_MAPS, PUBLIC_MAPS_SKIPPED } from '../tiled/sources.ts';
import type { Shot } from './pictures.page.ts';
import { differences, Photographer, pixelAt } from './pictures.studio.ts';
import { rasterize } from './pictures.tiled.ts';

const RENDERERS = ['canvas', 'webgl'] as const;

let photographer: Photographer;
test.beforeAll(async ({ browser }) => {
  photographer = await Photographer.on(await browser.newPage());
});

async function expectTiledsPicture(path: string, share = 0) {
  const { picture, centre, zoom } = rasterize(path);
  const { width, height } = picture;
  for (const renderer of RENDERERS) {
    await photographer.open({ renderer, path, width, height, artOnly: true });
    const wrong = differences(await photographer.shoot({ centre, zoom }), picture);
    expect.soft(wrong, `${path} on ${renderer}`).toBeLessThanOrEqual(share * width * height);
  }
}

test("the pitfalls look as in Tiled's pictures", async () => {
  const centres: Record<string, number> = { 'negative-chunk': -8, 'chunk-size-32': 24 };
  const names = readdirSync(`${PITFALLS}/expected`).map((file) => file.replace('.png', ''));
  expect(names).toHaveLength(21);
  for (const name of names) {
    const expected = PNG.sync.read(readFileSync(`${PITFALLS}/expected/${name}.png`));
    const { width, height } = expected;
    // Tiled's picture of the stretched tile was made with smoothing, which blurs six pixels that we keep crisp.
    const blurred = name === 'rotated-object' ? 6 : 0;
    const centre = { x: centres[name] ?? 2, y: centres[name] ?? 2 };
    for (const renderer of RENDERERS) {
      for (const path of [`${PITFALLS}/${name}.tmj`, `${PITFALLS}/${name}.tmx`]) {
        await photographer.open({ renderer, path, width, height, artOnly: true });
        expect
          .soft(
            differences(await photographer.shoot({ centre, zoom: 0.5 }), expected),
            `${path} on ${renderer}`,
          )
          .toBeLessThanOrEqual(blurred);
      }
    }
  }
});

test('a spread of public maps look as Tiled draws them', async () => {
  test.skip(Boolean(PUBLIC_MAPS_SKIPPED), PUBLIC_MAPS_SKIPPED);
  for (const file of [
    'tiled/examples/orthogonal-outside.tmx',
    'tiled/examples/perspective_walls.tmx',
    'tiled/examples/sewers.tmx',
    'rs-tiled/assets/tiled_object_template.tmx',
    'rs-tiled/assets/tiled_parallax.tmx',
    'rs-tiled/assets/ldk_tiled_export.tmx',
    'pytiled_parser/test_data/layer_tests/infinite_map_b64/map.json',
    'pytiled_parser/test_data/map_tests/template/map.json',
    'excalibur-tiled/example/formats/margin.tmx',
    'excalibur-tiled/example/formats/test-v1-external.json',
    'excalibur-tiled/example/orthogonal/orthogonal.tmx',
    'tuxemon/maps/candy_town.tmx',
  ]) {
    await expectTiledsPicture(`${PUBLIC_MAPS}/${file}`);
  }
  // Turned or scaled objects are sampled a little differently along their edges.
  await expectTiledsPicture(
    `${PUBLIC_MAPS}/excalibur-tiled/test/unit/tiled/parser-spec/orthogonal-complex.tmx`,
    0.001,
  );
  await expectTiledsPicture(`${PUBLIC_MAPS}/tiled/examples/sticker-knight/ui/title.json`, 0.01);
});

const COLOURS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255], yellow: [255, 255, 0] };
const { red, green, blue, yellow } = COLOURS;
const WHITE = [255, 255, 255];

/** Gids 1 to 4 are red, green, blue and yellow. */
function colourSheet(): Uint8Array {
  const png = new PNG({ width: 32, height: 32 });
  for (let n = 0; n < 32 * 32; n++)
    png.data.set([...Object.values(COLOURS)[((n >> 4) & 1) + (n >> 9) * 2]!, 255], n * 4);
  return PNG.sync.write(png);
}

const filled = (gid: number, side: number, more: Json = {}) =>
  tiles(['1'], { width: side, height: side, data: Array.from({ length: side * side }, () => gid), ...more });

for (const renderer of RENDERERS) {
  /** Shows the map's first 8 × 8 m, and gives a way to take a shot and read its colours by the metre. */
  async function stage(saved: Json, image: unknown = colourSheet()) {
    const { read } = inMemory({ 'a.tmj': saved, 't.png': image });
    const problems = await photographer.open({ renderer, path: 'a.tmj', width: 256, height: 256 }, read);
    const shoot = async (shot: Partial<Shot> = {}) => {
      const picture = await photographer.shoot({ centre: { x: 4, y: 4 }, zoom: 1, ...shot });
      return Object.assign((x: number, y: number) => pixelAt(picture, x * 32, y * 32), { picture });
    };
    return { problems, shoot };
  }

  test.describe(`on ${renderer}`, () => {
    test('no seam shows at any zoom or place, in flat, standing or translucent tiles', async () => {
      const walls = filled(2, 128, { class: 'Wall' });
      for (const layers of [
        [filled(2, 128)],
        [filled(1, 128), walls],
        [filled(1, 128), { ...walls, opacity: 0.5 }],
      ]) {
        const { shoot } = await stage(map(layers, { width: 128, height: 128 }));
        for (const [n, zoom] of [0.13, 0.37, 0.5, 0.9, 1, 1.37, 2.5, 3.01].entries()) {
          const centre = { x: 64 + n / 64, y: 64 - n * 0.137 };
          const { data } = (await shoot({ centre, zoom, roundPixels: n % 2 === 1 })).picture;
          expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size, `colours at zoom ${zoom}`).toBe(
            1,
          );
        }
      }
    });

    test('pixel art stays crisp when enlarged', async () => {
      const { shoot } = await stage(map([tiles(['12', '34'])]));
      const { data } = (await shoot({ centre: { x: 1, y: 1 }, zoom: 4.7 })).picture;
      expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size).toBe(4);
    });

    test('a figure is behind or in front of standing art, and a poster stays on its wall', async () => {
      const wall = objects([box('Wall', [2, 3, 3, 1], {}, { gid: 1 })]);
      const poster = objects([box('', [4, 3, 1, 2], {}, { gid: 3 })]);
      const { shoot } = await stage(map([filled(2, 8), wall, poster]));
      const at = await shoot({
        figures: [
          { x: 2.5, y: 2.5 },
          { x: 3.5, y: 3.4 },
          { x: 4.5, y: 1.6 },
        ],
      });
      expect([at(2.5, 2.2), at(2.5, 1.8), at(3.5, 2.7), at(4.5, 2.5), at(4.5, 1.3)]).toEqual([
        red,
        WHITE,
        WHITE,
        blue,
        WHITE,
      ]);
    });

    test('a slanted block hides a figure at one end and not at the other', async () => {
      const { shoot } = await stage(
        map([objects([box('Wall', [1, 2], {}, { polyline: corners([0, 0], [6, 3]) })])]),
      );
      const at = await shoot({
        figures: [
          { x: 2, y: 3.1 },
          { x: 6, y: 3.95 },
        ],
      });
      expect(at(2, 2.3)).toEqual(WHITE);
      expect(at(6, 3.85)).not.toEqual(WHITE);
    });

    test('a roof fades smoothly and as a whole, and tall art only over a figure behind it', async () => {
      const roofs = tiles(['111.1', '111.1'], { class: 'Overhead' });
      const tree = tileset([{}, {}, { type: 'Wall', objectgroup: { objects: [box('', [0, 0.9, 1, 0.1])] } }]);
      const trees = objects([1, 4].map((x) => box('', [x, 7, 1, 3], {}, { gid: 3 })));
      const { shoot } = await stage(map([filled(2, 8), trees, roofs], { tilesets: [tree] }));
      const under = {
        figures: [
          { x: 0.5, y: 1.5 },
          { x: 1.5, y: 6 },
          { x: 4.5, y: 7.4 },
        ],
        fade: true,
      };
      expect((await shoot())(2.5, 0.5)).toEqual(red);
      const begun = await shoot({ ...under, timeMs: 50 });
      const done = await shoot({ ...under, timeMs: 1000 });
      expect(begun(2.5, 0.5)[0]).toBeLessThan(240);
      expect(begun(2.5, 0.5)[0]).toBeGreaterThan(150);
      expect(done(2.5, 0.5)[0]).toBeLessThan(60);
      expect(done(1.5, 5.5)[0]).toBeGreaterThan(128);
      expect([done(4.5, 0.5), done(4.5, 5)]).toEqual([red, blue]);
      expect((await shoot({ timeMs: 2000 }))(2.5, 0.5)).toEqual(red);
    });

    test('cover and doors change their pictures', async () => {
      const set = tileset([
        { type: 'Cover', properties: properties({ broken: 3 }) },
        {},
        { type: 'Door', properties: properties({ opened: 3 }) },
      ]);
      const { shoot } = await stage(
        map([filled(2, 8), tiles(['1113']), objects([box('Door', [1, 4, 2, 1])])], { tilesets: [set] }),
      );
      const before = await shoot();
      const at = await shoot({
        looks: [
          [0, 'broken'],
          [1, 'worn'],
          [3, 'open'],
          [4, 'open'],
          [99, 'broken'],
        ],
      });
      expect([before(0.5, 0.5), at(0.5, 0.5), at(2.5, 0.5), before(3.5, 0.5), at(3.5, 0.5)]).toEqual([
        red,
        yellow,
        red,
        blue,
        yellow,
      ]);
      expect(at(1.1, 0.1)[0]).toBeLessThan(230);
      expect(before(2, 3.5)).not.toEqual(green);
      expect(at(2, 3.5)).toEqual(green);
      expect((await shoot({ looks: [[3, 'whole']] }))(3.5, 0.5)).toEqual(blue);
    });

    test('tiles animate, layers slide and blend, images repeat and texts are written', async () => {
      const blink = tileset([{ animation: [0, 2].map((tileid) => ({ tileid, duration: 100 })) }]);
      const strip = { type: 'imagelayer', image: 't.png', repeatx: true, offsety: 96 };
      const sign = objects([
        box('', [4, 2, 2, 2], {}, { text: { text: '█', pixelsize: 24, color: '#ff0000' } }),
      ]);
      const layers = [
        filled(2, 8),
        tiles(['12']),
        tiles(['...1'], { mode: 'add' }),
        strip,
        sign,
        tiles(['.', '.', '3'], { parallaxx: 0.5 }),
      ];
      const { shoot } = await stage(map(layers, { tilesets: [blink] }));
      const at = await shoot();
      expect([at(0.5, 0.5), at(3.5, 0.5), at(6.5, 6.5), at(7.5, 7.5), at(6.5, 5.5), at(4.3, 2.7)]).toEqual([
        red,
        yellow,
        red,
        yellow,
        green,
        red,
      ]);
      expect([at(0.5, 2.5), at(2.5, 2.5)]).toEqual([green, blue]);
      const later = await shoot({ timeMs: 150 });
      expect([later(0.5, 0.5), later(1.5, 0.5)]).toEqual([blue, green]);
    });

    test('units, hidden shapes and collision tracings over art are not drawn', async () => {
      const hidden = objects([box('Wall', [1, 1, 2, 2])], { visible: false });
      const traced = objects([box('', [4, 1, 2, 2])], { name: 'Collision' });
      const { shoot } = await stage(
        map([filled(2, 8), hidden, traced, objects([box('Unit', [1, 6, 1, 1], {}, { gid: 1 })])]),
      );
      const at = await shoot();
      expect([at(2, 2), at(5, 2), at(1.5, 5.5)]).toEqual([green, green, green]);
    });

    test('on an unpainted map a collision layer is drawn, just as a loose block is', async () => {
      const things = objects([box('Unit', [1, 6, 1, 1], {}, { gid: 1 })]);
      const traced = objects([box('', [4, 2, 2, 2])], { name: 'Collision' });
      const inMap = await (await stage(map([traced, things]))).shoot();
      const { shoot } = await stage(map([{ ...traced, visible: false }, things]));
      const [bare, loose] = [await shoot(), await shoot({ loose: [0] })];
      expect(inMap(5.5, 2.5)).not.toEqual(bare(5.5, 2.5));
      expect(loose(5.5, 2.5)).toEqual(inMap(5.5, 2.5));
    });

    test('an image that cannot be decoded is a warning and a placeholder', async () => {
      const { problems, shoot } = await stage(
        map([tiles(['1'])], { backgroundcolor: '#0000ff' }),
        'not a picture',
      );
      const at = await shoot();
      expect(problems).toEqual([expect.stringContaining('t.png cannot be shown')]);
      expect(at(0.5, 0.5)).not.toEqual(blue);
      expect(at(1.5, 0.5)).toEqual(blue);
    });

    test('the largest map holds no more than a small one, and leaves nothing behind', async () => {
      const held = [];
      for (const side of [128, 1024]) {
        const party = objects([box('Unit', [1, 1], { side: 'party' })]);
        await stage(map([filled(2, side), party], { width: side, height: side }));
        const walk = Array.from({ length: 60 }, (_, n) => ({ x: 32 + n, y: 32 + n }));
        const leaps = Array.from({ length: side / 32 - 1 }, (_, n) => ({ x: 32 + n * 32, y: 64 }));
        held.push(await photographer.travel([...walk, ...leaps], 1));
        expect(await photographer.close()).toEqual([]);
      }
      expect(held[0]!.images).toBeGreaterThan(0);
      expect(held[1]).toEqual(held[0]);
    });
  });
}
