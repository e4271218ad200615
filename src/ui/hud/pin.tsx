import type { ComponentChildren, JSX } from 'preact';
import { boxHolds, grown } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import type { NoShot, OutcomeTable } from '../../shot/outcome.ts';
import { Icon } from '../icon.tsx';
import { percent } from '../../text/numbers.ts';
import { chanceOfStriking } from '../../text/shot.ts';

interface PinProps {
  readonly camera: Camera;
  readonly at: Point;
  readonly class: string;
  readonly children: ComponentChildren;
}

export function Pin({ camera, at, class: look, children }: PinProps): JSX.Element | null {
  if (!boxHolds(grown(camera.view, 1), at)) return null;
  const { x, y } = camera.toScreen(at);
  return (
    <div class="pin" style={{ translate: `${Math.round(x)}px ${Math.round(y)}px` }}>
      <div class={look}>{children}</div>
    </div>
  );
}

interface ObstacleProps {
  readonly camera: Camera;
  readonly table: OutcomeTable | NoShot;
  /** The names of the people whom the shooter would rather not strike. */
  readonly friends: readonly string[];
}

/** Each thing on the line of fire with its chance of being struck, stacked so that none covers another. */
export function ObstaclePins({ camera, table, friends }: ObstacleProps): JSX.Element {
  const placed: Point[] = [];
  return (
    <>
      {table.hitList.map((obstacle, n) => {
        const { name, person, at, cover } = obstacle;
        const chance = table.possible ? chanceOfStriking(table, obstacle) : cover;
        if (chance === 0) return null;
        const place = { x: at.x, y: at.y + 0.25 };
        const crowds = (other: Point): boolean =>
          Math.abs(other.x - place.x) * camera.scale < camera.height / 7 &&
          Math.abs(other.y - place.y) * camera.scale < camera.height / 32;
        while (placed.some(crowds)) place.y += 6 / camera.scale;
        placed.push(place);
        const friend = person && friends.includes(name);
        return (
          <Pin key={n} camera={camera} at={place} class={`chip below ${friend ? 'alarm' : ''}`}>
            {friend && <Icon name="warning" />}
            {name} {percent(chance)}
          </Pin>
        );
      })}
    </>
  );
}
