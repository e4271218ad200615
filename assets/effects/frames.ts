import type { Frames } from '../draw/atlas.ts';
import { grid } from '../draw/grid.ts';
import { range } from '../draw/noise.ts';
import { faded, RUST, shade, STONE, VIOLET } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { centred, outlined } from '../draw/transform.ts';
import { blast, bolt, dust, flash, slash, ward } from './bursts.ts';
import { cloud, fire, FIRE_FRAMES, thrown } from './hazards.ts';
import { fizzle, glance, hit, scorch } from './strikes.ts';
import { arrow, weapons } from './weapons.ts';

/** Three of each, side by side. */
export const PARTICLES = {
  splinter: `
    ...yN N... .N.
    .NNM. yM.. NML
    ML... .ML. ...`,
  spark: `
    ..y.. ..... .....
    ..W.. ..y.. .....
    yWWWy .yWy. .fyW.
    ..W.. ..y.. .....
    ..y.. ..... .....`,
  leaf: `
    ..Xx xX.. .x.
    .xxV VxX. xVv
    vVV. .vV. .v.`,
  shard: `
    ..W W... .d.
    .Jd dJ.. dWb
    ddb bddb ...`,
  straw: `
    ...y y... ....
    .yO. .OO. yOOo
    oO.. ...o ....`,
  rag: `
    ww.. .ww w..
    wcc. wcu cw.
    .cu. u.. .u.`,
  sand: `
    cc. c.. ...
    cu. ... .u.
    ... .cu c..`,
  grit: `
    .HG H. ..
    HGg Gg G.
    .g. .. ..`,
  glint: `
    ..d.. ..... .....
    ..W.. ..d.. ..d..
    dWWWd .dWd. .....
    ..W.. ..d.. .....
    ..d.. ..... .....`,
  blood: `
    .Rr. .r. ...
    rrrq rrq .rq
    .qq. .q. ...`,
  heal: `
    ..XX.. ..X.. .....
    ..WX.. ..X.. ..X..
    XWWWXx XXWXx .XWx.
    XXWXxx ..X.. ..x..
    ..Xx.. ..x.. .....
    ..xx.. ..... .....`,
  ember: `
    .f. .. .
    fyR yf f
    .R. fR R`,
  smoke: `
    ..**.. .**.. ....
    .****: ***:. .**.
    *****: **::: **::
    :**::: .:::. .::.
    .:::.. ..... ....`,
  snow: `
    .J.J. ..... .....
    JHWHJ ..J.. .....
    .WWW. .JWJ. .WJ..
    JHWHJ ..H.. .JH..
    .J.J. ..... .....`,
  water: `
    .d. ... ...
    .J. .J. Jd.
    dJb Jdb db.
    ddb .b. ...
    .b. ... ...`,
};

/** The letters of what can be seen through. */
const HAZE = { '*': faded(STONE[5], 0.75), ':': faded(STONE[4], 0.55) };

const SIGNS = {
  alert: `
    WffR
    ffRR
    fRRr
    fRRr
    .RR.
    .Rr.
    .Rr.
    ....
    ....
    .fR.
    .Rr.`,
  suspicious: `
    .WWyyy.
    WyO.yyO
    yO...yO
    ....yyO
    ...yyO.
    ..yyO..
    ..yO...
    .......
    .......
    ..yy...
    ..OO...`,
  watching: `
    ....WWWW....
    ..WWwbbwWW..
    .WWbbkWbbWW.
    WWWbbkkbbWWW
    .ccbbkkbbcc.
    ..ccwbbwcc..
    ....cccc....`,
  'last-seen': `
    ...wwww...
    ..wwccww..
    ..wcuucw..
    ..wcuucw..
    ...wccw...
    .wwwccwww.
    wwcuuuucww
    wcuuuuuucw
    wcuuuuuucw
    w.w.ww.w.w`,
  flag: `
    N..........
    MWWWw......
    MWWWWwc.WWw
    MWWWWwcWWWw
    MWWWWwcWWw.
    MwwwWwcWWWw
    M...wccwwc.
    M..........
    M..........
    M..........
    L..........
    L..........
    L..........`,
};

/** A boot's heel and sole in snow, pointing east. */
const PRINT = `
  ...ggg.
  gg.gGGg
  gG.GGGG
  ....GG.`;

export function shadow(): Picture {
  return new Picture(32, 16).ellipse(16, 8, 10, 4.5, shade(0.2)).ellipse(16, 8, 8, 3.2, shade(0.28));
}

function series(name: string, count: number, draw: (frame: number) => Picture): Frames {
  return range(count).map((frame) => [`${name}${frame}`, draw(frame)]);
}

export function effectFrames(): Frames {
  return [
    ...series('blast', 8, blast),
    ...series('ward', 2, ward),
    ...series('cloud', 3, cloud),
    ...series('fire', FIRE_FRAMES, fire),
    ...thrown(),
    ...Object.entries(weapons()).map(([name, picture]) => [`weapon/${name}`, picture] as const),
    ...series('bolt', 3, (frame) => bolt(frame, VIOLET)),
    ...series('fireball', 3, (frame) => bolt(frame, RUST)),
    ...series('hit', 3, hit),
    ...series('fizzle', 4, fizzle),
    ...series('glance', 4, glance),
    ['scorch', scorch()],
    // Its point is buried at the frame's centre.
    ['stuck-arrow', outlined(new Picture(24, 5).stamp(new Picture(11, 3).stamp(arrow()), 1, 1), shade(0.6))],
    ...series('flash', 3, flash),
    ...series('slash', 3, slash),
    ['shadow', shadow()],
    ['arrow', outlined(centred(arrow(), 17, 5))],
    ...series('dust', 4, dust),
    ...Object.entries(SIGNS).map(([name, text]) => [name, outlined(centred(grid(text), 16))] as const),
    ...Object.entries(PARTICLES).flatMap(([name, text]) =>
      series(name, 3, (n) => centred(grid(text, HAZE, n), 8)),
    ),
    ['print', centred(grid(PRINT), 8)],
  ];
}
