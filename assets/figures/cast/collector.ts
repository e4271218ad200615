import { RUST, STEEL, STONE } from '../../draw/palette.ts';
import { type CastMember, cloth } from './member.ts';

/** Black Meg: a wide black hat, and a broad red coat hung with other people's keys and watches. */
export const COLLECTOR: CastMember = {
  skin: 1,
  hair: [STEEL[0], STONE[1]],
  cloth: [...cloth(RUST, 0), ...cloth(STEEL, 0)],
  sleeve: '23',
  trousers: [STEEL[0], STEEL[1]],
  build: { height: 2, shoulders: 3, stance: 1 },
  torso: `
    ......33hh5CDCB5hh22...... .......hh2233CD........... ......33hihhihhhhh22......
    ....RR33h335CB532h2222.... .......hh22333RB.......... ....RR333hihhihhh22222....
    ....R3333335555322y222.... .......h2223333R3......... ....R33333hihhhh222222....
    ....333y33O55553O2y221.... .......1222333y333........ ....3333333hhhh2222221....
    .....33y333O55O322yy1..... .......1222333y333........ .....333O333322222O21.....
    .....33yy335yO532221...... ........122333yy3......... .....3333OO3322OO2221.....
    ......33333555532221...... ........12223333.......... ......33333OOOO22221......
    ......llllllyyllllll...... ........lllllllly......... ......llllllllllllll......
    .....33O33H3555O22H21..... .......12H223O333......... .....33H333O322y22O21.....
    ....R3yWy3H355yyy2H221.... ......122H23yWy33......... ....R33H33yWy22y2yyy21....
    ....R3WkW3HH55y2y2HH21.... .....1222HH3WkW33y........ ....R33HH3WkW22yyy2y21....
    ...R33yWy33355yyy222221... ....122y2223yWy33y........ ...R333333yWy2222yyy221...
    ...R33333y33552y22yWy21... ...122yWy22333333yy....... ...R3yy3333312H222y2221...
    ..R33JJ33y33..2yy2WkW211.. ..1122WkW2JJ3y333......... ..R33yy33y3312H222yy2211..
    ..R33JJ33yy3..2222yWy211.. .11122yWy2JJ3yy33......... ..R333333yy312HH22222211..
    ..2222222222..1111111111.. .1111111122222222......... ..2222222222..1111111111..`,
  head: `
    ..................wwW..... ....Wwww.................. .....Www..................
    ..........65554.wwwwcw.... ...wcwwwww45556........... ....wcwwww65554...........
    .........6655554wwc..c.... ...c...cww455566.......... ....c..cw6655554..........
    .66......CCCBBBAc......55. .55......cABBBCC.......66. .66......CCCBBBA.......55.
    .566666666655555555555554. .455555555555555666666665. .566666666655555555555554.
    ..4555555555555555444444.. ..4444445555555555555554.. ..4555555555555555444444..
    .....4444hhtttthh4444..... .....444hhhhttttt4444..... .....4444444444444444.....
    ........hiSkSSkshh........ .......hhihhsSSkS......... ........hihhihhhhh........
    .......hihSkSSkshhh....... ......hhihhhsSSkSS........ .......hihhihhihhhh.......
    .......hyhsSrrsthyh....... ......hihhhytsSSr......... .......hihhihhihhhh.......
    .......hhh.ssst.hhh....... .......hhhh.tsss.......... .......hhihhihhhhhh.......`,
  face: `
    ...........66666
    ..........666555
    ..........665555
    .........6655555
    66.......CCCCCCy
    5666.....BBBBBBO
    .556666666666666
    ..45555555555555
    ....444555555555
    ......hh44444444
    .....hihhttttttt
    .....hihhsssssss
    ....hihhsShhhSSS
    ....hihhsSSSShhS
    ....hihhsSkkkkSS
    ...hihhssSWWkSSS
    ...hihhssSSssSSS
    ...hihhysSSSSSsS
    ...hhiyhySSSSStt
    ..hihhyhysSSSSSS
    ..hihhhyhsSSqrrr
    ..hhihhhhssSSqWW
    ...hhihhhhssSSrr
    ....hhhhhhhtssSS
    ..RRRhhh3R3htttt
    .R3333hh3RR34sss
    R333333333R345CD
    R333333333R3455C
    3333333333R3455B
    3333333333R34555
    3333333333R34555
    3333333333R34555`,
  details: [
    [
      19,
      0,
      `
      ...wwWWww..
      .wwWwwwwcw.
      wwwcc...cw.
      wc.......c.`,
    ],
    [
      2,
      25,
      `
      ..O..
      .yyy.
      yWkWy
      yWkky
      yWWWy
      .yyy.`,
    ],
    [
      24,
      25,
      `
      yyy....
      y.y.HHH
      yyy.H.H
      .y..HHH
      .yy..H.
      .y...HH
      .yy..H.`,
    ],
    [
      16,
      21,
      `
      y`,
    ],
  ],
};
