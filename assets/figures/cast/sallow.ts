import { STONE, STRAW } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A long, sooty burner, with goggles and no eyebrows. */
export const SALLOW: CastMember = {
  skin: 2,
  hair: [STONE[0], STONE[1]],
  cloth: [...cloth(STRAW, 1), ...cloth(STONE, 0)],
  sleeve: '23',
  trousers: [STONE[0], STONE[1]],
  build: { height: 4 },
  torso: CLOTHES.coat,
  head: `
    ...h.i.h.... ...h.i.h.... ...h.i.h....
    ...SSSSst... ...ssSSSS... ...SSSSst...
    ..yyyLLyyO.. ...ssSSyyy.. ...SSSsst...
    ..yfRllfRO.. ..lllllyfR.. ..lllyllll..
    ..OOOSSOOo.. ...tssSOOO.. ...sSssst...
    ...SSSSSs... ...tsSSSS... ...ssssst...
    ..sWkSSWkt.. ...tsSSWkS.. ..ssisisht..
    ...PSSSPP... ...tsPPSSSS. ...shhhht...
    ...gPSsPP... ....tPgPS... ....sstt....
    ....Skks.... .....sSSk... ....sstt....
    ....ssst.... .....tsss... ....tttt....`,
  face: `
    ...........h..i.
    ..........hi.h.h
    ..........ssSSSS
    .........sSSSSSS
    .........yyyyySS
    ........yRffRRyS
    .....llyRWfRrylL
    .....llyRRRrrySS
    ........sOOOOOSS
    ........sSSSSSSS
    ........sSSSSSSS
    ........sSSSSSSS
    ........ssSWWWSS
    .......sSsWWkWSS
    .......sSstWWtSS
    ........ssPtttSS
    .........PgPSSSS
    .........PPgSSSS
    .........sPPSSts
    .........sPSSSSS
    ..........sSSkkk
    ...........sSSkW
    ...........sSSSs
    ...........PSSSS
    ...........PPsSS
    .........33.tPss
    ........3332.ttt
    ......333332Dsss
    .....3333222CCCC
    ...33y33322211BB
    ..333333322221ll
    ..3323333222221y`,
  details: [
    [
      18,
      10,
      `
      PP.
      .PP`,
    ],
  ],
};
