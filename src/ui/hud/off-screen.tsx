import type { JSX } from 'preact';
import type { Pose } from '../../game/poses.ts';
import { boxHolds } from '../../geometry/box.ts';
import { clamp } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import { type PlayingSide, opposing } from '../../rules/state/state.ts';
import { isUp } from '../../rules/state/unit.ts';
import { Portrait } from '../icon.tsx';

/** Shares of the screen's height that are kept between a marker and the edge, and above the action bar. */
const MARGIN = { edge: 0.032, bottom: 0.15 } as const;
const MOST = 12;

/** Points from the screen's edge to each alert enemy who is in sight but not on the screen. */
export function OffScreen({
  camera,
  poses,
  side,
}: {
  camera: Camera;
  poses: readonly Pose[];
  side: PlayingSide;
}): JSX.Element {
  const { view, width, height } = camera;
  const away = poses.filter(
    ({ unit, at }) => unit.side === opposing(side) && unit.alert && isUp(unit) && !boxHolds(view, at),
  );
  return (
    <>
      {away.slice(0, MOST).map(({ unit, at }) => {
        const there = camera.toScreen(at);
        const x = Math.round(clamp(there.x, MARGIN.edge * height, width - MARGIN.edge * height));
        const y = Math.round(clamp(there.y, MARGIN.edge * height, height - MARGIN.bottom * height));
        return (
          <div
            key={unit.name}
            class="off-screen"
            style={{ left: `${x}px`, top: `${y}px`, '--way': `${Math.atan2(there.y - y, there.x - x)}rad` }}
          >
            <Portrait unit={unit} />
          </div>
        );
      })}
    </>
  );
}
