import type { Side } from '../../src/rules/state/names.ts';
import { grid } from '../draw/grid.ts';
import { STONE, tone } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { outlined } from '../draw/transform.ts';
import { sideLegend } from './looks.ts';
import { type Facing, FACINGS, FRAME, GROUND, type Pose } from './poses.ts';

export const FUR = { 1: STONE[0], 2: STONE[1], 3: STONE[2], 4: STONE[3], 5: STONE[4] };

const BODY = `
  ......43.... .4...............C.D...... ....DCCB....
  .....432.... 43............C.CCDCD..... ..CDCCCBBA..
  .....32..... 32..........B.BCCCCCCC.... .3CCCCBBBA2.
  ...444332... 32...44444.BBBBCBCCBCC3... .44CCCBBA22.
  ..44CCB332.. .324444444444BBBBBBBB333.. .443CCBA322.
  ..4CDCCB32.. ..234443333334B3BA3BA333.. ..433CB332..
  .CCDCCCBBA2. ...33433323233333333A334.. ..443BA322..
  .BCCCCBBBAA. ...23333232323333333334... ..44433322..
  .3BBCBBBAA2. ...2333222..222333322455.. .4444332222.
  .33BBBBAA22. ...22322......222222245... .4433432222.
  .3344554322. ................12222..... .3332431221.
  ..33455322.. .......................... ..32.43.21..
  ...234422... .......................... .....54.....`;

const HEAD = `
  4........3 .4.3........ 4........3
  44......32 .4433....... 44......32
  4B444333A2 .4B444...... 4444433322
  4444433322 34444444.... 4444333322
  3ek4433ke2 3444ek44444k .44433322.
  334e43e322 333444455554 ..433322..
  .33555422. 2333kWkWkWk. ..........
  ..35kk42.. .2334qqW.... ..........
  ..2WqqW2.. ..22344443.. ..........
  ...5443... ............ ..........`;

const FALLEN = `
  ...........C..C.D........
  .....4444BBCBCCCCC..4.3..
  ...44444443BBBCBBC34433..
  .43344333333A33BA344444..
  43.33333232333333344kk444.
  3..23332222222333233344555k
  ....2332..21..2332.22qW44.
  .....2334..22..2334..r....
  .......344.......344......`;

/** The beast: a lean hound with a mane in its side's colour. */
export function hound(side: Side, facing: Facing, pose: Pose): Picture {
  const { drop = 0, lean = 0, reach = 0, topple = 0, feet = [1, 0, -1, 0] } = pose;
  const legend = { ...FUR, ...sideLegend(side), ...(pose.hurt ? { e: STONE[0] } : {}) };
  const figure = new Picture(FRAME, FRAME);
  if (topple > 45) return outlined(figure.stamp(grid(FALLEN, legend), 11, topple === 90 ? 31 : 28));

  const body = grid(BODY, legend, FACINGS.indexOf(facing));
  const head = grid(HEAD, legend, FACINGS.indexOf(facing));
  const sink = Math.min(drop + Math.sign(topple) * 2, 4);
  const top = GROUND.y - 17 + sink;
  for (const leg of [1, 0]) {
    const [ahead = 0, lift = 0] = feet.slice(leg * 2);
    const [fur, sole] = [tone(STONE, 2 - leg), GROUND.y - 2 - Math.min(lift, 2)];
    if (facing === 'e') {
      const [hind, fore] = [15 - ahead + leg, 29 + ahead];
      figure.line(
        [
          [16 + lean, top + 8],
          [hind - 1, sole - 2],
          [hind, sole],
        ],
        fur,
        2,
      );
      figure.line(
        [
          [28 + lean, top + 8],
          [fore, sole],
        ],
        fur,
        2,
      );
      for (const x of [hind, fore]) figure.rect(x, sole + 1, 3, 1, tone(STONE, 4 - leg * 2));
    } else {
      const paw = sole + 1 + Math.trunc(ahead / 3);
      figure
        .rect(20 + leg * 5, top + 9, 3, paw - top - 9, fur)
        .rect(20 + leg * 5, paw, 3, 1, tone(STONE, 4 - leg));
    }
  }
  if (facing === 'e')
    figure.stamp(body, 10 + lean, top).stamp(head, 29 + lean + reach, top - 2 + (pose.nod ?? 0));
  else if (facing === 's')
    figure
      .stamp(body, 18, top - 2)
      .stamp(outlined(new Picture(12, 12).stamp(head, 1, 1)), 18, top + 2 + reach);
  else figure.stamp(head, 19, top - 4 - reach).stamp(body, 18, top);
  return outlined(figure);
}
