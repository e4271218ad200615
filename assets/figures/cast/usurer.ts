import { STONE, VIOLET } from '../../draw/palette.ts';
import { type CastMember, cloth } from './member.ts';

/** Mother Tallow: old and stooped, in a purple shawl with a gold trim, with three candles on her hat. */
export const USURER: CastMember = {
  skin: 2,
  hair: [STONE[4], STONE[5]],
  cloth: [...cloth(VIOLET, 1), ...cloth(STONE, 0)],
  sleeve: '12',
  trousers: [STONE[0], STONE[1]],
  build: { height: -4, shoulders: 1 },
  torso: `
    ...33333ysssstO2221... ..1223333333yCss...... ...3333333332222221...
    ..3333333yCBBO222211.. .112223333333yB....... ..333333333y22222211..
    ..33333333yCO2222211.. .1122223333333y....... ..33333333y2O2222211..
    .y333333333y22222211O. .11222223333332y...... .y333333333O22222211O.
    .oyy3333333O222221OOo. .O112222233322yo...... .oyy33333322222221OOo.
    ..o.yy33332O2222OO.o.. .oOO12222222yy........ ..o.yy3333222222OO.o..
    ....o5yy332O22OO4o.... ..o.OO1222yy5o........ ....o5yy332222OO4o....
    .....665yy2OOO5444.... ....4oOOOy5566........ .....665yy22OO5444....
    .....6655oyOo55444.... ....4445o555666....... .....665o5yO5o5444....
    ....666555CB5554444... ...44455555566C....... ....666555oo5554444...
    ....665655BA5545444... ...44454555656B....... ....665655555545444...
    ....665655555545444... ..4444545556566....... ....665655555545444...
    ....555555544444444... ..4444444455555....... ....555555544444444...`,
  head: `
    ...........f.......... .............f........ ...........f..........
    ...........y.......... .............y........ ...........y..........
    ......f....W....f..... .........f...W...f.... ......f....W....f.....
    ......y...ww....y..... .........y...ww..y.... ......y...ww....y.....
    ......W...wc....W..... .........W...wc..W.... ......W...wc....W.....
    ......wc..wc...wc..... .........wc..wc.wc.... ......wc..wc...wc.....
    ......wc..wc...wc..... .........wc..wc.wc.... ......wc..wc...wc.....
    ......wc33wc221wc..... .........wc22wc3wc.... ......wc33wc221wc.....
    ......wCCCwBBBBAc..... .........wABBwCCCw.... ......wCCCwBBBBAc.....
    ....33w3332222221c1... .......11w2222333w33.. ....33w3332222221c1...
    .....33iittttthh21.... .....22333hhittttt.... .......iiiihihhh......
    ....333iSkSSSksh221... ....2233333hisSSkS.... ......yyyyyOOOOOO.....
    ...3333iSSSsSSsh2221.. ...22333333yhsSSSSSS.. ....33333333222221....
    ...33333sSSsSst22221.. ..1223333333ytsSst.s.. ...3333333332222221...`,
  face: `
    ...............f
    ...............y
    .......f.......W
    ......fy.......k
    ......yW......ww
    .......k......ww
    ......www.....ww
    ......wwc.....ww
    ......wwc.3333ww
    ......wwc33322wc
    ......wCcCCCCCwB
    ...333w333333333
    ..32222w22222222
    .....iiiittttttt
    ....iiihisssssss
    ....iihisSiiiSSS
    ...3iihsSSSSSiSS
    ..33yihsSskkkSsS
    .333yihsSSWykSsS
    .333yihssSsssSsS
    3333yihsSSSSSsSS
    33333yhssSsSSsSS
    33333y.tsSsSStsS
    333323y.ssSsSSts
    333323yO.sSkSSSS
    3333323y.tsSkkkk
    33333233y.tsSSSS
    y33333233yOtsSSS
    Oyy3333233yyOtss
    o.Oyy3332333yyCC
    55o.Oyy3323333yB
    5555o.Oyy323333y`,
  details: [
    [
      17,
      25,
      `
      y`,
    ],
    [
      19,
      22,
      `
      t`,
    ],
  ],
};
