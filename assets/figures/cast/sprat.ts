import { LINEN, RUST, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A gangly ginger boy, mostly ears. */
export const SPRAT: CastMember = {
  skin: 3,
  hair: [RUST[3], RUST[4]],
  cloth: [...cloth(LINEN, 3), ...cloth(WOOD, 1)],
  sleeve: '23',
  trousers: [WOOD[1], WOOD[2]],
  build: { height: 1, limbs: -1 },
  torso: CLOTHES.shirt,
  head: `
    .....i.i.h.... ....i..i...... .....i.i.h....
    ....iiiihih... ...hiiiiii.i.. ....iiiihih...
    ...iiihiihh... ...hhiihiiii.. ...iiihiihh...
    SS.ihSiSShh.ss ...hhhiiShi... SS.iihiihhh.ss
    SfSSSkSSkSssRs ...hSSsSSkS... SSSihiihihhsst
    .SSSSkSSkSsss. ...hSfsSSkSS.. .SSshihhhhtst.
    ....fSSSSf.... ....SSsSfSS... ....hhhhhh....
    .....SttS..... ......tsSt.... .....sstt.....
    ......ss...... ......ss...... ......tt......`,
  face: `
    ..........i...i.
    ........i.ii.ihi
    .......hiiiiiiii
    ......hiiihiiihi
    ....hiiihiiihiii
    ....hiiiiihiiiih
    ....hihiihSihiSh
    ....hihihSSShSSS
    .sSS..hhSSSSShhS
    sSSSS.hSShhhSSSS
    SSffSSsSSSSSSSSS
    SSfSfSsSSWWWSSSS
    SSfSSfsSSWvkSSSS
    sSSfSSsSSWkkSSSS
    .sSSSSsSSSSSSSSS
    ..sSSssSRSRSSSSS
    ...ss.sSSRSRSSsS
    .......sSSSSSSSS
    ........sSSSSkkk
    .........sSSSSkW
    ..........ssSSSS
    ............tsSS
    ..............tt
    ..............sS
    ..........33C.sS
    ........333CDsSS
    ......33353CCsSS
    .....3335333CCss
    ....33235333333C`,
};
