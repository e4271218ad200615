import { STEEL, STONE, WHITE } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A tall captain, with cropped white hair, an eyepatch and a black greatcoat. */
export const VOSS: CastMember = {
  skin: 3,
  hair: [STONE[4], WHITE],
  cloth: [...cloth(STEEL, 0), ...cloth(STONE, 2)],
  sleeve: '12',
  trousers: [STONE[0], STONE[1]],
  build: { height: 3 },
  torso: CLOTHES.coat,
  head: `
    .gggggPPPPp. ........ggg. .gggggPPPPp.
    .gPPPyOPPpp. .PPggggggPy. .gPPPPPPppp.
    ..CCCBBBAA.. ..AABBBCCC.. ..CCCBBBAA..
    ..pGgppppp.. ..pppppppGgp ..iiiiihhh..
    ..isssskkh.. ..hiisssss.. ..iiiihihh..
    ..iSkSkkks.. ..hiisSSkS.. ..iihiihhh..
    ..sSSSSkks.. ..hhsSSSSSS. ..shiihhht..
    .3.SSrrSs.1. .32.tsSSSr.. .3333222211.
    .33.ssst.21. .332.tsss... .3332222111.`,
  face: `
    .........ggggggg
    .....ggggPPPPPPP
    ...gPPPPPPPPPPPy
    ...gPPPPPPPPPPyO
    ....pPPPPPPPPPPO
    ......CCCCCCCCCC
    ......BByyyyyyyy
    ......ppgGgppppp
    ......ippppppppp
    ......iihsssssss
    ......iiSSSSSSSS
    ......ihSuuSSSSS
    .......iSSSuuuSS
    .......SsSkkkkSS
    .......SsSWWPSSS
    .......ssSSssSSS
    ........sSSSSSSS
    ........ssSSSSSS
    ......3.sssSSSts
    .....33..ssSSSSS
    .....332.sSSrrrr
    .....3332.sSSSss
    .....33322tsSSSS
    .....333221tsSSS
    .....3332211tttt
    ..yyy3322211CCCC
    .yOyO33222211BBB
    3OoO233222221111
    33322223332222y1
    3322222222332221`,
  details: [
    [
      10,
      8,
      `
      k...............
      .kk.............
      ...kk...........
      .....kkkkkk.....
      .......kPPkkkkk.
      .......kPkkkk...
      .......kkkkkk...
      ........kkkk....
      ..........t.....
      ..........t.....`,
    ],
  ],
};
