/** Clauses about burning, in orange. */
export const FIRE = {
  'hot-lead fire-sale fire-cover total-loss scorched-earth': `
    .............. ......+...+... .y.....y....y. ......+.....+. cc............
    .....+........ ...+..++..++.. .#y...y#...y#. .+...+#+..++.. .cc.......+...
    ..-...++...... ...++.+#+.+#+. .++...++...++. ..++.###++#+.. ..w......++...
    ...-++###+.... ...+#+#y#++#+. .............. ..+##yyyy##+.. ...w.....+#+..
    -...+##yy#.... ...+#yyyy#yy#+ ....**##++.... ...#yWWWWy#... ....w...+##+..
    .-++#yy.HJJH.. ....#yWyyyWy#+ ..**#*##+#++.. .+#yWWWWWWy#++ .+...w..+#y#+.
    ..+#yyW.HHHJH. .............. .*##*####+#++. +##ykkWWkky##+ .++...w.+#y#+.
    -+##yWW.HHHHHH ...wwwwwwwwwww *###*####+##++ .+#ykkWWkky#.. +#+..+.+#yy#+.
    ..+#yyW.GGGGG. ..wwww--ww-www *###*####+##++ ...#WWkkWW#+.. +#y++#++#yWy#+
    .-++#yy.gggg.. .wwwww--w-wwww #..#..ww..+..+ ..+#yWWWWy##+. +yWy#yy#yWWy#+
    -...+##yy#.... ww.wwwww-wwwww ......ww...... ..+##WkkW#+++. --------------
    ...-++##+..... .wwwwww-w--www ......ww...... .++.+#yy#+...+ MMLlLMMLllLMML
    ..-...+....... ..wwww-ww--www ...w..ww...... +....+#+...... .LLMLLlLLMLLl.
    .............. ...ccccccccccc ....www....... ......+....... ..............`,
};
