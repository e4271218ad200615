import type { JSX } from 'preact';
import type { Elevations, Offset } from '../../range/elevations.ts';
import type { Box } from '../../geometry/box.ts';
import { type Point, clamp } from '../../geometry/point.ts';
import type { Impact } from '../../rules/state/events.ts';
import type { Unit } from '../../rules/state/unit.ts';
import type { Rectangle } from '../../shot/cells.ts';
import { BODY_HEIGHT, BODY_WIDTH } from '../../world/measures.ts';
import { Body, Cross, Diagram, Dots, type DiagramSheet, boxPath, shapeClass } from './diagram.tsx';
import { RANGE_TEXT } from '../../text/range.ts';

/** The heights shown, in metres on the target's plane. */
const SHOWN = { bottom: -0.35, top: 2.35 } as const;
const STRIPS = 90;

interface Props {
  readonly elevations: Elevations;
  readonly impacts: readonly Impact[];
}

function drawMuzzle({ elevations, impacts }: Props, { width, height, rem }: DiagramSheet): JSX.Element {
  const { duel, shot, length } = elevations;
  const { mark } = shot;
  const scale = height / (SHOWN.top - SHOWN.bottom);
  const place = ({ aside, z }: Pick<Offset, 'aside' | 'z'>): Point => ({
    x: width / 2 + aside * scale,
    y: (SHOWN.top - z) * scale,
  });
  const pathOf = ({ left, right, bottom, top }: Rectangle): string => {
    const [a, b] = [place({ aside: left, z: top }), place({ aside: right, z: bottom })];
    return boxPath({
      left: a.x,
      right: b.x,
      top: clamp(a.y, -1, height + 1),
      bottom: clamp(b.y, -1, height + 1),
    });
  };
  const body = (unit: Unit, { along, aside }: Offset): { along: number; art: JSX.Element } => {
    const corner = (by: number, z: number): Point =>
      place(elevations.onPlane({ along, aside: aside + by, z }));
    const [a, b] = [corner(-BODY_WIDTH / 2, BODY_HEIGHT[unit.stance]), corner(BODY_WIDTH / 2, 0)];
    const box: Box = { left: a.x, top: a.y, right: b.x, bottom: b.y };
    return { along, art: <Body key={unit.name} unit={unit} box={box} faint={unit !== duel.target} /> };
  };
  const things = [
    body(duel.target, { along: length, aside: 0, z: 0 }),
    ...elevations.bystanders.filter(({ at }) => at.along > length).map(({ unit, at }) => body(unit, at)),
    ...elevations
      .silhouettes(width / 2 / scale, STRIPS)
      .map(({ occluder: { index, shape, name }, along, strips }) => {
        const side = duel.state.units.find((unit) => unit.name === name)?.side;
        const look = shape ? shapeClass(shape) : `body ${side}`;
        return { along, art: <path key={index} class={`${look} ahead`} d={strips.map(pathOf).join('')} /> };
      }),
  ].sort((a, b) => b.along - a.along);

  return (
    <>
      <path
        class="distance"
        d={boxPath({ left: 0, top: (SHOWN.top - elevations.muzzle.z) * scale, right: width, bottom: height })}
      />
      <path class="ground" d={boxPath({ left: 0, top: SHOWN.top * scale, right: width, bottom: height })} />
      {things.map(({ art }) => art)}
      {elevations.hidden.map(({ obstacle, strips }, n) => (
        <path
          key={n}
          class="hidden strips"
          d={strips.map(pathOf).join('')}
          fill-opacity={0.15 + 0.45 * obstacle.density}
        />
      ))}
      <Dots impacts={impacts} place={({ flight }) => place(elevations.passing(flight))} />
      <path class="mark" d={pathOf({ ...mark, left: -mark.width / 2, right: mark.width / 2 })} />
      {duel.table.rays.map(({ name, to, stops }) => {
        const at = place(elevations.offsetOf(to));
        return stops.length > 0 ? (
          <Cross key={name} at={at} size={0.22 * rem} />
        ) : (
          <circle key={name} class="free" cx={at.x} cy={at.y} r={0.16 * rem} />
        );
      })}
    </>
  );
}

/** The target as the shot sees it: what stands before it, the five rays, and where each shot was bound. */
export function MuzzleView(props: Props): JSX.Element {
  return <Diagram title={RANGE_TEXT.muzzleView} draw={(sheet) => drawMuzzle(props, sheet)} />;
}
