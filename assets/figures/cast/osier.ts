import { GRASS, STONE, WATER } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A lean eel-catcher, with a grey plait and a wide rush hat. */
export const OSIER: CastMember = {
  skin: 0,
  hair: [STONE[3], STONE[5]],
  cloth: [...cloth(WATER, 1), ...cloth(GRASS, 0)],
  sleeve: '23',
  trousers: [GRASS[0], GRASS[1]],
  build: { height: 2 },
  torso: CLOTHES.shirt,
  head: `
    .........yO......... .........yO......... .........yO.........
    .......yyOOOo....... .......OOyyyO....... .......yyOOOo.......
    ....yyyOyOOoOooo.... ....ooOOoOyOyyyO.... ....yyyOyOOoOooo....
    .yyyOyyOOOoOOoOoooL. .LooOoOOoOOyOOyyOyy. .yyyOyyOOOoOOoOoooL.
    ..LLLLLLLLLLLLLLLL.. ..LLLLLLLLLLLLLLLL.. ..ooOoOOoOoooLooLL..
    ......httttttth..... ......hhhttttt...... ......hhhhhhhh......
    ......iSWkSWks...... ......hihsSWkS...... ......iiihihhh......
    ......iSSSSSSs...... .....ih.sSSSSSS..... .......hiihhh.......
    .....ihsSSSSst...... .....hi.tsSSSs...... .........ih.........
    .....hi.ssst........ .....ih..tsss....... ........thit........`,
  face: `
    ..............yy
    ............yyOy
    .........yyOyyOy
    ......yyOyyOOyOO
    ...yyOyyOOyOOyOO
    yOyyOOyOOOyOOOyO
    OOoOOoOOoOOoOOoO
    .LLLLLLLLLLLLLLL
    ....lllhhttttttt
    ......hiittttttt
    .......hisssssss
    .......hisSSSSSS
    .......hiShhhhSS
    .......hsSSSSSSS
    .......SsSkkkkSS
    .......SsSWWkSSS
    .......ssSSssSSM
    ........sSMMSSSM
    ........ssSSSSSM
    ........tsSSSSts
    ........tsSsSSSS
    .........sSsqqqq
    ..........ssSSMM
    ..........tsSSSS
    ...........tssss
    .............ttt
    ............Dsss
    ........333CCCss
    .....3333333CCCs
    ...33366333332CC
    .333265333333222
    .333265333333332`,
  details: [
    [
      6,
      17,
      `
      .ih
      ihh
      hii
      .ih
      ihh
      hii
      .ih
      ihh
      hii
      .ih
      .RR
      .ih
      i.h`,
    ],
  ],
};
