import { grid } from '../draw/grid.ts';
import { range, sequence } from '../draw/noise.ts';
import { EARTH, GRASS, LINEN, shade, STONE, VIOLET, WATER } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE } from '../tilesets/tile.ts';
import { doorstep, paving, puddle, ruts } from './wear.ts';

const LEGEND = {
  '1': GRASS[1],
  '4': GRASS[4],
  '5': GRASS[5],
  '-': shade(0.28),
  s: STONE[2],
  S: STONE[3],
  T: STONE[4],
  i: VIOLET[4],
  I: VIOLET[5],
  e: EARTH[2],
  a: WATER[0],
  n: LINEN[4],
};

/** How many to a tile, and three sprigs to choose from. */
const SCATTERED: Readonly<Record<string, readonly [count: number, sprigs: string]>> = {
  daisies: [
    5,
    `
    ..w.... ...... .w.
    .wyw... ..w... wOn
    ..w..w. .wyw.. .n.
    ..v.wyw ..n.V. .v.
    Vvv..n. V.vv.. ...
    .vvvv.. .vv... ...`,
  ],
  poppies: [
    4,
    `
    .yy.... .... .yy.
    yoOO... .yy. yoOO
    .OO.yy. .oO. .OO.
    .v..oO. ..v. V.v.
    Vv.Vv.. .Vv. .vvV
    .vvv... .... ....`,
  ],
  heather: [
    4,
    `
    ..I.. .I. ...
    I.i.. .i. .I.
    i.i.I ii. .i.
    v.v.i .v. .v.
    .vv1. 1v. ...`,
  ],
  tufts: [
    3,
    `
    ....X...... ...X.... ......
    .X..x...X.. X..x..X. .X....
    .x..x..x... x..5..x. .x..x.
    ..5.5.5...x .5.5.5.. ..5.5.
    x.V.V.V..5. .V.V.V.x 5.V.V.
    .V.vV.v.V.. ..vVv.V. .Vvv..
    ..vvvvvvv.. ..vvvv.. .----.
    ...-------. ...----. ......`,
  ],
  ferns: [
    2,
    `
    ....x...... ..x...x.. ...x...
    .x..xV..x.. ..Vx.xV.. x..V..x
    .Vx.VV.xV.. x.vV.Vv.x Vx.V.xV
    x.VVvV.Vv.x VVxvVvxVV .VvvvV.
    VVxvvvVvxVV .vvvvvvv. ..---..
    .vvVvvvVvv. ..-----.. .......
    ..-------.. ......... .......`,
  ],
  pebbles: [
    3,
    `
    .TTS.. .... ...
    TTSSs. TT.. TS.
    SSsss- Sss- -..
    .----. .--. ...`,
  ],
  straw: [
    9,
    `
    yO... ...yO .....
    ..Oo. .OO.. OyyOo
    ....o o.... .....`,
  ],
  leaves: [
    7,
    `
    .fO .O. MM.
    RM. Oo- .L-`,
  ],
  cracks: [
    2,
    `
    ee....... ....e.. ee....
    ..ee...ee ...e... ..eee.
    ....eee.. eee.ee. .....e
    ....e.... ......e ......`,
  ],
  bones: [
    2,
    `
    w.......n. wn..... .w.w.w.
    wn.wwwn.n. nwn.... .n.n.n.
    .nwwwwwn.. ..wn... wwwwnnn
    ..wkwwkn.. ...wnw. .n-n-n-
    ...wwwn-.. ....n-. .-.-.-.
    ...nwnn-.. ....... .......
    ....---... ....... .......`,
  ],
  lilies: [
    2,
    `
    ..xxxx... ...I.... .xxV.
    .xxxV.VV. .xIWIx.. xxV..
    xxxVVVVVV xxiIiVV. .VVVv
    .VVVVVVv. .VVV.Vv. ..aa.
    ..aaaaa.. ..aaaa.. .....`,
  ],
  reeds: [
    4,
    `
    ....Ml.... ........ ......
    ....Ll.... .Ml..... ......
    .Ml.Ll...X .Ll..... ....X.
    .Ll.x...x. .Ll...X. X...x.
    .Ll.x..xV. .x...xV. xV.xV.
    X.x.x..xV. .x..xV.. .xVxV.
    xVx.xVxV.. XxV.xV.. .xVVv.
    .xVVxVxv.. .xVxVv.. .VVv..
    .VVvVvVv.. .VVVv... .vvv..
    ..vvvvv... ..vvv... .----.
    .-------.. .-----.. ......`,
  ],
};

const CABBAGE = `
  ...VxxV... ....X..... ....vV....
  .VVxXXxVV. .x..x..X.. ..OfvfOR..
  VxVXXXxVxv .Vx.V.xV.. .OffOffRR.
  VxVxXxxVVv ..VVvVV... .OfOOfORM.
  vVxVVVVxvv .xVvvvVx.. .ROORORRM-
  .vvVVVVvv- ...vv--... ..MRMRMM--
  ..-vvvv--. .......... ...-----..`;

const VARIATIONS = 4;

/** Flat things to strew over the ground, `VARIATIONS` tiles of each. */
export function decals(): [label: string, picture: Picture][] {
  const strewn = Object.entries(SCATTERED).flatMap(([label, [count, sprigs]], kind) =>
    range(VARIATIONS).map((variation): [string, Picture] => {
      const [picture, next] = [new Picture(TILE, TILE), sequence(kind * 10 + variation)];
      for (const n of range(count)) {
        const sprig = grid(sprigs, LEGEND, (n + variation) % 3);
        picture.stamp(sprig, next() * (TILE - sprig.width), ((n + next()) / count) * (TILE - sprig.height));
      }
      return [label, picture];
    }),
  );
  const crops = ['cabbages', 'seedlings', 'pumpkins'].flatMap((label, kind) =>
    range(VARIATIONS).map((variation): [string, Picture] => {
      const [picture, next] = [new Picture(TILE, TILE), sequence(kind * 7 + variation + 300)];
      for (const n of range(4))
        if (next() > 0.15)
          picture.stamp(
            grid(CABBAGE, LEGEND, kind && next() < 0.3 ? 1 : kind),
            1 + (n % 2) * 16 + next() * 4,
            6 + (n >> 1) * 16,
          );
      return [label, picture];
    }),
  );
  const drawn = (label: string, draw: (variation: number) => Picture): [string, Picture][] =>
    range(VARIATIONS).map((variation) => [label, draw(variation)]);
  return [
    ...strewn,
    ...crops,
    ...drawn('ruts', ruts),
    ...drawn('puddle', puddle),
    ...drawn('paving', paving),
    ['doorstep-ew', doorstep(true)],
    ['doorstep-ns', doorstep(false)],
  ];
}
