import type { JSX } from 'preact';
import type { Unit } from '../../rules/state/unit.ts';
import { PARTY_TEXT } from '../../text/hud.ts';

/** The most notches on a health bar. Each is 10 health, or a multiple of 10 if there would be more. */
const MOST_NOTCHES = 7;

/** `risk` is health that is about to be lost, or may be. */
export function Health({
  unit: { health, maxHealth },
  risk = 0,
}: {
  unit: Unit;
  risk?: number;
}): JSX.Element {
  const share = (points: number): string => `${(100 * points) / maxHealth}%`;
  return (
    <span
      class="health"
      role="img"
      aria-label={PARTY_TEXT.health(health, maxHealth)}
      style={{ '--notch': share(10 * Math.ceil(maxHealth / (10 * MOST_NOTCHES))) }}
    >
      <span class="kept" style={{ width: share(Math.max(0, health - risk)) }} />
      <span class="risk" style={{ width: share(Math.min(health, risk)) }} />
    </span>
  );
}

/** `cost` of the pips are about to be spent. */
export function Pips({ unit: { ap, maxAp }, cost = 0 }: { unit: Unit; cost?: number }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={PARTY_TEXT.ap(ap, maxAp)}>
      {Array.from({ length: maxAp }, (_, n) => (
        <i key={n} class={n >= ap ? 'spent' : n >= ap - cost ? 'due' : ''} />
      ))}
    </span>
  );
}
