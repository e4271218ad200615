import { LINEN, STRAW, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A thin, anxious farmer, with two brass plates round his neck. */
export const HENDERSON: CastMember = {
  skin: 2,
  hair: [WOOD[2], WOOD[3]],
  cloth: [...cloth(LINEN, 2), ...cloth(STRAW, 2)],
  sleeve: '23',
  trousers: [WOOD[1], WOOD[2]],
  torso: CLOTHES.smock,
  head: `
    ......yyOo...... ......Oyyy...... ......yyOo......
    .....yyOOOo..... .....oOOyyy..... .....yyOOOo.....
    .....VVvvvv..... .....vvvVVV..... .....VVvvvv.....
    ..yyyyOyOOOooo.. ..ooOOOOyOyyyy.. ..yyyyOyOOOooo..
    .yO.httttttho.o. .oo.hhhtttt..Oy. .yOOOoOOoOooo.o.
    .O..iSWkSWkh.... .o..hihsSWkS.... .O..hhhhhhhh....
    ....sSSSSSst.... .....hisSSSSSS.. ....siiihhht....
    .....SSSsSs..... ......tsSSSsS... .....ihihhh.....
    .....sSkkst..... .......sSSk..... ......sstt......
    ......ssst...... .......tss...... ......tttt......`,
  face: `
    ...........yyyyy
    .........yyOyyOy
    ........yOyyOyyO
    ........yyyOyyOy
    ........VVVVVVVV
    ....yyyyvvvvvvvv
    ..yyOyyyOyyOyyOy
    .yOyOOoOOoOOoOOo
    yOOoLLLLLLLLLLLL
    Oo.o..hitttttttt
    o......hiSSSSShS
    .......hiSSShhSS
    .......ssShhSSSS
    ......sSsSWWWSSS
    ......sSsSWkWSSS
    ......sssSWWWSSS
    ........sSsttSSS
    ........sSSSSSSS
    ........ssSSSSsS
    .........sSSSStt
    .........sSSSSSS
    ..........sSSkkk
    ..........sSkSSS
    ...........sSSSs
    ............tsSS
    .............tts
    .............CsS
    .........333CCsS
    .......33333l3CC
    .....333323l3333
    ....333326666533
    ...3332365l56433`,
};
