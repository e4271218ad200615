// A case's map and steps, turned or mirrored. Its objects are points and upright rectangles.
import { readFileSync, readdirSync } from 'node:fs';

const FOLDER = 'test/cases/games';

/** Each takes a point of a map `w` by `h`, and a facing in degrees clockwise from east. */
export const WAYS = {
  'as drawn': { point: ({ x, y }) => ({ x, y }), facing: (degrees) => degrees },
  'turned 90°': { point: ({ x, y }, _w, h) => ({ x: h - y, y: x }), facing: (degrees) => degrees + 90 },
  'turned 180°': { point: ({ x, y }, w, h) => ({ x: w - x, y: h - y }), facing: (degrees) => degrees + 180 },
  'turned 270°': { point: ({ x, y }, w) => ({ x: y, y: w - x }), facing: (degrees) => degrees + 270 },
  mirrored: { point: ({ x, y }, w) => ({ x: w - x, y }), facing: (degrees) => 540 - degrees },
};

/** A case's files, by what follows its name: `tmj`, `steps.yaml` and so on. */
export function filesOf(name) {
  const own = readdirSync(FOLDER).filter((file) => file.startsWith(`${name}.`));
  return Object.fromEntries(
    own.map((file) => [file.slice(name.length + 1), readFileSync(`${FOLDER}/${file}`, 'utf8')]),
  );
}

function boxOf(way, { x, y, width, height }, w, h) {
  const [a, b] = [way.point({ x, y }, w, h), way.point({ x: x + width, y: y + height }, w, h)];
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

/** Without a facing, the party faces east and others face the party. */
function withFacing(way, properties) {
  const valueOf = (name) => properties.find((property) => property.name === name)?.value;
  const facing = valueOf('facing') ?? (valueOf('side') === 'party' ? 0 : undefined);
  if (facing === undefined) return properties;
  return [
    ...properties.filter(({ name }) => name !== 'facing'),
    { name: 'facing', value: way.facing(facing) % 360 },
  ];
}

export function turnedMap(way, map) {
  const { width, height } = boxOf(way, { ...map, x: 0, y: 0 }, map.width, map.height);
  const objects = map.layers[0].objects.map((object) => ({
    ...object,
    ...boxOf(way, object, map.width * map.tilewidth, map.height * map.tileheight),
    properties: withFacing(way, object.properties),
  }));
  return { ...map, width, height, layers: [{ ...map.layers[0], objects }] };
}

export function turnedSteps(way, { width, height }, steps) {
  return steps.map((step) => ({
    ...step,
    ...(step.at && { at: way.point(step.at, width, height) }),
    ...(step.to && { to: way.point(step.to, width, height) }),
  }));
}
