import { EARTH, STEEL, STONE } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A tired reeve, with a grey bun and a dog's lead for a chain. */
export const GARRITY: CastMember = {
  skin: 2,
  hair: [STONE[2], STONE[4]],
  cloth: [...cloth(EARTH, 0), ...cloth(STEEL, 3)],
  sleeve: '23',
  trousers: [STEEL[1], STEEL[2]],
  torso: CLOTHES.coat,
  head: `
    .....ii..... .ii......... .....ii.....
    ....iiih.... iiih........ ....iiih....
    .....hh..... hihhiiii.... ....hihh....
    ...iiihih... .hhiiiiiii.. ...ihhhhh...
    ..iiihhihh.. ..hiihiiih.. ..iiiihihh..
    ..ihSSSShh.. ..hhiiiSSS.. ..iihiihhh..
    ..iSkSSksh.. ..hhisSSkS.. ..ihiihihh..
    ..sStSStst.. ...hsSSStSS. ..shihhhht..
    ..sSSSSSst.. ....tsSSSs.. ...hhhhhh...
    ...sstttt... .....tsst... ....tttt....`,
  face: `
    ............iiii
    ..........iiihii
    ..........ihiihi
    ...........hhhhh
    .........iiiiiih
    .......iiihiiiih
    ......iihiiiihih
    .....iihiiihihhS
    .....ihiiihhSSSS
    .....ihihhSSssss
    .....hihSSSSSSSS
    ....i.hhSSShhhSS
    ....h.hsShhSSSSS
    .......SsStttSSS
    .......SsSkkkkSS
    .......ssSWWkSSS
    ........sStttSSS
    ........sSSssSSS
    ........sSSSSsSS
    ........sSSSsSts
    ........sSSsSSSS
    ........ssSsSttt
    .........sSStSSS
    ..........ssSSSS
    ...........tssss
    ..........33wttt
    ......33332wwsss
    ....3333HG2wwCDC
    ...333332HG22wCB
    ..33323332HG2222
    .333233333HGRRRR
    3332333333222ryy`,
};
