import type { Side } from '../../src/rules/state/names.ts';
import { grid, type Legend } from '../draw/grid.ts';
import { INK, tone, WOOD } from '../draw/palette.ts';
import { Picture, type Xy } from '../draw/picture.ts';
import { outlined, turned } from '../draw/transform.ts';
import { CAST, isCastName } from './cast/cast.ts';
import { HEADS } from './heads.ts';
import { LOADS } from './loads.ts';
import { legendOf, LOOKS, type Person } from './looks.ts';
import { type Facing, FACINGS, FRAME, GROUND, type Pose } from './poses.ts';
import { TORSOS } from './torsos.ts';

/** The row of a standing figure's collar, and the rows from there to the hips. */
const COLLAR = 19;
const TRUNK = 10;

/** What is drawn under the body, and what over it. */
interface Layers {
  readonly behind: Picture;
  readonly before: Picture;
}

/** Puts a person together from a head, a torso, a load and limbs bent to the pose. */
export function person(kind: Person, side: Side, facing: Facing, pose: Pose): Picture {
  const { drop = 0, lean = 0, nod = 0, topple = 0 } = pose;
  // The fallen lie on their backs, whichever way they faced.
  const view = topple === 90 ? 's' : facing;
  const legend = legendOf(kind, side);
  const parts = isCastName(kind) ? CAST[kind] : { head: HEADS[kind], torso: TORSOS[kind] };
  const head = grid(
    parts.head,
    pose.hurt ? { ...legend, k: legend.t ?? INK } : legend,
    FACINGS.indexOf(view),
  );
  const torso = grid(parts.torso, legend, FACINGS.indexOf(view));
  const { height = 0, shoulders = 0 } = LOOKS[kind].build ?? {};
  const [middle, top] = [GROUND.x + (view === 'e' ? lean : 0), COLLAR - height + drop];
  const left = middle - torso.width / 2;
  const arms = armsOf(kind, legend, view, pose, [middle, top]);
  const load = loadOf(kind, legend, view, [middle, top]);

  const figure = load.behind.stamp(legsOf(kind, view, pose)).stamp(arms.behind);
  // A crouch folds the waist away, and a long hem stops at the ground.
  const fold = pose.crouched ? 2 : 0;
  const rows = Math.min(torso.height - fold, GROUND.y - 1 - top);
  figure.rect(left, top, torso.width, rows, (x, y) => torso.at(x - left, y - top + (y - top > 4 ? fold : 0)));
  const sway = view === 'e' ? Math.trunc(lean / 2) : 0;
  figure.stamp(head, middle - head.width / 2 + sway, top + nod - head.height);
  figure.stamp(arms.before).stamp(load.before);

  if (topple === 0) return outlined(figure);
  const hips: Xy = [GROUND.x, GROUND.y - 14];
  // The broad and the laden fall less far, to stay inside the frame.
  const [across, down] = shoulders > 0 || kind in LOADS ? [3, 7] : [0, 11];
  const lying: Xy = [hips[0] + across, Math.round(hips[1] + (topple / 90) * down)];
  return outlined(turned(figure, -topple, hips, lying));
}

function loadOf(kind: Person, legend: Legend, view: Facing, [x, y]: Xy): Layers {
  const layers = { behind: new Picture(FRAME, FRAME), before: new Picture(FRAME, FRAME) };
  const load = LOADS[kind];
  if (!load) return layers;
  const [dx, dy, layer] = load.places[view];
  const picture = grid(load.grids, legend, FACINGS.indexOf(view));
  // In a crouch, it comes to rest on the ground.
  layers[layer].stamp(picture, x + dx, Math.min(y + dy, GROUND.y + 1 - picture.height));
  return layers;
}

