// What a figure carries beyond its torso, facing south, east and north, with the letters of heads.ts.
import type { Person } from './looks.ts';
import type { Facing } from './poses.ts';

/** Pixels from the middle of the collar to the grid's top left corner, and which side of the body it is on. */
type Place = readonly [x: number, y: number, layer: 'before' | 'behind'];

interface Load {
  readonly places: Readonly<Record<Facing, Place>>;
  readonly grids: string;
}

export const LOADS: Readonly<Partial<Record<Person, Load>>> = {
  rusher: {
    places: { s: [-13, -4, 'before'], e: [-9, -4, 'before'], n: [4, -4, 'before'] },
    grids: `
      ...w...w. w...w.... .w...w...
      w..wc.wc. wc..wc... .cw.cw..w
      wc.HJJHG. .wcHJJH.. .HJJHG.cw
      .wHJJHHGg ..HJJHHG. HJJHHGGw.
      ..HJHHGGg wwHHHHGGg HJHHGGg..
      wwGHHGGgg .cGHHGGgg GHHGGggww
      .cgGGggg. ..gGGggg. .gGGgggc.
      ...ggP... ...gggP.. ...ggP...`,
  },
  shieldman: {
    places: { s: [0, -5, 'before'], e: [5, -7, 'before'], n: [-14, -7, 'behind'] },
    grids: `
      .HJJJJJJJHHHG. .HJJH.. .HJJJJJJJHHHG.
      HJDDCCCCCCBBGg LHDCCH. HGMMLMMLMMLLGg
      HGDyCCwcCCyBGg LHDCCCG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHDCCwG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHDCCwG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHDCCwG HGMMLMMLMMLLGg
      HGwwwwwwccccGg LHwwwwG HGggggggggggGg
      HGccccwcccuuGg LHcccwG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHCCCwG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHCCCwG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHCCCwG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHCCCwG HGMMLMMLMMLLGg
      HGDCCCwcCBBBGg LHCCCwG HGMMLMMLMMLLGg
      HGCCCCwcBBBAGg LHCCBwG HGMMLMMLMMLLGg
      HGCCCCwcBBBAGg LHCCBwG HGMMLMMLMMLLGg
      HGCCCCwcBBBAGg LHCCBwG HGMMLMMLMMLLGg
      HGCCCCwcBBBAGg LHCCBwG HGMMLMMLMMLLGg
      HGCCCCwcBBBAGg LHCCBwG HGggggggggggGg
      HGCCCBwcBBAAGg LHCBBcG HGMLLMLLMLLlGg
      HGCCCBwcBBAAGg LHCBBcG HGMLLMLLMLLlGg
      HGCyBBwcBAyAGg LHCBBcG HGMLLMLLMLLlGg
      HGBBBBcuAAAAGg LHBBAG. HGLLlLLlLLllGg
      .GGGGGgggggPP. .GGgg.. .GGGGGgggggPP.`,
  },
  bomber: {
    places: { s: [-12, -11, 'behind'], e: [-15, -11, 'behind'], n: [-12, -11, 'before'] },
    grids: `
      ...y................y... .....y....... ...y................y...
      ...c................c... .....c....... ...c................c...
      y..Rr..............Rr..y .y..Rr..c.... y..Rr..............Rr..y
      c..Rr..............Rr..c .c..Rr..Rr... c..Rr..............Rr..c
      Rr.Rr..............Rr.Rr Rr..Rr..Rr... Rr.Rr..............Rr.Rr
      Rr.wc..............wc.Rr Rr..wc..Rr... Rr.wc..............wc.Rr
      wc.Rr..............Rr.wc .wc.Rr.wc.... wc.Rr..............Rr.wc
      .RrRr..............RrRr. .Rr.Rr.Rr.... .RrRr..............RrRr.
      .RrRr..............RrRr. .RrqRrqRr.... .RrRr..............RrRr.
      .NNMMMM..........MMLLLl. NNNMMMMMML... .NNNNNNMMMMMMMMMMMMLLLl.
      .NMMMMMMMMMMMMMMMMMLLLl. NMMMMMMMLLl.. .NMMMMMMMMMMMMMMMMMLLLl.
      .MLLLLLLLLLLLLLLLLLllll. MLLyLLLLlll.. .MLLLLyLLLLLLLLLLyLllll.
      ..MMMMMMMMMMMMMMMMMLLl.. MMMOMMMLLLl.. ..MMMMOMMMMMMMMMMOMLLl..
      ..MMMMMMMMMMMMMMMMLLLl.. MMMMMMMLLLl.. ..MMMMlMMMMMMMMMMlLLLl..
      ..LMMMMMMMMMMMMMMLLLll.. LMMMMMLLLll.. ..LMMMlMMMMMMMMMLlLLll..
      ...LLLLLLLLLLLLLLllll... .LLLLLllll... ...LLLLLLLLLLLLLLllll...`,
  },
  captain: {
    places: { s: [3, -17, 'behind'], e: [-17, -17, 'behind'], n: [-16, -17, 'before'] },
    grids: `
      ...y......... ...........y. .........y...
      ...NDDCCCCCBB BBCCCCCCDDDN. BBCCCCCDDN...
      ...NDyyCCCBB. .BBCCCCyyCDN. .BBCCCyyDN...
      ...NCCyyOCB.. ..BCCyyyCCCN. ..BCOyyCCN...
      ...NCyyCBBBB. .ABBCCCyyCCN. .BBBBCyyCN...
      ...MCCBBBBBAA AABBBBBBBCCM. AABBBBBCCM...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...M......... ...........M. .........M...
      ...L......... ...........L. .........L...
      ...L......... ...........L. .........L...
      ...L......... ...........L. .........L...`,
  },
  medic: {
    places: { s: [5, 6, 'before'], e: [-12, 4, 'before'], n: [-14, 6, 'before'] },
    grids: `
      ...lll... ...lll... ...lll...
      ..l...l.. ..l...l.. ..l...l..
      NNNMyMMML NNNMyMMML NNNMyMMML
      MLLLLLLLl MLLLLLLLl MLLLLLLLl
      MMMMwMMLl MMMMwMMLl MMMMwMMLl
      MMMwwwMLl MMMwwwMLl MMMwwwMLl
      MMMMwMLLl MMMMwMLLl MMMMwMLLl
      .LLLLLll. .LLLLLll. .LLLLLll.`,
  },
  firebrand: {
    places: { s: [-13, 2, 'before'], e: [-11, 2, 'before'], n: [-13, 2, 'before'] },
    grids: `
      ..f....................f.. ..f............... ..f....................f..
      .fy....................yf. .fy............... .fy....................yf.
      .RW....................WR. .RW............... .RW....................WR.
      ..w....................w.. ..w............... ..w....................w..
      ..Vlll..w........w..lllV.. ..Vllllw...w...... ..Vlll..w........w..lllV..
      ..V.....V........V.....V.. ..V....V...V...... ..V.....V........V.....V..
      .xVv....V........V....xVv. .xVv...V...V...... .xVv....V........V....xVv.
      XxVVv..XVv......XVv..XxVVv XxVVv.XVv.XVv..... XxVVv..XVv......XVv..XxVVv
      xVVVv..xVv......xVv..xVVVv xVVVv.xVv.xVv..... xVVVv..xVv......xVv..xVVVv
      xVVvv..VVv......VVv..xVVvv xVVvv.VVv.VVv..... xVVvv..VVv......VVv..xVVvv
      .vvv..................vvv. .vvv.............. .vvv..................vvv.`,
  },
  poacher: {
    places: { s: [-14, -11, 'behind'], e: [-13, -11, 'behind'], n: [1, -11, 'before'] },
    grids: `
      ...D........ ...D........ ........D...
      ..DwC....... ..DwC....... .......CwD..
      D.DwC....... D.DwC....... .......CwD.D
      wC.N........ wC.N........ ........N.Cw
      wC.N........ wC.N........ ........N.Cw
      .N..N....... .N..N....... .......N..N.
      ..N.N....... ..N.N....... .......N.N..
      ..N.N....... ..N.N....... .......N.N..
      ...NN....... ...NN....... .......NN...
      ..yyOOo..... ..yyOOo..... .....oOOyy..
      ..VVVvv..... ..VVVvv..... .....vvVVV..
      ...VVvv..... ...VVvv..... .....vvVV...
      ...VVVvv.... ...VVVvv.... ....vvVVV...
      ...VVVvv.... ...VVVvv.... ....vvVVV...
      ....yOOo.... ....yOOo.... ....oOOy....
      ....VVVvv... ....VVVvv... ...vvVVV....
      ....VVVvv... ....VVVvv... ...vvVVV....
      .....VVvv... .....VVvv... ...vvVV.....
      .....VVVvv.. .....VVVvv.. ..vvVVV.....
      .....VVVvv.. .....VVVvv.. ..vvVVV.....
      ......Vvv... ......Vvv... ...vvV......`,
  },
};
