import { RUST, STONE, VIOLET } from '../../draw/palette.ts';
import { CLOTHES } from './clothes.ts';
import { type CastMember, cloth } from './member.ts';

/** The Actuary: small, with antlers, spectacles and a waistcoat of wax seals. */
export const PELL: CastMember = {
  skin: 3,
  hair: [STONE[2], STONE[4]],
  cloth: [...cloth(VIOLET, 0), ...cloth(RUST, 1)],
  sleeve: 'uw',
  trousers: [STONE[0], STONE[1]],
  build: { height: -2 },
  torso: CLOTHES.waistcoat,
  head: `
    w..w..........w..c ...w..w...w..c.... w..w..........w..c
    .w.w.w......w.c.c. ....w.w.w.c.c..... .w.w.w......w.c.c.
    ..wwwc......wccu.. .....wwwc.cc...... ..wwwc......wccu..
    ....wc......cu.... .......wc.cu...... ....wc......cu....
    .....wwwwwccu..... .......cwwwww..... .....wcSSSscu.....
    .....wkkwwkku..... ......lcwwkkww.... .....SSSSSsst.....
    ......wwwccu...... .....lssccwwwwc... .....llllllll.....
    .....iSSwcSsh..... .....hisSSSSS..... .....iSSSsssh.....
    .....LJJLLJJL..... .....hiLLLLJJ..... .....iiiihhhh.....
    .....SJkSSkJs..... .....hhsSSSJkS.... .....siiihhht.....
    ......SSSSSs...... .......tsSSSs..... ......ssssst......
    .......ssst....... ........tsss...... .......tttt.......`,
  face: `
    w..w..w.........
    wc.wc.wc........
    .wcwc.wc........
    ..wwwcwc........
    ....cwwwc..wwwww
    ......cwwwwwwwww
    .......cwwwwwwww
    ........wwkkkwww
    ........wwkkkkww
    ........cwwwkkww
    ........lccwwwww
    .......hlsuccwww
    ......hisSSsucww
    ......hiSSSSSsuk
    ......hiShhhSSSS
    .......SsLLLLLSS
    ......SsLJJJJLLL
    ......SsLJkkJLSS
    ......ssLJJJJLSS
    .......sSLLLLSSS
    ........sSSSSSts
    .........sSSSSSS
    .........sSSSttt
    ..........ssSSSS
    ...........tsSSS
    ...........wtttt
    .........wwwwsss
    ......www33wwCDC
    ....wwww3R632wBC
    ...wwwc3365322ww
    ..wwwcR63333R632
    ..wwcc6533R6653y`,
};
