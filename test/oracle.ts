// Slow, plain geometry to judge the game's by. It imports nothing, uses no grid, and tries every edge.

/** Walls that miss each other by less than this are sealed. */
export const CRACK = 0.0001;

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const lerp = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t, z: a.z + (b.z - a.z) * t });

function edgesOf({ points, closed }) {
  return points.slice(closed ? 0 : 1).map((point, n) => [points.at(closed ? n - 1 : n), point]);
}

function pointToSegment(p, a, b) {
  const squared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  const t = squared && ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / squared;
  const foot = lerp(a, b, Math.max(0, Math.min(1, t)));
  return Math.hypot(p.x - foot.x, p.y - foot.y);
}

function segmentToSegment(a, b, p, q) {
  if (cross(a, b, p) * cross(a, b, q) < 0 && cross(p, q, a) * cross(p, q, b) < 0) return 0;
  return Math.min(
    pointToSegment(a, p, q),
    pointToSegment(b, p, q),
    pointToSegment(p, a, b),
    pointToSegment(q, a, b),
  );
}

/** By the angle that the outline winds round the point. */
function isInside(outline, p) {
  if (!outline.closed) return false;
  const dot = (a, b) => (a.x - p.x) * (b.x - p.x) + (a.y - p.y) * (b.y - p.y);
  return (
    Math.abs(edgesOf(outline).reduce((sum, [a, b]) => sum + Math.atan2(cross(p, a, b), dot(a, b)), 0)) >
    Math.PI
  );
}

/** How near a segment comes to an outline, seen from above; 0 when it touches or lies inside. */
export function clearance(outline, a, b = a) {
  const nearest = Math.min(...edgesOf(outline).map(([p, q]) => segmentToSegment(a, b, p, q)));
  return nearest > 0 && isInside(outline, a) ? 0 : nearest;
}

/** Whether a line in three dimensions comes within `near` of an upright solid. */
export function meets({ outline, elevation, height }, a, b, near = CRACK / 2) {
  const [bottom, top] = [elevation - near, elevation + height + near];
  if (Math.max(a.z, b.z) < bottom || Math.min(a.z, b.z) > top) return false;
  const when = (z, level) => (a.z === b.z ? level : Math.max(0, Math.min(1, (z - a.z) / (b.z - a.z))));
  return clearance(outline, lerp(a, b, when(bottom, 0)), lerp(a, b, when(top, 1))) <= near;
}

export function wallBetween(shapes, a, b, near) {
  return shapes.find((shape) => shape.kind === 'wall' && meets(shape, a, b, near));
}

/** The line, less its last `metres`. */
export function shortOf(from, to, metres) {
  return lerp(from, to, Math.max(0, 1 - metres / Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z)));
}

function bodyOf({ at: { x, y }, stance }) {
  const points = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([dx, dy]) => ({ x: x + dx * 0.225, y: y + dy * 0.225 }));
  return { outline: { points, closed: true }, elevation: 0, height: stance === 'standing' ? 1.8 : 1.1 };
}

export function eyeLineIsFree(shapes, a, b, near) {
  return !wallBetween(shapes, { ...a, z: 1.35 }, { ...b, z: 1.35 }, near);
}

/** The stretch of the whole line through p and q that lies in the body centred on `centre`, or nothing. */
function chord(centre, p, q) {
  let [enter, leave] = [-Infinity, Infinity];
  for (const axis of ['x', 'y']) {
    const ends = [-0.225, 0.225].map((side) => (centre[axis] + side - p[axis]) / (q[axis] - p[axis]));
    [enter, leave] = [Math.max(enter, Math.min(...ends)), Math.min(leave, Math.max(...ends))];
  }
  return enter <= leave ? [enter, leave] : undefined;
}

/**
 * Whether any point of one body sees any point of the other. If a free line exists, it can be slid and
 * turned until it rests on two corners, of walls or bodies; so every such line is tried, a hair to each side.
 */
export function bodiesSee(shapes, a, b) {
  const walls = shapes.filter(
    (shape) => meets(shape, { ...a, z: 1.35 }, { ...b, z: 1.35 }, 0.33) && shape.kind === 'wall',
  );
  if (eyeLineIsFree(walls, a, b)) return true;
  const [first, second] = [a, b].map((at) => bodyOf({ at }).outline.points);
  if (first.some((p) => second.some((q) => eyeLineIsFree(walls, p, q)))) return true;
  const corners = [...walls, bodyOf({ at: a }), bodyOf({ at: b })]
    .flatMap(({ outline }) => outline.points)
    .filter((corner) => pointToSegment(corner, a, b) < 0.33);
  const hair = 1.5 * CRACK;
  return corners.some((p, n) =>
    corners.slice(0, n).some((q) => {
      const length = Math.hypot(q.x - p.x, q.y - p.y);
      const nudged = (point, by) => ({
        x: point.x - (by * (q.y - p.y)) / length,
        y: point.y + (by * (q.x - p.x)) / length,
      });
      return [
        [hair, hair],
        [hair, -hair],
        [-hair, hair],
        [-hair, -hair],
      ].some(([atP, atQ]) => {
        const [from, to] = [nudged(p, atP), nudged(q, atQ)];
        const [inA, inB] = [chord(a, from, to), chord(b, from, to)];
        if (!inA || !inB) return false;
        const [start, end] = inA[0] < inB[0] ? [inA[1], inB[0]] : [inB[1], inA[0]];
        return eyeLineIsFree(walls, lerp(from, to, start), lerp(from, to, end));
      });
    }),
  );
}
