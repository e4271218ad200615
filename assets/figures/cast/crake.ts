import { LEAF, STEEL, STRAW, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A narrow, stubbled contractor, with a note in the band of his bowler. */
export const CRAKE: CastMember = {
  skin: 2,
  hair: [WOOD[0], WOOD[1]],
  cloth: [...cloth(STRAW, 0), ...cloth(LEAF, 1)],
  sleeve: '23',
  trousers: [STEEL[1], STEEL[2]],
  build: { height: 1 },
  torso: CLOTHES.coat,
  head: `
    ....ML.l.... ....LM.M.... ....ML.l....
    ...MLLLlw... ...wLLMMM... ...wLLLll...
    ...MLLLlw... ...wLLLLM... ...wLLLll...
    .L.kkkkkw.l. .l.ckkkkk.L. .L.ckkkkk.l.
    .LMLLLLllll. .lllLLLLLML. .LMLLLLllll.
    ...htttth... ...hhtttt... ...hhhhhh...
    ..sSkSSkst.. ...hisSkSS.. ..siiihhht..
    ...SSSsSs... ...hsSSSSSS. ...iihihh...
    ...ucuucu... ....tucuu... ...hihhhh...
    ....ukku.... .....uukuw.. ....sstt....
    .....uu..... ......uu.... .....tt.....`,
  face: `
    ...........MMLL.
    .........MNMMLll
    ........MNMMMLLL
    .......MMMMMMMMM
    .......MMMMMMMMM
    .......MMMMMLMMM
    ...LM..kkkkkkkkk
    ...LMMMkkkkkkkkk
    ....LMMMMMMMMMMM
    ......llLLLLLLLL
    .......hhttttttt
    ........hisSSSSS
    ........hiShhSSS
    .......sshSSShhS
    .......sSsSkkkSS
    .......sSsSWkksS
    ........ssSSttsS
    .........sSSSSsS
    .........suSSSsS
    .........usuSstt
    ..........ususus
    ..........suskkk
    ...........ususu
    ............usus
    .............usu
    ...........33ttt
    ........33336sss
    ......3131366CDC
    ...33133136655CB
    ..1111111116554B
    .331331331365544
    .331331331336554`,
  details: [
    [
      20,
      2,
      `
      ..wwwc
      .wuuwc
      .wwwc.
      wuuwc.
      wwwc..
      kkkk..`,
    ],
    [18, 23, 'kwwwR'],
  ],
};
