import { LEAF, LINEN, STEEL, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A bald, gloomy innkeeper, with a drooping moustache. */
export const HOB: CastMember = {
  skin: 2,
  hair: [WOOD[0], WOOD[1]],
  cloth: [...cloth(LEAF, 1), ...cloth(LINEN, 3)],
  sleeve: '23',
  trousers: [STEEL[1], STEEL[2]],
  build: { height: 2 },
  torso: CLOTHES.apron,
  head: `
    ....SSSs.... ....sSSS.... ....SSSs....
    ...SWSSss... ...sSSSWS... ...SWSSss...
    ..SSSSSsst.. ..tssSSSSS.. ..SSSSSsst..
    ..hSSSSSsh.. ..hhsSSShh.. ..SSSSssst..
    ..hhkSSkhh.. ..hhisSSkS.. ..ihSssshh..
    ..sStSStst.. ..hhsSSStSS. ..siihhhht..
    ..sSSSsSst.. ...tsSSSSSS. ...hhhhhh...
    ...hiihhh... ....tsShiih. ...ssssst...
    ...hSttsh... ....tsShSt.. ....sstt....
    ...hssssh... .....tshs... ....tttt....`,
  face: `
    ...........sssss
    .........sSSSSSS
    ........sSSwwSSS
    .......sSSwwSSSS
    .......sSSSSSSSS
    .......sSSSSssss
    .......sSSSSSSSS
    .......hsSSSSsss
    ......hisSSSSSSS
    ......hisSSSShhS
    ......hiShhhhSSS
    ......sshSttttSS
    ......sSsSkkkkSS
    ......sSsSWkWSSS
    ......sssStttSSS
    ........sSSssSSS
    ........sSSSSSSS
    ........sSSSSsSS
    ........sSSSSstt
    ........sSShiiiS
    ........sShiihhh
    ........shihSSSS
    ........shiSSttt
    ........hihStSSS
    .........hhsSSSS
    .........h.ssSSS
    .......333.tssss
    .....333365CCttt
    ...33333365CCDCC
    ..333333365222CB
    .333233366666666
    .333233366555555`,
  details: [
    [
      22,
      25,
      `
      wwwc..
      wRwRc.
      wRwRcc
      wRwRcu
      wRwRcu
      wwwwcu
      w.w.c.`,
    ],
  ],
};
