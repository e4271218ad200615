import { grid } from '../draw/grid.ts';
import { Picture } from '../draw/picture.ts';
import { outlined } from '../draw/transform.ts';
import { faded, LINEN } from '../draw/palette.ts';

/** A weapon pointing east, with the pixel (gripX, gripY) of its grid at the frame's centre. */
function held(text: string, gripX: number, gripY: number): Picture {
  return outlined(new Picture(32, 32).stamp(grid(text), 16 - gripX, 16 - gripY));
}

const BOW = `
  w....
  NM...
  .NM..
  ..NM.
  ...M.
  ...NM
  ...NM
  ...NM
  ...cu
  ...cu
  ...cu
  ...NL
  ...ML
  ...ML
  ...M.
  ..ML.
  .ML..
  ML...
  w....`;

export function arrow(): Picture {
  return grid(`
    ww..........H..
    .wwNNNNNNNNNHJJ
    cc..........G..`);
}

export function weapons(): Record<string, Picture> {
  const string = faded(LINEN[5], 0.85);
  return {
    pistol: held(
      `
      g.HHJJJJH
      LGgGgg...
      ML.......
      Ll.......`,
      1,
      2,
    ),
    rifle: held(
      `
      ......g............G.
      NNM..GHHHHHJJJJJJHHHH
      MMMMMOoMMMMMoLLL.....
      LLLl.g...............`,
      6,
      2,
    ),
    bow: held(BOW, 4, 9).line(
      [
        [11, 8],
        [11, 24],
      ],
      string,
    ),
    'bow-drawn': held(BOW, 4, 9)
      .line(
        [
          [11, 8],
          [6, 16],
          [11, 24],
        ],
        string,
      )
      .stamp(arrow(), 6, 15),
    sword: held(
      `
      ....y.............
      ....O.............
      yLMLyJJJJJJJJJJJJJ
      olLlOGGGGGGHHHHH..
      ....o.............
      ....o.............`,
      3,
      3,
    ),
    staff: held(
      `
      ....................NM....
      ...................N..dd..
      MMNNMMNNMcwcNNMMNNNM.dWdb.
      .........ucu.......L.bdbb.
      ....................LL.b..`,
      11,
      2,
    ),
    shotgun: held(
      `
      ......g...........
      .....gHJJJJJJJJJJH
      NNM..OOggggggggggP
      MMMMMOoHHHHHHHHHHG
      MLLLl.gLMMMML.....
      Ll................`,
      6,
      3,
    ),
    maul: held(
      `
      ............HJJJHG.
      ............GHHHGg.
      ............gggggP.
      ............HHHGGg.
      cucuNNNNNNNNHHGGGgN
      ucucLLLLLLLLHGGGGgL
      ............GGGGgg.
      ............ggggPP.
      ............GGGGgg.
      ............gggPPP.`,
      4,
      5,
    ),
    sling: held(
      `
      .....NNNNw
      ....NM....
      ....N.....
      cuMNMHG...
      ucLMLGg...
      ....M.....
      ....ML....
      .....MLLLw`,
      1,
      4,
    ),
    'flare-gun': held(
      `
      g.......y
      .OyyyyyOy
      .OOOOOOoy
      LoooooooO
      ML.g....o
      Ll.......`,
      1,
      4,
    ),
    'duelling-pistol': held(
      `
      ...y..........
      ..MOHJJJJJJJJH
      .MLLLLLLo.....
      ML.o..........
      yO............`,
      1,
      3,
    ),
    'dart-gun': held(
      `
      ......HG...
      .....w.HG..
      ....w...H..
      .NNxVNNNHJJ
      MLLLwLLLG..
      ML...w.Gg..
      Ll....Gg...`,
      1,
      5,
    ),
  };
}
