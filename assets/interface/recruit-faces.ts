// What tells one recruit's face from another's. It is laid over their kind's portrait, whose eyes are on rows 16 and 17.
import colours from '../jobs/colours.json' with { type: 'json' };
import { grid } from '../draw/grid.ts';
import { Picture } from '../draw/picture.ts';

type Feature = readonly [left: number, top: number, pixels: string];

/** Each is a few rows of a grid, parted by slashes. */
const EYES: readonly Feature[] = [
  [
    8,
    13,
    '..............kk / ...........kkk.. / kkkkkkkkkkk..... / .kppPpk......... / .kppppk......... / ..kkkk..........',
  ],
  [8, 15, '.yyyyyy..yyyyyy. / yy....yyyy....yy / .y....y..y....y. / .OOOOOO..OOOOOO.'],
  [8, 15, 'kkkkkkkkkkkkkkkk / .kpGPpkkkkpGPpk. / .kppppk..kppppk. / ..kkkk....kkkk..'],
  [17, 14, '.yyyy.. / y....y. / y....y. / y....y. / .OOOOy. / ......O / ......y / ......O / ......y'],
  [8, 15, 'rrrrrrrrrrrrrrrr / rr....rrrr....rr / rr..k.rrrr.k..rr / .qqqqqq..qqqqqq.'],
  [9, 13, 'kk..........kk / kkkk......kkkk / ..kkkk..kkkk..'],
  [10, 13, '.r.. / .qR. / ..r. / ..R. / .... / ..r. / .Rq. / ...r'],
  [16, 13, '.....www / ..wwwwcw / wwcwwww. / .wwwcww. / .cwRwww. / ..cwwc..'],
  [8, 18, '.WWWW......WWWW. / ................ / ..WWW......WWW..'],
  [9, 15, '.gggg. / g....g / g....g / PgggPg / .PPPP.'],
];

const OTHERS: readonly Feature[] = [
  [17, 20, '........c.. / .........c. / lll.....fR. / ..lll..lMNl / ....lllLMMl / ......lLLl.'],
  [12, 21, 'k......k / kkkkkkkk / .kWWyWk. / ..kkkk..'],
  [9, 19, '.L.L......L.L. / L.L..L..L..L.L'],
  [14, 18, '.RR. / RfRR / RRRr'],
  [6, 19, '.y................y. / y.O..............y.O / y.O..............y.O / .O................O.'],
  [7, 19, '.......... / ..y....... / yOy....... / .yOOO..... / ....OOOO..'],
  [12, 18, '..wwww.. / wwwccwww / ..wwww..'],
];

/** One column of squares. The two lists' lengths share no factor, so no pair comes twice. */
export function recruitFaces(): Picture {
  const sheet = new Picture(32, 32 * colours.faces);
  for (let face = 0; face < colours.faces; face++)
    for (const [left, top, pixels] of [OTHERS[face % OTHERS.length]!, EYES[face % EYES.length]!])
      sheet.stamp(grid(pixels.replaceAll('/', '\n')), left, 32 * face + top);
  return sheet;
}
