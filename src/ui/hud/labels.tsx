// Words and meters that sit on the map and move with it.
import type { ComponentChildren, JSX } from 'preact';
import type { Pose } from '../../game/poses.ts';
import { boxHolds, grown } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import type { Preview } from '../../input/preview.ts';
import { raised } from '../../input/tilt.ts';
import { isUp } from '../../rules/unit.ts';
import type { NoShot, OutcomeTable } from '../../shot/shot.ts';
import { BODY_HEIGHT } from '../../world/measures.ts';
import type { Battle } from '../battle.ts';
import { Icon, Portrait } from '../icon.tsx';
import { percent } from '../words/percent.ts';
import { Health } from './meters.tsx';
import { chanceOfStriking } from '../words/shot.ts';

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

function Tag({
  pose: { unit },
  preview,
  named,
}: {
  pose: Pose;
  preview?: Preview;
  named: boolean;
}): JSX.Element {
  const exchange = preview?.exchanges?.find(({ enemy }) => enemy.name === unit.name);
  const table = preview?.target?.name === unit.name ? preview.table : undefined;
  const blasted = preview?.blast?.wounds.find(({ name }) => name === unit.name)?.damage;
  const hits = table?.possible ? table.outcomes.filter(({ end }) => end === 'target') : [];
  const likeliest = hits.toSorted((a, b) => b.chance - a.chance)[0]?.damage;
  return (
    <>
      {table && (
        <span class={`chip big ${table.possible ? '' : 'warning'}`}>
          {table.possible ? percent(table.hit) : 'No shot'}
        </span>
      )}
      {blasted !== undefined && <span class="chip big">-{blasted}</span>}
      {exchange && exchange.yours + exchange.theirs > 0 && (
        <span class="chip">
          <Icon name="aim" />
          <span class="party-ink">{percent(exchange.yours)}</span>
          <Icon name="shield" />
          <span class="enemy-ink">{percent(exchange.theirs)}</span>
        </span>
      )}
      {named && !table && <span class="chip">{unit.name}</span>}
      {unit.side === 'enemy' && !unit.alert && unit.suspicion > 0 && (
        <span class="suspicion" style={{ '--share': `${unit.suspicion * 100}%` }}>
          ?
        </span>
      )}
      {unit.watching && <Icon name="overwatch" />}
      {((unit.alert && unit.side !== 'party') || unit.health < unit.maxHealth || table) && (
        <Health unit={unit} risk={blasted ?? likeliest} />
      )}
    </>
  );
}

export function Labels({ battle }: { battle: Battle }): JSX.Element {
  const { camera, session, pointing, orders } = battle.controls;
  const { preview, hovered } = pointing;
  const { steps } = preview ?? {};
  const fighting = session.shown.phase !== 'exploring';
  const markers = session.shown.sightings.party.filter(
    ({ unit, visible }) =>
      !visible &&
      unit.side === 'enemy' &&
      isUp(unit) &&
      !session.poses.some((pose) => pose.unit.name === unit.name),
  );
  return (
    <div class="labels" aria-hidden="true" data-frame={battle.frame.value % 2}>
      {markers.map(({ unit }) => (
        <Pin key={unit.name} camera={camera} at={unit.at} class="last-seen">
          <Portrait unit={unit} />?
        </Pin>
      ))}
      {session.poses
        .filter(({ unit }) => isUp(unit))
        .map((pose) => (
          <Pin
            key={pose.unit.name}
            camera={camera}
            at={raised(pose.at, BODY_HEIGHT[pose.unit.stance] + 0.4)}
            class={`tag ${pose.unit.side}`}
          >
            <span data-unit={pose.unit.name} />
            <Tag pose={pose} preview={preview} named={pose.unit.name === hovered?.name} />
          </Pin>
        ))}
      {preview?.table && (
        <ObstaclePins
          camera={camera}
          table={preview.table}
          friends={preview.atRisk.map(({ name }) => name)}
        />
      )}
      {fighting && preview && steps?.walk && (
        <Pin camera={camera} at={{ x: preview.from.x, y: preview.from.y + 0.3 }} class="chip below ap">
          {steps.ap} AP
        </Pin>
      )}
      {battle.floaters.map(({ id, at, text, tone }) => (
        <Pin key={id} camera={camera} at={raised(at, 1.6)} class={`floater ${tone}`}>
          {text}
        </Pin>
      ))}
      {orders.buffer.queued && orders.unit && (
        <Pin
          camera={camera}
          at={session.poses.find(({ unit }) => unit.name === orders.selected)?.at ?? orders.unit.at}
          class="chip below queued"
        >
          Queued
        </Pin>
      )}
    </div>
  );
}
