import { SKIN, STEEL, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A huge smith, with a black beard and a scorched apron. */
export const NOLL: CastMember = {
  skin: 1,
  hair: [STEEL[0], STEEL[1]],
  cloth: [...cloth(SKIN, 1), ...cloth(WOOD, 0)],
  sleeve: 'tS',
  trousers: [STEEL[1], STEEL[2]],
  build: { height: 5, shoulders: 1, stance: 1, limbs: 2 },
  torso: CLOTHES.apron,
  head: `
    ...iiihih... ...hiiiih... ...iiihih...
    ..iihihhhh.. ..hhihiiii.. ..iihihhhh..
    ..hSSSSSsh.. ..hhhhSSSS.. ..iiihihhh..
    .shhhSShhht. ..hhhsSShhh. .sihiihhhht.
    .sSSkSSksst. ..hhssSSkS.. .shihhhhhht.
    .iiSSSsSshh. ..thhisSSSSs .hShhhhhhth.
    .iiiiihhhhh. ..tshhiiiii. .hSSSssssth.
    .iihiqqhhhh. .tsshhiihiq. .SSSSssssst.
    ..iihihhhh.. .tssshhiiii. SSSSSSssssst`,
  face: `
    ..........h.hh.h
    ........hhiihihi
    ......hiiiihiiii
    .....hiihiihhihh
    .....hiihSSSSSSS
    .....hihSSSSSSSS
    .....hhSSSSSssss
    .....hhShhhhSSSS
    .....shShhhhhhSS
    ....sShSSSkkkSSS
    ....sShSSWWkSSSS
    ....sshSSSssSSSM
    .....hihSSSSSsSM
    ....hiihSSSSsSSS
    ....hiiihSShhttt
    ....hiiiihhiiiih
    ...hiihiiiiihhhh
    ..MMhiiihiihhqqq
    MMSShiiiiiiihhhh
    MSSShihiiihiiiii
    SSS65hiiiiiihiii
    SSS65hhihiiiiiih
    SSs65CChiiihiiii
    SSs6666Chhiiihii
    Sss666565hhiiiii
    Sss66l55555hhihi
    Sss6ll555555hhhh
    sss6665555ll5555`,
};
