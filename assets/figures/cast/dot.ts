import { LINEN, VIOLET, WOOD } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A short, stout farmer, in a nightcap and a shawl, with soot on her face. */
export const DOT: CastMember = {
  skin: 3,
  hair: [WOOD[2], WOOD[4]],
  cloth: [...cloth(LINEN, 3), ...cloth(VIOLET, 2)],
  sleeve: '56',
  trousers: [WOOD[1], WOOD[2]],
  build: { height: -3, shoulders: 1 },
  torso: CLOTHES.dress,
  head: `
    ....wwwc.... ...cwwww.... ....wwwc....
    ..wwWwwccc.. .ccwwWWwww.. ..wwWwwccc..
    .wwWwwwcccu. .uccwwwwww.. .wwWwwwcccu.
    .bdbbdbbdbb. .ucbdbbdbbd. .wwwwwccccu.
    wcwiSSSShwcu .uwcwiiSSS.. .bdbbdbbdbb.
    .iSSkSSkSsh. ..cuisSSkS.. wcwcwcwcucuu
    .iSgSSSSPgh. ..hisSgPSSS. .hiihiihihh.
    ..SSSrrSSs.. ...tsSSSSr.. ..hihhhhhh..
    ...sssstt... ....tssss... ....tttt....`,
  face: `
    ..........wwwwww
    .......wwWWWWwww
    .....wWWWwwwwwww
    ....wWWwwwwcwwww
    ....wwwwwcwwcwwc
    ....cwwcbbbbbbbb
    ...wWcbbWwcWwcWw
    ..wWwcWwcuwcuwcu
    ...cwcuiiihiiihi
    ...wWciihSSSSSSS
    ....cuihSShhSSSS
    .....iihSSSShhSS
    .....hisSSkkkSSS
    .....ihsSSWkWSSS
    .....hsSSSSsSSSS
    ......sSSffSSSSS
    ......sSfffSSSsf
    ......sSSSSSSSSs
    ......ssSSSSSrrr
    ......6ssSSSSSff
    ....6666ssSSSSSS
    ..66656665ssssss
    666566656655wwww
    6656665666555wwC
    56665666566555CB
    6665666566555544`,
  details: [
    [
      19,
      19,
      `
      gPP.
      PPgP
      .PP.`,
    ],
    [15, 14, 'Pg'],
  ],
};
