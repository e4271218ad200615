import type { ComponentChildren, JSX } from 'preact';
import type { Point } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import type { NoShot, OutcomeTable } from '../../shot/outcome.ts';
import { percent } from '../../text/numbers.ts';
import { ODDS_TEXT } from '../../text/odds.ts';
import { slicesOf } from '../../text/shot.ts';
import { Icon } from '../icon.tsx';

/** Rem: half the width of a label of a few words. */
export const WIDE_LABEL = 7;

interface PinProps {
  readonly camera: Camera;
  readonly at: Point;
  readonly class: string;
  /** Rem above its place. */
  readonly lift?: number;
  /** Rem that it keeps from the sides of the screen. */
  readonly margin?: number;
  readonly children: ComponentChildren;
}

export function Pin({ camera, at, class: look, lift = 0, margin, children }: PinProps): JSX.Element | null {
  const there = camera.seenAt(at);
  if (!there) return null;
  const { x, y } = there;
  const style = {
    '--x': `${Math.round(x)}px`,
    '--y': `${Math.round(y)}px`,
    '--lift': `${lift}rem`,
    '--margin': margin && `${margin}rem`,
  };
  return (
    <div class="pin" style={style}>
      <div class={look}>{children}</div>
    </div>
  );
}

/** The room that an obstacle's label takes, in rem. */
const ROOM = { x: 8, y: 1.4 } as const;

interface ObstacleProps {
  readonly camera: Camera;
  readonly table: OutcomeTable | NoShot;
  /** The names of the people whom the shooter would rather not strike. */
  readonly friends: readonly string[];
}

/** Each thing on the line of fire with its rows of the odds card, stacked so that none covers another. */
export function ObstaclePins({ camera, table, friends }: ObstacleProps): JSX.Element {
  const placed: Point[] = [];
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const slices = table.possible ? slicesOf(table) : [];
  return (
    <>
      {table.hitList.map(({ name, person, at, cover }, n) => {
        // The card has one row for all things of a name.
        const isFirst = table.hitList.findIndex((other) => other.name === name) === n;
        const rows = slices.filter(({ obstacle }) => isFirst && obstacle === name);
        if (table.possible ? rows.length === 0 : cover === 0) return null;
        const place = { x: at.x, y: at.y + Math.max(0.25, rem / camera.scale) };
        const crowds = (other: Point): boolean =>
          Math.abs(other.x - place.x) * camera.scale < ROOM.x * rem &&
          Math.abs(other.y - place.y) * camera.scale < ROOM.y * rem;
        while (placed.some(crowds)) place.y += 6 / camera.scale;
        placed.push(place);
        const friend = person && friends.includes(name);
        return (
          <Pin key={n} camera={camera} at={place} class={`chip below obstacle-pin ${friend ? 'alarm' : ''}`}>
            {friend && <Icon name="warning" />}
            {name} {!table.possible && percent(cover)}
            {rows.map(({ look, points }) => (
              <span key={look}>
                <span class={`slice ${look}`} />
                {ODDS_TEXT.points(points)}
              </span>
            ))}
          </Pin>
        );
      })}
    </>
  );
}
