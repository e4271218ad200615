// The bar of each shot that is in the air or has just landed, beside its target.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { needleAt, type Needle } from '../../display/needle.ts';
import { dramaOf } from '../../game/drama.ts';
import { boxesMeet, boxHolds, type Box } from '../../geometry/box.ts';
import { clamp, type Point } from '../../geometry/point.ts';
import type { Controls } from '../../input/controls.ts';
import { raised } from '../../input/tilt.ts';
import { isUp } from '../../rules/state/unit.ts';
import { dramaWords, resultWords } from '../../text/bar.ts';
import { percent } from '../../text/numbers.ts';
import { BODY_HEIGHT } from '../../world/measures.ts';
import type { Battle } from '../battle.ts';
import { Portrait } from '../icon.tsx';
import { OddsBar } from '../odds-bar.tsx';
import { settings } from '../settings.ts';
import { Pin } from './pin.tsx';

/** Rem: the room that a bar takes. */
const SIZE = { width: 13.5, height: 2.4 } as const;
/** It keeps this far from the screen's sides, with room to swell. */
const MARGIN = 7.7;
/** The places that it may have above the target's head, the best first. */
const LIFTS = [1, 3.5, 6, -6, -8.5, 8.5];

function Row({ needle, clock, isOwn }: { needle: Needle; clock: number; isOwn: boolean }): JSX.Element {
  const { roll, impact, shooter, target, falls } = needle;
  const hasFallen = clock >= falls;
  const drama = hasFallen ? dramaOf(roll) : undefined;
  return (
    <div
      class={`needle-row ${isOwn ? 'own' : 'theirs'} ${drama ?? ''}`}
      data-roll={hasFallen ? roll.at.toFixed(3) : undefined}
    >
      <Portrait unit={shooter} />
      <p>
        <span>{percent(1 - roll.bar.nothing)}</span>
        {hasFallen && <b class={roll.grade}>{drama ? dramaWords(drama, roll) : resultWords(roll, impact)}</b>}
      </p>
      <OddsBar bar={roll.bar} lit={hasFallen ? roll.grade : undefined}>
        {(hasFallen || !settings.value.reducedMotion) && (
          <i
            class={`needle ${hasFallen ? 'fallen' : ''}`}
            style={{ left: `${100 * needleAt(needle, clock)}%` }}
          />
        )}
      </OddsBar>
      {target && <Portrait unit={target} />}
    </div>
  );
}

function headOf({ at }: Pick<Needle, 'at'>): Point {
  return raised(at, BODY_HEIGHT.standing + 0.4);
}

/** The first place that covers no other bar, and then no panel, and then nobody. */
function liftFor({ camera, session }: Controls, needle: Needle, placed: ReadonlyMap<Needle, number>): number {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const boxOf = (one: Needle, lift: number): Box => {
    const { x, y } = camera.seenAt(headOf(one)) ?? camera.toScreen(headOf(one));
    const middle = clamp(x, MARGIN * rem, camera.width - MARGIN * rem);
    const [half, bottom] = [(SIZE.width * rem) / 2, y - lift * rem];
    return { left: middle - half, top: bottom - SIZE.height * rem, right: middle + half, bottom };
  };
  const bodies = session.poses
    .filter(({ unit }) => isUp(unit))
    .flatMap(({ at }) => camera.seenAt(raised(at, 1)) ?? []);
  const cost = (lift: number): number => {
    const box = boxOf(needle, lift);
    const bars = [...placed].filter(([other, its]) => boxesMeet(box, boxOf(other, its))).length;
    return (
      10 * bars +
      5 * Number(camera.hides(box) && !camera.isInInset(needle.at)) +
      bodies.filter((at) => boxHolds(box, at)).length
    );
  };
  return LIFTS.toSorted((a, b) => cost(a) - cost(b))[0]!;
}

/** Each keeps the place that it is first given. They are drawn over the panels too, as a small screen has no other room. */
export function Needles({ battle: { needles, controls, frame } }: { battle: Battle }): JSX.Element {
  const { camera, session } = controls;
  const placed = useRef(new Map<Needle, number>()).current;
  for (const needle of placed.keys()) if (!needles.includes(needle)) placed.delete(needle);
  for (const needle of needles)
    if (!placed.has(needle)) placed.set(needle, liftFor(controls, needle, placed));
  return (
    <div class="labels needles" aria-hidden="true" data-frame={frame.value % 2}>
      {[...placed].map(([needle, lift]) => (
        <Pin
          key={needle.id}
          camera={camera}
          at={headOf(needle)}
          lift={lift}
          margin={MARGIN}
          class="needle-pin"
        >
          <Row
            needle={needle}
            clock={session.playback.clock}
            isOwn={needle.shooter.side === session.shown.side}
          />
        </Pin>
      ))}
    </div>
  );
}
