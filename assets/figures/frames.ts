import { KIND_NAMES, type KindName, type Side, SIDES } from '../../src/rules/names.ts';
import type { Frames } from '../draw/atlas.ts';
import type { Picture } from '../draw/picture.ts';
import { hound } from './hound.ts';
import { person } from './person.ts';
import { type Facing, FACINGS, type Pose, POSES } from './poses.ts';

export function figure(kind: KindName, side: Side, facing: Facing, pose: Pose): Picture {
  return kind === 'beast' ? hound(side, facing, pose) : person(kind, side, facing, pose);
}

export function figureFrames(): Frames {
  return KIND_NAMES.flatMap((kind) =>
    SIDES.flatMap((side) =>
      FACINGS.flatMap((facing) =>
        Object.entries(POSES).map(
          ([name, pose]) => [`${kind}/${side}/${facing}/${name}`, figure(kind, side, facing, pose)] as const,
        ),
      ),
    ),
  );
}
