import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxHolds, squareAt } from '../../src/geometry/box.ts';
import { Camera } from '../../src/input/camera.ts';
import { clearestOf, clearingAmong } from '../../src/input/clearing.ts';

const box = (left, top, right, bottom) => ({ left, top, right, bottom });
const area = ({ left, top, right, bottom }) => (right - left) * (bottom - top);
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test('the clearing is the largest of all the rectangles that no panel covers', () => {
  const spans = [0, 1, 2, 3, 4, 5].flatMap((from) =>
    [1, 2, 3, 4, 5, 6].filter((to) => to > from).map((to) => [from, to]),
  );
  const all = spans.flatMap(([left, right]) => spans.map(([top, bottom]) => box(left, top, right, bottom)));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...all), { maxLength: 4 }), (panels) => {
      const free = all.filter((one) => !panels.some((panel) => overlap(one, panel)));
      fc.pre(free.length > 0);
      const clearing = clearingAmong(box(0, 0, 6, 6), panels);
      expect(free).toContainEqual(clearing);
      expect(area(clearing)).toBe(Math.max(...free.map(area)));
    }),
    { seed: 1 },
  );
});

const [PARTY, BAR, CARD] = [box(0, 0, 100, 200), box(0, 300, 667, 375), box(420, 50, 667, 296)];

function phone(places) {
  const camera = Object.assign(new Camera(), { width: 667, height: 375 });
  camera.open(box(0, 0, 60, 40), places);
  camera.setPanels([PARTY, BAR]);
  const hidden = (...those) => {
    camera.advance(Infinity);
    return those.filter((place) => camera.hides(squareAt(camera.toScreen(place), 8)));
  };
  return { camera, hidden };
}

test.each([
  [0.5, 0.5],
  [59.5, 39.5],
  [0.5, 39.5],
])('a party that arrives in the corner at %d, %d is clear of the panels', (x, y) => {
  expect(phone([{ x, y }]).hidden({ x, y })).toEqual([]);
});

test('the first zoom draws a metre at 48 pixels or more, however small the screen', () => {
  expect(phone([]).camera.scale).toBe(48);
});

test('shooter and target stay in view when the card comes up, the far one in an inset, at the same zoom', () => {
  const [near, far] = [
    { x: 20, y: 20 },
    { x: 28, y: 21 },
  ];
  const { camera, hidden } = phone([near]);
  camera.frame([near], far);
  expect([hidden(near, far), camera.inset, camera.scale]).toEqual([[], undefined, 48]);

  camera.setPanels([PARTY, BAR, CARD]);
  expect([hidden(near), camera.scale]).toEqual([[], 48]);
  const pixel = camera.seenAt(far);
  expect(boxHolds(camera.inset.box, pixel)).toBe(true);
  expect([PARTY, BAR, CARD].filter((panel) => overlap(panel, camera.inset.box))).toEqual([]);
  expect(camera.toMap(pixel)).toEqual({ x: expect.closeTo(far.x), y: expect.closeTo(far.y) });
  expect(boxHolds(camera.drawn, far)).toBe(true);

  // There is no corner of this clearing that is off the shooter.
  camera.setPanels([PARTY, BAR, box(330, 0, 667, 300), box(0, 0, 667, 110)]);
  expect([hidden(near), boxHolds(camera.inset.box, camera.seenAt(far))]).toEqual([[], true]);

  camera.drag(1, 0);
  expect(camera.inset).toBeUndefined();
});

test("a close-up goes back to the player's own zoom and place", () => {
  const { camera } = phone([{ x: 20, y: 20 }]);
  camera.zoom(-1);
  const own = [camera.scale, camera.centre];
  for (let frame = 0; frame < 3; frame++) camera.closeUp({ x: 40, y: 10 });
  expect([camera.scale, camera.shows({ x: 40, y: 10 })]).toEqual([64, true]);
  camera.closeUp(undefined);
  expect([camera.scale, camera.centre]).toEqual(own);
});

test.each([
  ['a speaker', (camera, place) => camera.frame([place])],
  ['a placed camera', (camera, place) => camera.centreInClearing(place)],
])("%s at the map's edge is shown with the map, and not with what lies beyond it", (_, look) => {
  const coordinate = (most) => fc.integer({ min: 2, max: most - 2 });
  fc.assert(
    fc.property(fc.record({ x: coordinate(60), y: coordinate(40) }), (place) => {
      const camera = new Camera();
      camera.open(box(0, 0, 60, 40), [{ x: 30, y: 20 }]);
      look(camera, place);
      camera.advance(Infinity);
      const { left, top, right, bottom } = camera.view;
      const onMap = box(Math.max(left, 0), Math.max(top, 0), Math.min(right, 60), Math.min(bottom, 40));
      expect(camera.hides(squareAt(camera.toScreen(place), 8))).toBe(false);
      expect(area(onMap) / area(camera.view)).toBeGreaterThan(0.8);
    }),
    { seed: 1 },
  );
});

test('once the player has looked elsewhere, a new panel does not move the camera', () => {
  const place = { x: 30, y: 20 };
  const { camera, hidden } = phone([place]);
  camera.drag(200, 0);
  camera.setPanels([PARTY, BAR, CARD]);
  expect(hidden(place)).toEqual([place]);
});

test('a card takes the first place that is off the line of fire, and would rather hide the shooter than the target', () => {
  const places = [box(900, 400, 1200, 700), box(900, 0, 1200, 300), box(0, 400, 300, 700)];
  const shooter = { x: 200, y: 500 };
  expect(clearestOf(places, shooter, { x: 600, y: 500 })).toBe(0);
  expect(clearestOf(places, shooter, { x: 1000, y: 600 })).toBe(1);
  expect(clearestOf(places, shooter, { x: 1000, y: 330 })).toBe(0);
  expect(clearestOf([places[0], places[2]], shooter, { x: 1000, y: 600 })).toBe(1);
});
