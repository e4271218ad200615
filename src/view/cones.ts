import type { Pose } from '../game/poses.ts';
import { between, distance } from '../geometry/point.ts';
import { SUSPICIOUS } from '../rules/exploring/tasks.ts';
import type { Lighting } from '../rules/perception/light.ts';
import { isUp } from '../rules/state/unit.ts';
import { COLOUR, CONE_COLOURS } from './colours.ts';
import { coneOf, nearEdgeOf } from './cone-shape.ts';
import type { Pen } from './pen.ts';

/** Metres from the guard within which a cone is brighter, to tell whose it is where several cross. */
const ROOT = 1.6;
/** Metres from its cone beyond which a lit patch is joined to its guard by a line. */
const APART = 0.2;

/** What each unaware guard in sight can see. `roster` is the map's people, whose order gives neighbours different colours. */
export function drawCones(
  pen: Pen,
  lighting: Lighting,
  poses: readonly Pose[],
  roster: readonly { readonly name: string }[],
  darkness: number,
): void {
  const guards = poses.filter(({ unit }) => unit.side === 'enemy' && !unit.alert && isUp(unit));
  const cones = guards.map(({ unit, at, facing }) => {
    const own = CONE_COLOURS.at(roster.findIndex(({ name }) => name === unit.name) % CONE_COLOURS.length)!;
    return {
      unit,
      at,
      colour: unit.suspicion >= SUSPICIOUS ? COLOUR.danger : own,
      ...coneOf(lighting, at, facing),
    };
  });
  for (const { unit, colour, cone, patches } of cones) {
    // The dark lies over the cones, so in it they are drawn stronger.
    const alpha = (0.19 + 0.12 * unit.suspicion) * (1 + darkness / 2);
    for (const part of [cone, ...patches]) pen.fill(part, colour, alpha);
  }
  // What tells whose each is goes over all the fills.
  for (const { unit, at, colour, cone, patches } of cones) {
    const outlines = [cone, ...patches].map((part) => [...part, part[0]!]);
    pen.lines(outlines, { colour, width: unit.wary ? 2.5 : 1.2 });
    const root = cone.map((point) => between(at, point, Math.min(1, ROOT / (distance(at, point) || 1))));
    pen.fill(root, colour, 0.65);
    for (const edge of patches.map(nearEdgeOf)) {
      if (distance(at, edge) < lighting.darkRange + APART) continue;
      pen.line([at, edge], { colour, alpha: 0.8, width: 1.2 });
      pen.disc(edge, 0.14, colour, 1);
    }
  }
}
