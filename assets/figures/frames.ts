import type { Side } from '../../src/rules/state/names.ts';
import type { Frames } from '../draw/atlas.ts';
import { CLEAR, faded, STONE } from '../draw/palette.ts';
import type { Picture } from '../draw/picture.ts';
import type { CastName } from './cast/cast.ts';
import { hound } from './hound.ts';
import { person } from './person.ts';
import { type Facing, FACINGS, type Pose, POSES } from './poses.ts';
import type { FigureName } from './names.ts';

export function figure(kind: FigureName | CastName, side: Side, facing: Facing, pose: Pose): Picture {
  const picture = kind === 'beast' ? hound(side, facing, pose) : person(kind, side, facing, pose);
  if (pose.topple !== 90) return picture;
  // The fallen are dulled, so that the eye goes to the living.
  return picture.rect(0, 0, picture.width, picture.height, (x, y) =>
    picture.isSolid(x, y) ? faded(STONE[0], 0.26) : CLEAR,
  );
}

export function figureFrames(kind: FigureName | CastName, side: Side): Frames {
  return FACINGS.flatMap((facing) =>
    Object.entries(POSES).map(
      ([name, pose]) => [`${facing}/${name}`, figure(kind, side, facing, pose)] as const,
    ),
  );
}
