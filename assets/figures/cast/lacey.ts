import { LINEN, STEEL, VIOLET } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A plump, pink manager, with an oiled parting and egg on his napkin. */
export const LACEY: CastMember = {
  skin: 3,
  hair: [STEEL[0], STEEL[2]],
  cloth: [...cloth(VIOLET, 1), ...cloth(LINEN, 3)],
  sleeve: '12',
  trousers: [STEEL[1], STEEL[2]],
  build: { shoulders: 1, height: -1 },
  torso: CLOTHES.waistcoat,
  head: `
    ...iihShh... ...hhiiii... ...iihshh...
    ..iGihShih.. ..hhhiGiii.. ..iGihshih..
    ..hhSSSShh.. ..hhhhhSSS.. ..iiihhhhh..
    .sSSkSSkSst. ..hhsSSSkS.. .shiihhhhht.
    .SffSSSSfRs. ..hsSSSSSSS. .SShhhhhhss.
    .SSSShhSSss. ..ssSSffShh. .SSSSSSssst.
    .sSSSrrSSst. ..tsSSSSSr.. .sssssstttt.
    ..ssSSSSst.. ...tssSSSS.. ..SSSsssst..
    ...wwyWwc... .....sswwyw. ...wwwccc...`,
  face: `
    ...........hhhhS
    .........hhiiihS
    .......hiiGGiihS
    ......hiGGiiihhS
    ......hiiiihhhSS
    .....hhihhhhSSSS
    .....hhhhSSSSSSS
    .....hhSSShhSSSS
    .....hsSShSShSSS
    ....ssSSSSSSSSSS
    ....SsSSSSkkSSSS
    ....SsSSSSWkSSSS
    ....ssSSSSssSSSS
    ....sSffffSSSSSf
    ...sSSffffSSSsff
    ...sSSSffSSSSSss
    ...sSSSSSSShhhhS
    ...sSSSSSShSSSSS
    ...ssSSSSSSSSrrr
    ....ssSSSSSSSSff
    .....tssSSsSSSSS
    ....33tssSSsssss
    ...33333tssSSSSS
    ..333333CwwWWWWW
    33323332CwWWWWWW
    3323333222wWwWWW
    33233332222wWWWW
    332333322222wWwW`,
  details: [
    [
      16,
      28,
      `
      yy.
      yOy
      .O.`,
    ],
  ],
};
