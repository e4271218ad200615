import type { JSX } from 'preact';
import { BANDS, type Band, HATCH } from '../../display/exposure-bands.ts';
import { exposureOf } from '../../display/exposure.ts';
import { EXPOSURE_TEXT as TEXT } from '../../text/authoring.ts';
import type { Battle } from '../battle.ts';
import { Pin } from '../hud/pin.tsx';

function Swatch({ band: { colour, dots } }: { band: Band }): JSX.Element {
  return (
    <svg viewBox={`0 0 ${2 * HATCH} ${HATCH}`} fill={colour} shape-rendering="crispEdges" aria-hidden="true">
      <rect width="100%" height="100%" opacity="0.3" />
      {[0, HATCH].flatMap((left) =>
        dots.map(({ x, y }) => <rect key={[left + x, y]} x={left + x} y={y} width="1" height="1" />),
      )}
    </svg>
  );
}

/** Marks every enemy for a designer, since hatching covers the figures and fog hides some. */
function Enemies({ battle }: { battle: Battle }): JSX.Element {
  const { camera } = battle.controls;
  const enemies = exposureOf(battle.controls).enemies();
  return (
    <div class="markers" data-frame={battle.frame.value}>
      {enemies.map(({ name, at }) => (
        <Pin key={name} camera={camera} at={at} class="marker enemy-marker">
          <span>{name}</span>
        </Pin>
      ))}
    </div>
  );
}

/** What blank ground means. */
function Blank({ battle }: { battle: Battle }): JSX.Element {
  const { isReady } = exposureOf(battle.controls);
  return <span data-frame={battle.frame.value}>{isReady ? TEXT.blank : TEXT.working}</span>;
}

export function ExposureCard({ battle, stance }: { battle: Battle; stance?: string }): JSX.Element {
  const { seesAll } = exposureOf(battle.controls);
  return (
    <section class="panel overlay-card exposure" aria-label={TEXT.panel}>
      <h3>{TEXT.heading(stance)}</h3>
      <ul>
        {BANDS.map((band) => (
          <li key={band.label}>
            <Swatch band={band} /> {band.label}
          </li>
        ))}
      </ul>
      <p class="faint">
        {seesAll ? TEXT.ofAll : TEXT.ofKnown} <Blank battle={battle} />
      </p>
      {seesAll && <Enemies battle={battle} />}
    </section>
  );
}
