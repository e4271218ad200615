/** Clauses that cost their holder something, in red. */
export const WITH_A_PRICE = {
  'double-or-nothing borrowed-time all-in': `
    ....####HH.... .....####..... .......WWWWWW.
    ..######ppHH.. ......##...... .......WkWWWW.
    .#######ppppH. ....######.... .......WWWkWW.
    .#WWW###ppppH. ...#WWWWWW#... ..####.WWkkkW.
    #####W##pHHppH ..#WWWkWWWW#.. .#W##W#.WkkkW.
    #####W##HppHpH ..#WWWkWWWW#.. .+####+.WWkWW.
    ####W###HppHpH ..#WWWkkkWW#.. .W++W+W.WWWWW.
    ###W####HppHpH ..#WWWWWWWW#.. .######.......
    ##W#####HppHpH ..#WWWWWW#W#.. .+W++W+..####.
    ##WWWW##pHHppH ...#W#WWW##... .######.#W##W#
    .#######ppppH. ....######+... .W++W+W.+####+
    .#######ppppH. ....+.+..+.... .######.W++W+W
    ..######ppHH.. ....+....+.... .+W++W+.######
    ....####HH.... ....+.....+... ..++++...+W++.`,
};
