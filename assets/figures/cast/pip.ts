import { LINEN, LEAF, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A small child, with pigtails and a paper hat like a flame. */
export const PIP: CastMember = {
  skin: 2,
  hair: [WOOD[1], WOOD[3]],
  cloth: [...cloth(LEAF, 3), ...cloth(LINEN, 3)],
  sleeve: '23',
  trousers: [WOOD[1], WOOD[2]],
  build: { height: -6 },
  torso: CLOTHES.dress,
  head: `
    .......f...... ......f....... ......f.......
    ....f.ff...... ....f.ff...... ......ff.f....
    ....ffyfR.R... ....RffyR.f... ...f.ffRRR....
    ....fyyyfRR... ....RfyyyfR... ...fffyfRR....
    ...ffyWyfRR... ...RRfyWyff... ...ffffRRRR...
    i..iiihihhh..h i..hhiiiiii... i..iiihhhhh..h
    iiRiSkSSkshRhh iiRhhisSSkS... iiRiiishhhhRhh
    .i.SfkSSkRs.h. .h.hhsSSfkSS.. .i.iihshhhh.h.
    ....SSWkSs.... .....tsSSW.... ....hhshhh....`,
  face: `
    ...............f
    ..............ff
    .........R...Rff
    ........RR..Rffy
    ........RfR.Rfyy
    ........RffRffyy
    .......RfffffyyW
    .......RffyffyWW
    ......RRfyyyyyWW
    ......RRRRRRRRRR
    .....hiiiiiiiiii
    .i...hiiihiihiih
    iii..hiihSihSShS
    iihiRRhiSSSSSSSS
    ihiiRRhSSSkkSSSS
    iihi.ssSSWWkkSSS
    hiih.SsSSWkkkSSS
    .hh..ssSSSkkSSSS
    ..h...sSfffSSSSS
    ......sSffSSSSSs
    ......sSSSkSSSSS
    .......sSSSkkkkk
    ........ssSSkWWW
    .........ssSSkRR
    ...........tssSS
    ...........wwwtt
    ........33wWWWwC
    ......33333www33
    .....333233333y3`,
  details: [[16, 25, 'kk']],
};
