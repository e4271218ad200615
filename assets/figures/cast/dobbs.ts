import { LEAF, RUST, STRAW, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A round, beaming trader, in a fez and side-whiskers. */
export const DOBBS: CastMember = {
  skin: 2,
  hair: [RUST[1], WOOD[4]],
  cloth: [...cloth(LEAF, 2), ...cloth(STRAW, 3)],
  sleeve: 'uw',
  trousers: [WOOD[1], WOOD[2]],
  build: { shoulders: 2, height: -2 },
  torso: CLOTHES.waistcoat,
  head: `
    .....RRrry.... ...yyrRRR..... ....yRRrr.....
    .....RRrqy.... ...y.rrRR..... ....yRRrq.....
    ....RRrrqqy... ..y.qrrRRR.... ...yRRrrqq....
    ...SSSSSSst... ...hssSSSSS... ...SSSSSsst...
    .iiSkkSSkkshh. ..hhiisSSkk... .iihiiihhhhhh.
    iiiSfSSSSRshhh ..hiiiiSfSSS.. iiiiihihhhhhhh
    iiiSkWWWWkshhh ..hiiiiSkWW... iiisshhhhtthhh
    .iisSkkkksthh. ...hiihSSkk... .iisssssttthh.
    ....ssssst.... .....tssss.... ....tttttt....`,
  face: `
    ...........RRRRR
    ..........RfRRRR
    ..........RfRRRR
    .........RfRRRRR
    .........RRRRRRR
    ........yyOyyOyy
    .......sssssssss
    ......hsSSSSSSSS
    .....hiSSShhhSSS
    .....hiSShSSShSS
    ....hiiSSSSSSSSS
    ....hiisSSkkkSSS
    ...hiiisSkSSSkSS
    ..hiiiisSSSSSSSS
    .hiihiiSfffSSSff
    .hiiiiiSfffSSsff
    iiihiiiSSSSSSSss
    hiiiiiiSSkSSSSSS
    iihiiiiSSkkkkkkk
    hiiihiisSSkWWWWW
    .hiiiiihsSSkqqRR
    .h.hiih.sSSSkkkk
    ....h...ssSSSSSS
    ....wwwwtssSSSSS
    ..wwww363wssssss
    wwww36363wwCDDCB
    wwwc363636wCCCCB
    wwc3363636363www
    wwc336363636363y`,
  details: [
    [
      16,
      2,
      `
      kkkkkk..
      ......k.
      ......k.
      ......yy
      ......yO
      ......yO`,
    ],
  ],
};
