import type { JSX } from 'preact';
import type { Cut, Elevations, Offset } from '../../range/elevations.ts';
import { type Box, boxesMeet } from '../../geometry/box.ts';
import { type Point, clamp } from '../../geometry/point.ts';
import type { Impact } from '../../rules/state/events.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { BODY_HEIGHT, BODY_WIDTH } from '../../world/measures.ts';
import { Body, Cross, Diagram, Dots, type DiagramSheet, boxPath, shapeClass } from './diagram.tsx';
import { metresWords } from '../../text/numbers.ts';
import { RANGE_TEXT } from '../../text/range.ts';

/** Metres shown: above the ground, and behind the target as a share of the way to it. */
const SHOWN = { height: 3.1, behind: 0.12, leastBehind: 0.8 } as const;
/** Metres from the line within which a person is drawn. */
const NEAR_LINE = 1;
/** Rems: the room for the scales, and a letter of a name. */
const MARGIN = { left: 2.4, bottom: 1.1 } as const;
const LETTER = { width: 0.42, height: 1 } as const;

interface Props {
  readonly elevations: Elevations;
  readonly impacts: readonly Impact[];
}

/** Each name goes just above its shape, or higher if that is taken. One with no room is left out. */
function namesOf(
  cuts: readonly Cut[],
  boxOf: (cut: Cut) => Box,
  { width, rem }: DiagramSheet,
): JSX.Element[] {
  const taken: Box[] = [];
  return cuts.flatMap((cut) => {
    const { name, elevation, height } = cut.shape;
    const tall = elevation + height >= SHOWN.height - 0.3;
    const text = tall ? name : `${name} ${metresWords(Number((elevation + height).toFixed(2)))}`;
    const half = (text.length * LETTER.width * rem) / 2;
    const { left, right, top } = boxOf(cut);
    const x = clamp((left + right) / 2, MARGIN.left * rem + half, width - half);
    const box = [0, 1, 2]
      .map((row) => Math.max(top - 3, rem) + (tall ? row : -row) * (LETTER.height * rem + 1))
      .map((y) => ({ left: x - half, right: x + half, top: y - LETTER.height * rem, bottom: y }))
      .find((place) => place.top >= 0 && !taken.some((other) => boxesMeet(place, other)));
    if (!box) return [];
    taken.push(box);
    return (
      <text key={taken.length} class="name" x={x} y={box.bottom - 1}>
        {text}
      </text>
    );
  });
}

function drawSide({ elevations, impacts }: Props, sheet: DiagramSheet): JSX.Element {
  const { width, height, rem } = sheet;
  const { duel, shot, length, muzzle } = elevations;
  const { table, shooter, target } = duel;
  const people = elevations.bystanders.filter(({ at, atRisk }) => atRisk || Math.abs(at.aside) < NEAR_LINE);
  const reach =
    Math.max(length, ...people.map(({ at }) => at.along)) +
    Math.max(SHOWN.leastBehind, SHOWN.behind * length);
  const ground = height - MARGIN.bottom * rem;
  const up = ground / SHOWN.height;
  const start = MARGIN.left * rem + up * BODY_WIDTH;
  const place = ({ along, z }: Pick<Offset, 'along' | 'z'>): Point => ({
    x: start + (along * (width - start)) / reach,
    y: ground - z * up,
  });
  const path = (...places: Pick<Offset, 'along' | 'z'>[]): string =>
    `M${places
      .map(place)
      .map(({ x, y }) => `${x} ${y}`)
      .join('L')}`;
  const boxOf = ({ shape, near, far }: Cut): Box => {
    const { x: left, y: bottom } = place({ along: near, z: shape.elevation });
    const { x: right, y: top } = place({
      along: far,
      z: Math.min(shape.elevation + shape.height, 2 * SHOWN.height),
    });
    return { left, top, right: Math.max(right, left + 0.3 * rem), bottom };
  };
  const body = (unit: Unit, { along, aside }: Offset): JSX.Element => {
    const { x, y } = place({ along, z: BODY_HEIGHT[unit.stance] });
    const box = { left: x - (up * BODY_WIDTH) / 2, right: x + (up * BODY_WIDTH) / 2, top: y, bottom: ground };
    return <Body key={unit.name} unit={unit} box={box} faint={Math.abs(aside) > BODY_WIDTH / 2} />;
  };
  const cuts = elevations.section(reach);
  const every = [1, 2, 5, 10, 20, 50].find((metres) => (metres * width) / reach > 3 * rem) ?? 100;
  const rays = table.rays.length > 0 ? table.rays : [table.fired];

  return (
    <>
      <path class="ground" d={boxPath({ left: 0, top: ground, right: width, bottom: height })} />
      {[1, 2].map((z) => (
        <g key={z}>
          <path class="rule" d={`M${1.7 * rem} ${ground - z * up}H${width}`} />
          <text x={0.2 * rem} y={ground - z * up + 0.25 * rem}>
            {metresWords(z)}
          </text>
        </g>
      ))}
      {Array.from({ length: Math.ceil((0.96 * reach) / every) }, (_, n) => (
        <text key={n} class="tick" x={place({ along: n * every, z: 0 }).x} y={height - 0.25 * rem}>
          {n * every}
        </text>
      ))}
      {table.possible && (
        <path
          class="beam"
          d={path(muzzle, { along: length, z: shot.mark.top }, { along: length, z: shot.mark.bottom })}
        />
      )}
      {[shooter, target].map((unit) => body(unit, elevations.offsetOf(unit.at)))}
      {elevations.hidden.map(({ obstacle, strips }, n) => {
        const top = Math.max(...strips.map((strip) => strip.top));
        const bottom = Math.min(...strips.map((strip) => strip.bottom));
        const { along } = elevations.offsetOf(obstacle.at);
        const edge = (z: number): Pick<Offset, 'along' | 'z'>[] => [
          { along, z: muzzle.z + ((z - muzzle.z) * along) / length },
          { along: length, z },
        ];
        const shade = path(...edge(top), ...edge(bottom).reverse());
        return <path key={n} class="hidden" d={`${shade}Z`} fill-opacity={0.15 + 0.45 * obstacle.density} />;
      })}
      {people.map(({ unit, at }) => body(unit, at))}
      {cuts.map((cut, n) => (
        <path
          key={n}
          class={`${shapeClass(cut.shape)} ${cut.beside ? 'beside' : ''}`}
          d={boxPath(boxOf(cut))}
        />
      ))}
      {rays.map((ray) => {
        const [from, to] = [ray.from, ray.stops[0]?.at ?? ray.to].map((end) => elevations.offsetOf(end));
        const look =
          ray === table.fired ? (table.possible ? 'fired' : 'refused') : ray.stops[0] ? 'stopped' : '';
        return (
          <g key={ray.name}>
            <path class={`ray ${look}`} d={path(from!, to!)} />
            {ray.stops[0] && <Cross at={place(to!)} size={0.22 * rem} />}
          </g>
        );
      })}
      <Dots impacts={impacts} place={({ flight }) => place(elevations.offsetOf(flight.to))} />
      {namesOf(cuts, boxOf, sheet)}
    </>
  );
}

/** A cut along the line of fire. Heights and distances each have a scale of their own. */
export function SideView(props: Props): JSX.Element {
  return <Diagram title={RANGE_TEXT.sideView} draw={(sheet) => drawSide(props, sheet)} />;
}
