import { LINEN, STEEL, STONE, WHITE } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** A tiny, very old widow, bolt upright in black. */
export const ANSTEY: CastMember = {
  skin: 3,
  hair: [STONE[4], WHITE],
  cloth: [...cloth(STEEL, 0), ...cloth(LINEN, 3)],
  sleeve: '12',
  trousers: [STONE[0], STONE[1]],
  build: { height: -4 },
  torso: CLOTHES.dress,
  head: `
    ....gPPp.... ......gggg.. ....gPPp....
    ..ggPPPPpp.. ...PPgPPPgg. ..ggPPPPpp..
    .gPwcwcwcPp. ..PgPPPPPwc. .gPPgPPpPpp.
    .gwiiihhhcp. .pPPPPPPwii. .gPgPPPPppp.
    gPciSSSShupp .pPPPPPwiS.. gPPgPPPPpppp
    gPwSkSSkscpp .ppPPPPcSkS. gPPPgPPppppp
    .PcsSSSSsup. ..ppPPwsSSSS .PPPPPppppp.
    ..P.SttS.p.. ...pppPsSt.. ..gPgPPpPp..
    ...PPgPpp... ......PgP... ....pppp....`,
  face: `
    ..........gggggg
    .......gggPPPPPP
    .....ggPPPPPPPPP
    ....gPPPPwcwcwcw
    ...gPPPwcppppppp
    ..gPPPwpphiiiiih
    ..gPPwcphiiiiiih
    .gPPPwphiiihihSS
    .gPPwcphiihSSSSS
    .gPPPwphiSSSssss
    .gPPwcphSSuuSSSS
    .gPPPwphSSSSuuSS
    .gPPwcpsSSkkkSSS
    .gPPPwpssSWkSsSS
    ..PPPwcsSsssSSSS
    ...PPPwpsSSSSSSS
    ....PPwcsSsSSSts
    .....PPPpsSsSSSS
    ......PPpssSsStt
    .......PPpsSSsSs
    ........PPpssSSS
    .........ggPPsss
    .........gPPPgPg
    .........wWwppPP
    .......3wWcWwcWw
    .....333wcWcwWcy
    ....33322w2cw2cO
    ...3332222222221
    ..3322222222222y`,
};
