// The layers of the portraits, with the letters of figures/heads.ts.
// A grid is the left half of something symmetrical; portrait.ts mirrors it and shades the right.

/** Starts at row 8. */
export const FACE = `
  ..........ssssss
  .........sSSSSSS
  ........sSSSSSSS
  ........sSSSSSSS
  ........sSSSSSSS
  ........sSSSSSSS
  ........sShhhhSS
  .......ssSSSSSSS
  .......SsSkkkkSS
  .......SsSWWkSSS
  .......ssSSssSSS
  ........sSSSSSSS
  ........sSSSSSts
  ........ssSSSSSS
  .........sSSSttt
  .........ssSSSss
  ..........ssSSSS
  ...........tssss
  ............tttt
  ............ssss`;

/** Starts at row 26. */
export const SHOULDERS = `
  .........BCC....
  .....DDDCCCBB...
  ...DDCCCCCCCBBww
  ..DCCCCCCBCCCBcw
  ..CCCBCCCCBCCCBc
  .DCCCBCCCCCBCCBP`;

/** What each kind wears over those, from row 0, two or three kinds side by side. */
export const GEAR = {
  'rifleman archer blade': `
    ................ ..............DD ..............DD
    ...........MMMLL ............DDCC .............DCC
    ..........MNNMML ..........DDCCCC .............CCB
    ..........NNMMMM .........DCCCCCC ...........HHCCB
    .........MNMMMMM ........DCCCCCCC .........HHJJHCB
    .NN......MMMMMMM .......DCCCCCCBB ........HJJJHHBA
    .NMM.....DDCCCCy .......DCCCCBBAA .......HJJHHHHGH
    .MMNN....CCBBBBO ......DCCCBBAAAA .......HJHHHHHGJ
    ..MMNNNNNNMMMMMM ......DCCBAAhiii ......GHHHHHHHGJ
    ...LMMMMMMMMMMMM ......CCBAhiiiii ......GHHHHHHHGJ
    .....lLLLLLLLLLL .....DCCBhiiiihi ......GGGGGGGGGH
    ......hiitttttll .....DCBAiiihihs .....HJJJyJJJyJJ
    ......hiih...... .....CCBhiih.h.. .....gGGGGGGGGGJ
    .....hiih....... .....CCBhih..... ......gHPttttttH
    .....hih........ .....CCBhi...... ......GHP......H
    .....hih........ .....CCAhi...... ......GHg......H
    .....hih........ .....CCAih...... ......GHg......H
    .....hih........ .....CCAih...... ......GHg......H
    ......hh..s..... .wc..CBAi....... ......GHG......G
    ......ih...s.... .cwc.CBAi.BB.... ......GHGg......
    .....hih........ ..cw.CBAh....... ......gHGg......
    .....ihh........ ...N.BCBA....... ......gGyghh.iii
    .....hih......qq ...MNBCBA....... .......gGghiiiih
    .....ihh........ ....MBCCBA...... ........ghiiihtt
    .....hi......... .....ABCBAA..... .........hiihiii
    .....cw...cw.... ......ABCBAA.... ...HJJHG..hiiihi
    .....ih..cwwcc.. .....DCBBCCBAA.. .HJJJHHHGg.hhiih
    .....h...ucwwwww .........BCCCBBy .HJHHHyHGgGGGhhi
    ..........uucwww ..........BBBByO .GHHHHHGGg.gHHHH
    ....yO......ucww ........MMLL.AAo .gGGGGGGg..GHJJH
    .....yO.......uc ........MMMMLLlN .HHHHHGg...GHHHH
    ......yO........ ........MMMMMMNl .GGGGGgP...gGHHy`,
  'wizard gunhand rusher': `
    ..............DC ................ ..............DD
    .............DCC ................ ...........D..DC
    .............DCC ............gggg ...........CD.CC
    ............DCCC ..........ggGGgP ............CDCC
    ...........DCCCy .........gGGgPPP ............BCCC
    ...........DCCyW .........gGgPPPP ..........sssBCC
    ..........DCCCCy ........PggPPPPP .........sSSSBCB
    .........yyyyOOO ........PgPPPPPP ........sSSSSABB
    .....DDDCOOOOooo ....gg..DCCCCCBB .............sAB
    .DDDDCCCCCCCCCCC ....PPg.BBBBBBAA ..............sA
    ..BBBCCCCCCCCCCC .....PPggggggggg ...............s
    ....AAABBBBBBBBB ......ppPPPPPPPP ...........sss..
    ......hiiAAAAAAA .......hittttttt ..........k.....
    ......hiittttttt .......hi.kk.... ..........kkk...
    ......iiiiiiii.. .......hh...kk.. .........BBBkkks
    ......ihii...... ................ ......s.BCCBBBBs
    ......ih........ ................ ......S.BC....Bs
    ......ih........ ................ ......y.BCBBBBB.
    ......iih....... .......DD....... ......O..CB.B...
    ......iih.....s. .......BCDDDDDDD ......y..B..B...
    ......hiii...its .......BCCCCCCCC .........B......
    ......hiiiiiiiii .......ABCwCCCCC ............kkkk
    .......iiihiiihh ........BCCCBBBC ............kWWW
    .......hiihiihtt ........ABBCCCCB .w..........tkkk
    .......hiiihiiii .........ABBCwCC .wc..w..........
    ........hiihiiii ..........ABBCCC .cwc.wc.........
    .........hiihiii .........lLABBCC ..GHHHHG..ssssss
    ..........hiihii ....MMMMMLLlABCC .GHJJHHGgSBCSsss
    .......y...hihii ..MMNMMMMMLlcABC .HJHHHHGgSSBCSSS
    ........y...hiii ..MMMLMMMMLlwcAB .GHHyHGgsSSSBCSw
    ........y....hii ..MMMLMMMMMLlwwA .gGGGGgsSSSSSBCc
    ........y.....hi .MMMMLMMMyMLlwww .sggggsSSSSSSSBC`,
  'marksman caster villager': `
    ................ ..w...w......... ................
    ................ ..w...w......... ..............yy
    ...............w ..wc..wc......CC ............yyyO
    .........DDDDCww w.ww..wc....CCCB ..........yyyOyO
    .........DCCCCcw wcwwc.ww..CCCBBB ........yyyOyOOy
    .........DCCCCCc .cwwwwwcCCCBBBBB ......yyyOyOOyOO
    .........CCCCCCy ...ccwwwCCBBBBAA ....yyyOyOOyOOyO
    ........BCCCCCyW ......cwcBBAAAAA ..yyyOyOOyOOOyOO
    ........BBBBBBBy ......CcBAAcwwww .yOOOOOOOOOOoOOO
    ........LLLLLLLL .....CCBAAcwwwww ..ooOoOoOooOooOo
    .......PggGGgggg .....CCBAcwwwwwB ....LLoooooooooo
    ......uppPPPPPPP .....CBAAwwwwwBC .......hittttttt
    ......cwuppppppp ....CCBAAwwwwwwB .......hih......
    ......cwu.oyyo.. ....CCBAAwwwwwww .......hi.......
    .....ucwloJJdbo. ....CBBAAckkcwww .......hh.......
    .....cwwlyJddbyl ....CBBAAkkkkkww ................
    .....cwwlyddbbo. ....CBBAAkkeWkww ................
    .....cwwuobbbbo. ....CBBAAckeekww ................
    .....cwcu.oooo.. ....CBBAAwckkcww ..........R.....
    .....cwcu....... ....CBBAAwwwwwwk .........RR.....
    .....cwcu....... ....CBBAAucwwwkk ................
    .....cucu...hiii ....BCBAAAucwwww ............t...
    ......uu...hiihh ....BCBBAAAcwwww ................
    .......DD..hi... .g...BCBAAAwkwkw ................
    .......DCD.h.... .Pg..BCBBAAckckc ................
    ......BCCCD..... .gPg.gBCBAAAucuc ................
    .....BBCCCCDD... .PgPgPgBCBAAAAAA .........ww.....
    ......ABBCCCCDDD .gPgPPPgPBBAAAAA .....wwwCCwww...
    .......AABBBCCCC .PgPPgPPPwPBBAAA ...wwwwwCCwcww..
    .........AAABBBy .PPPgPPgPcwPPBBB ..wwwcwwCCwwcwww
    ............AAyO ..pPPPgPPPcwcwPe ..wwwcwwyOCCCCCC
    ...............o ...ppPPPp...c.ee .wwwwcwwCCCCCCCC`,
  'shieldman bomber captain': `
    ................ ................ ..............ww
    ............HHJJ ................ ............Pwww
    ..........HJJJHH ..y............. .........ggPPcww
    .........HJJHHHH ...fW.......MMMM .......ggPPPPPcw
    ........GHHHHHHH ....c.....MMNNMM .....ggPPPPPPPCC
    ........DCCCCCCy ....c...MNNMMMMM ....gPPPPPPPPCww
    ........CBBBBBBO ...RRr.MMoyyyoMM ..gPPPPPPPPPPCwy
    ....HHJJJJJJJHHH ...RfrMMoJJdbyMM .ggPPPPPPPPPPPCC
    ..HJJHHHHHHHHHHH ...RfrlllJddbyll yyPPPPPPPPPPPPPy
    .GGGGGGGGGGGGGGG ...RfrLMobbbboMM OyyyyyyyyyyyyyyO
    ...ggggPPPPPPPPP ...RfrLMMooooLLL ..ooOOOOoooooooo
    ......gGgttttttt .y.RfrLMtttttttt .......hiitttttt
    ......GgG....... .c.wcLML........ ......hii.......
    ......gGg....... .c.RrLML........ ......hi........
    ......GgG....... RRrRrLML........ ......hi.iiii...
    ......gGg....... RfrRrLML........ ......hi........
    ......GgG....... RfrRrLML.P...... ................
    ......gGg....... RfrRrLMLPP...... ................
    ......GgGg...... wwcRrLMLi....... ................
    ......gGgG...... RfrRrLMiii...iis ........i.......
    ......GgGg...... RfrRr.Liiiiiiiii ........i......t
    .......gGgG..... RfrRr..iiihiiikk ........ii..iiii
    ........GgGg.... RfrRr..hiiihiiWW .........iiiiihh
    ........gGgGg... RfrRr...hiiiiiii ................
    .HJJJJJJJJJJJJJJ Rfr......hiihiii .........DC.....
    .HGGGGGGGGGGGGGG ..........hiihii ........DCy.....
    .HGDDCCCCCCCCCww .......LM...hiii .yyyyy..DCy.....
    .HGDyCCCCCCCCCww .......LM....hii yOOOOyyCCCCy.www
    .HGCCCCCCCCwwwww .......LM.....hi yyyyyyOCCCCCycww
    .HGCCCCCCCCwwwww .......LM....... OyOyOyCCCyCCCycw
    .HGCCCCCCCCCCCww .......yO....... OyOyOyCCCCCCCyww
    .HGCCCCCCCCCCCww .......LM....... o.o.oCCCCyCCCycw`,
  'medic brute firebrand': `
    ................ .w.............. ................
    .........wwwwwww .ww............. .............DDC
    ........wwwwwwwV .wwc......HHJJJJ ..........DDCCCC
    ........wwwwwwVV .cwwc...HHJJJHHH ........DCCCCCCC
    ........cwwwwwwV ..cwwc.HJJJHHHHH .......DCCCCCCCC
    ........ccwwwwww ..cwwwHJJHHHHHHy ......DCCCCCCBBB
    .......ucccccccc ...cwwHJHHHHHHHH .....DCCCCCBBAAA
    .......iiiiiiiih ....ccHHHHHHHHHH .....DCCCBBAAAAA
    ......iiiihiiihS .....GHHHHHHHHHy ....DCCCBAAkkkkk
    .....iiihiiihSSS .....GHHHHHHHHHH ....DCCBAkkkkkkk
    .....iihiihSSSSS .....GHJJJJJJJJJ ...DCCBAkkkkkkkk
    .....iihih...... .....GGGGGGGGGGH ...DCCBAkkkkkkkk
    .....iih........ .....GHkkkkkkkkH ...CCBAkkkkkkkkk
    .....iih........ .....GHkkkeWkkkH ...CCBAkkkkkkkkk
    .....hih........ .....GHHkkkkkkkH ...CCBAkkfyykkkk
    .....hih........ .....GHHHHHHHHHJ ...CCBAkkkfWykkk
    .....hi......... .....GHHHHHHHHHJ ...CCBAtkkkkkktt
    .....hi......... .....GHHHkHkHkHJ .f.CCBAtttttttts
    ......h......... .w...GHHHkHkHkHJ .Rf.CBAgggggggGG
    ................ .wc..GGHHkHkHkHJ RfyRCBAPgggggggg
    ................ .wwc.gGHHHHHHHHJ fyWfBCBAPPPggggg
    ................ HJJJHgGGHHHHHHHH .fy.BCBAPggPPPPP
    .............qrr JJHHHHgGGGGGGGGH .wc..BCBAPPggggg
    ................ JHHHHHHggggggggg .Vv..BCCBAPPPPgg
    ................ HHHyHHHGgPPPPPPP .Vv...BCCBAAPPPP
    ................ HHHHHHHGgGHHHHHH xVVv.DBBCCBBAAAP
    .........www.... GHHHHHGGgHJJJHHH XxVVvCCCBBCCBBBA
    .....ww..wwwss.. GGGGGGGggHJHHHHH XxVVvCCCCCBBBCCy
    ......ww....www. DDCCCCCBgHHHHHHy xVVVvCBCCBCCBLLL
    ......ww..wwwwww CCBBBBBAgGHHHHHH xVVVvBMLBMLBMLLl
    ......wwwwwwwwwV gGGGGGgPgGGGGGGG VVVvvMMLLMLLMLLl
    ......wwwwwwwwVV PgggggPPgGHHHHHH .vvvvMMLLLLLLLLl`,
  'coachman poacher': `
    ........GGgggggg ................
    ........gGgPPPPP ....MNN.........
    .........gGPPPPP ....MNLLN..NNNNN
    .........gGPPPPP ....MNLlNNNNMNNN
    .........gGPPPPP .....MNNNNMNNNMN
    .........gGPPPPP ....MNNMNNcwwcww
    .........gGPPPPP ...MNNMNcwwwwwcw
    .........DDCCCCy ...MNMNcwwcwwcww
    ....gg...CCBBBBO ..MNNNcwwwcuuuuu
    ....PggggggggggP ..MNMNwwcuhiihii
    .....ppPPPPPPPPP .MNNNcwwuhiihi.h
    ......hiittttttt .MNMNwwcuh......
    ......hii....... .MNNcwwui.......
    ......hii.iiii.. w.MNwcwu........
    ......hii....... wwMcwwcu........
    ......hii....... cwMNwwwu........
    ......hiii...... .wcMcwcu........
    ......hiii...... w.NMwwwu........
    ......hiiii....R wwNMcwwci.......
    ......hiiiii...r cwNMMwcwii......
    .....DChiiii.... .NNLMcwwiii..iii
    .....DCChiii.... .N.NLMwwcihiiihh
    .....DCCChi..... .NN.LMcwwiihii..
    .....CCCCB...... MMMM.LMwcwiiiiii
    .....BCCCCB..... MNNM..Lcwwwchiii
    ...DDDBCCCCBwwww MLLMDCCLcwwwwhii
    DDCCCCBBBCCBcwww MNNDCCCCLMcwcwww
    DCCCCCCCCBBBAcwy MNDCCCLMCCLMcwcw
    BBBBBBBBBBBBAAcw MLCCCCCLMCCCBc.c
    DDCCCCCCCCCCBPPc ................
    CCCCCCCCCCCCBPyP ................
    BBBBBBBBBBBBAPPP ................`,
  'miner brakeman trapper': `
    ................ ................ .......N.NN.NN.N
    ................ ................ ......NNNNNNNNNN
    .............PPP ........GGGGgggg .....NNNMNNNMNNN
    ...........OOPyy ......GGgggggggg ....NNMNNNMNNNMN
    .........OOyPyWW .....Ggggggggggg .....NNNMNNNNMNN
    ........OyyOPyWW .....PgggggggggO ....NMNNNNMNNNNN
    .......OyOOOPyWW ......PPPggggPOy ....MMNMNMMNMMNM
    .......OyOOOOPyy .......DDCCCCCOy .....DDCCCCCCCCC
    .......OOOOOOOPP .......CBBBBBBBO ....wwcwwwcwwwcw
    ......oOOOOOOOOO .......pPPGGGgPP ...wwwwwcwwwcwww
    ....yyyyyOOOOOOO ......pPPPPPPPPP ...cwcwwwcwcwwcw
    ....MMoooooooooo .......hpppppppp .NN.wwcwcucuucuu
    .......hPttttttt .......hittttttt NclNwcwwuttttttt
    .......hPPt..... .......hi....... NlcNwwcu........
    .......hP....... .......hi....... NclNcwwu..iiii..
    ................ ................ NlcNwwcu........
    ................ ................ NMMNwcwu........
    ................ ................ NclNcwwu........
    .......tPt...... ..gg............ NlcNwwcui.......
    ....DD..PPt....t .g..g........... NclN.cwuii......
    ..DDCCC.tPt..... .g..g......iiiii .NcN.wcuiii..iii
    .DCCCCCBPt...... ..PP.....iiiiihh .NMN..cuiiiiiihh
    .CCPCCCBPPt..... .gGGg....ih..... ..ML...hiihiiikk
    DCCPPCCBBPPt.t.t PggggP.......... ..ML.N.hiiihiiii
    CCCCLMCCBPPPtPtP gyWWyP.......... ..NNNNNNhiiihiii
    CCCCLMCCBBPPPPPP gyWWyP...wwc.... .NNMNNMNNhiiiihi
    CPCCLMCCCBBAPPPP gyWWyPwwCCwwcsss NNNNMNNNMNhihiii
    PPCCLMCCPCBBAPPP gfyyfPwwCCwwwccs MNCMNCMNNNMhiihi
    CCCCHGCPPCCBBAPP PggggPwwCCwwwwwc CBCCBCCMNMNNhiii
    CCCCLMCCCCCCBBAP .PPPPwwwyOCCCCCC BCBBCBBCBMNNMhih
    CCBCLMCCCCPCCBBA .wwwcwwcOoCCCBBB CBBCBBCBBCMNNMhh
    CBBCLMCCCPPCCCBA .wwwcwwcCCCCCBCC BBCBBBBBCBBMNNMN`,
  beast: `
    ................
    ....4..........D
    ....44......D.DC
    ....454.....CDCC
    ....4A44..D.CCCC
    ....4BA44.CCBCCB
    ....4BBA44BCCBCB
    ....3ABA4444BBBB
    ....33A444444ABA
    .....334444444A3
    ...C.34444444443
    ...BC34455544433
    ..CB334kk4554433
    ..BB3333kkk44444
    .CCB3332eWkk4444
    ..B333332eek3445
    .CB2344333223455
    .BB2344443334455
    ..A3344433344555
    .CB233433344kPgP
    .BBA23333445kkkk
    ..BA2233k44555kk
    .CBBA223kk44555k
    .BCBA222qWkkkkkk
    ..BBAA22qWWqWqWq
    ..3BBA223qWqqqqq
    .333AA2233qqqrRr
    .3433322234WqWrr
    3343333222344444
    3433433322223333
    3433433332224455
    3333343333224555`,
};
