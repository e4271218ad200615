import { LINEN, STONE, VIOLET } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A thin old auditor, in a green eyeshade and thick spectacles. */
export const THRALE: CastMember = {
  skin: 3,
  hair: [STONE[3], STONE[5]],
  cloth: [...cloth(VIOLET, 2), ...cloth(LINEN, 3)],
  sleeve: '23',
  trousers: [STONE[0], STONE[1]],
  build: { height: 1 },
  torso: CLOTHES.dress,
  head: `
    .....iih...... ..y........... ......iih.....
    ..kyyiihyyR... ..iyh......... ...Ryyiihyyk..
    .....hhh...... ..ihyiiii..... ......hhh.....
    ....iiihih.... ...hhRiiiii... ....iiihih....
    ...vvvvvvvv... ...vvvvvvvVV.. ...iiihiihh...
    ..xXxxxVVVVv.. ...hhiiiVxxXx. ..Vvvvvvvvvv..
    ...pJJppJJp... ...hhippppJ... ...iihiihhh...
    ...sJkSSkJt... ....hsSSSpkS.. ...shihhhht...
    ....SSSSSs.... .....tsSSSSS.. ....hhhhhh....
    .....stts..... ......tsst.... .....tttt.....`,
  face: `
    ............iiii
    ...........iihii
    ..........iiihii
    ...........hhhhh
    .........iiiiiii
    .......iiihiiihi
    ......iihiiihiii
    ......vvvvvvvvvv
    .....vVVVxxxxxxx
    ....vVVxxXXxxxxx
    ...vVVxxxxxxxxxx
    ...vvvvvvvvvvvvv
    .......hipppppuu
    .......hpJJJJJpS
    .......SpJWkkJpp
    .......SpJkkkJpS
    .......spJJJJJpS
    ........spppppSS
    ........sSSSSSSS
    ........ssSSSSts
    .........sSSsSSS
    .........sSsSStt
    ..........sSSSSS
    ...........sSSSS
    ............tsss
    .............wtt
    ..........3wWwss
    .......33332wWWC
    ......333232wwwB
    .....3332323216w
    ....3323232321yw`,
  details: [
    [5, 2, 'kNyyyyy'],
    [21, 2, 'yyyyHRR'],
    [
      23,
      25,
      `
      qrrrrrw
      qrrrrrw
      qryyyrw
      qrrrrrw
      qrrrrrw
      qrrrrrw
      qrrrrrw`,
    ],
  ],
};