function legsOf(kind: Person, view: Facing, pose: Pose): Picture {
  const { height = 0, stance = 0, limbs = 0 } = LOOKS[kind].build ?? {};
  const astride = view === 'e' ? stance : 0;
  const { drop = 0, feet = [1 + astride, 0, -2 - astride, 0], crouched } = pose;
  const [dark, light] = LOOKS[kind].trousers;
  const thick = 3 + limbs;
  const hip = Math.min(COLLAR + TRUNK - Math.max(height, -1) + drop - (crouched ? 2 : 0), GROUND.y - 4);
  const legs = new Picture(FRAME, FRAME);
  for (const leg of [1, 0]) {
    const [ahead = 0, lift = 0] = feet.slice(leg * 2);
    if (view === 'e') {
      const foot: Xy = [GROUND.x - 1 + ahead, GROUND.y - 2 - lift];
      const bend = crouched ? 3 : Math.min(2, lift + drop / 2);
      const knee: Xy = [
        GROUND.x - 1 + ahead / 2 + bend,
        (hip + foot[1]) / 2 - (crouched && ahead > 0 ? 2 : 0),
      ];
      legs.line([[GROUND.x - 1, hip], knee, [foot[0], foot[1] - limbs / 2]], leg ? dark : light, thick);
      legs
        .rect(foot[0] - 1 - limbs / 2, foot[1] - 1, thick, 2, WOOD[leg ? 1 : 2])
        .rect(foot[0] - 1 - limbs / 2, foot[1] + 1, thick + 2, 1, WOOD[1]);
    } else {
      const apart = (crouched ? 3 : 1) + stance;
      const x = leg ? GROUND.x + apart : GROUND.x - apart - thick;
      const sole = GROUND.y - Math.min(lift, 2) + Math.trunc((view === 's' ? ahead : -ahead) / 4);
      legs.rect(x, hip - 1, thick, sole - hip, dark).rect(x, hip - 1, thick - 1 - leg, sole - hip, light);
      legs
        .rect(x, sole - 3, thick, 2, tone(WOOD, 2 - leg))
        .rect(x - 1 + leg, sole - 1, thick + 1, 1, WOOD[1]);
    }
  }
  return legs;
}

function armsOf(
  kind: Person,
  legend: Legend,
  view: Facing,
  { reach = 0, raise = 0, hurt }: Pose,
  [x, y]: Xy,
): Layers {
  const colours = grid(`${LOOKS[kind].sleeve}sS`, legend);
  const [behind, before] = [new Picture(FRAME, FRAME), new Picture(FRAME, FRAME)];
  const { height = 0, shoulders = 0, limbs = 0 } = LOOKS[kind].build ?? {};
  // However tall the figure, its hands are where its weapon is drawn.
  const long = Math.max(0, height);
  const out = (dx: number): number => dx + (view === 'e' ? limbs : Math.sign(dx) * shoulders);
  const arm = (layer: Picture, ...joints: [number, number, number, number, number, number]): void => {
    const [sx, sy, ex, ey, hx, hy] = joints;
    const [handX, handY] = [x + out(hx), y + hy + long];
    const points = (down: number): Xy[] => [
      [x + out(sx), y + sy + Math.trunc(long * 0.7) + down],
      [x + out(ex), y + ey + long + down],
      [handX, handY + down],
    ];
    const thick = 2 + limbs;
    layer.line(points(1), colours.at(0, 0), thick).line(points(0), colours.at(1, 0), thick);
    layer.rect(handX - limbs / 2, handY, thick, thick + 1 - limbs / 2, colours.at(2, 0));
    layer.rect(handX - limbs / 2, handY, thick, thick - limbs / 2, colours.at(3, 0));
  };
  if (view === 'e') {
    arm(behind, 0, 2, 3, 4 - raise / 2, hurt ? 6 : 6 + reach, hurt ? 0 : 3 - raise);
    arm(before, -2, 3, -1 + Math.max(0, reach), 5 - raise / 2, 3 + reach, hurt ? 6 : 4 - raise);
  } else if (hurt) {
    arm(behind, -6, 2, -8, 4, -9, 1);
    arm(behind, 4, 2, 6, 4, 7, 6);
  } else if (view === 's') {
    arm(before, -6, 3, -7, 5, -4, 5 + Math.trunc(reach / 2) - raise);
    arm(before, 4, 3, 5, 5, 2 - raise, 5 + Math.trunc(reach / 2));
  } else {
    arm(behind, -6, 2, -7, 5, -3, 3);
    arm(behind, 4, 2, 5, 5 - Math.max(0, reach), 3, 2 - reach);
  }
  return { behind, before };
}
