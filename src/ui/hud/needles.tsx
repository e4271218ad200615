// The bar of each shot that is in the air or has just landed, over its target.
import type { JSX } from 'preact';
import { needleAt, type Needle } from '../../display/needle.ts';
import { dramaOf } from '../../game/drama.ts';
import { distance } from '../../geometry/point.ts';
import { raised } from '../../input/tilt.ts';
import { dramaWords, resultWords } from '../../text/bar.ts';
import { percent } from '../../text/numbers.ts';
import { BODY_HEIGHT } from '../../world/measures.ts';
import type { Battle } from '../battle.ts';
import { Portrait } from '../icon.tsx';
import { OddsBar } from '../odds-bar.tsx';
import { settings } from '../settings.ts';
import { Pin, WIDE_LABEL } from './pin.tsx';

/** Rem from one bar to the next above it, and the most that are shown over one target. */
const ROW = 2.5;
const MOST = 3;
/** Pixels between two targets within which their bars would cover each other. */
const CROWDED = 150;

function Row({ needle, clock, isOwn }: { needle: Needle; clock: number; isOwn: boolean }): JSX.Element {
  const { roll, impact, shooter, falls } = needle;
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
    </div>
  );
}

/** The newest is nearest its target. */
export function Needles({ battle: { needles, controls } }: { battle: Battle; frame: number }): JSX.Element {
  const { camera, session } = controls;
  return (
    <>
      {needles.map((needle, n) => {
        const isBeside = ({ at }: Needle): boolean => distance(at, needle.at) * camera.scale < CROWDED;
        const row = needles.slice(n + 1).filter(isBeside).length;
        return (
          row < MOST && (
            <Pin
              key={needle.id}
              camera={camera}
              at={raised(needle.at, BODY_HEIGHT.standing + 0.4)}
              lift={1 + ROW * row}
              margin={WIDE_LABEL}
              class="needle-pin"
            >
              <Row
                needle={needle}
                clock={session.playback.clock}
                isOwn={needle.shooter.side === session.shown.side}
              />
            </Pin>
          )
        );
      })}
    </>
  );
}
