import { LINEN, STEEL, STONE, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A broad sawyer, in a red headscarf and a leather apron. */
export const ILSE: CastMember = {
  skin: 2,
  hair: [STONE[3], STONE[4]],
  cloth: [...cloth(LINEN, 3), ...cloth(WOOD, 1)],
  sleeve: 'sS',
  trousers: [STEEL[1], STEEL[2]],
  build: { shoulders: 1, limbs: 1, stance: 1 },
  torso: CLOTHES.apron,
  head: `
    ....R..r.... .R.......... ............
    .....Rr..... ..Rr........ ............
    ...RRRrrr... R.rrRRRRR... ...RRRrrr...
    ..RRwRrrwq.. .rrrRwRRRR.. ..RRwRrrwq..
    .RRRRrrrrqq. .qrrrrRRwR.. .RwRRrrrrqq.
    .RhiiSShhhq. .qrwrrhiii.. .RRRrwrrrqq.
    .sSSkSSksst. .qqrrisSkS.. .rRrrrrwqqq.
    .sfSkSSksRt. ..qqtsSSkSS. ..rrrRrqqq..
    .sSSSSSSsst. ...tssSfSS.. ..hhRrRqhh..
    ..ssSttsst.. ....tssSSt.. ...RrtttRq..
    ...sssstt... .....tsss... ...r.ttt.q..`,
  face: `
    ...........RR...
    ..........RfRR..
    ...........RRRRr
    ............rrRr
    ..........RRRRRR
    ........RRwRRRRR
    .......RRRRRRwRR
    ......RRwRRRRRRR
    .....RRRRRRRRRRR
    .....RRRrrrrrrrr
    .....Rrrhiiihiii
    .....RrhiisSSSSS
    .....rrhiSSSSSSS
    .....rhsSSSSSSSS
    ......ssShhhhhSS
    .....sSsSSSSSSSS
    .....sSsSSkkkkSS
    .....sssSSWWkSSS
    .....ysSSSsssSSS
    ......sSffSSSSsS
    ......sSffSSSsSS
    ......sSSSSSSstt
    ......sSSSsSSSSS
    .......ssSSStttt
    .......tssSSSsss
    ......33tssSSSSS
    ...33333CDtsssss
    .333333665CDCCCC
    3333333665222CCB
    3323333666666666
    SSS23336y6556555
    SSSS233666555555`,
  details: [
    [19, 12, 'N'],
    [9, 29, 'y.N'],
  ],
};
