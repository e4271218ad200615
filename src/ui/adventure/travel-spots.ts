// Where the places stand on the travel map, in percent of its sheet.
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Scenario } from '../../adventure/scenario.ts';
import { boxAround } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { spreadOut } from '../../geometry/spread-out.ts';

const MARGIN = { left: 14, right: 14, top: 9, bottom: 17 } as const;

/** Stretched to fill the sheet. Maps with no `position` stand in a ring. */
function layOut(scenario: Scenario): Map<string, Point> {
  const places = [...scenario.levels.keys()];
  const given = places.map((place, n) => {
    const angle = (2 * Math.PI * n) / places.length;
    return (
      scenario.features(place).position ?? { x: 50 - 50 * Math.cos(angle), y: 50 - 50 * Math.sin(angle) }
    );
  });
  const { left, top, right, bottom } = boxAround(given);
  const share = (value: number, from: number, to: number): number =>
    to - from < 1 ? 0.5 : (value - from) / (to - from);
  const onSheet = ({ x, y }: Point): Point => ({
    x: MARGIN.left + (100 - MARGIN.left - MARGIN.right) * share(x, left, right),
    y: MARGIN.top + (100 - MARGIN.top - MARGIN.bottom) * share(y, top, bottom),
  });
  return new Map(places.map((place, n) => [place, onSheet(given[n]!)]));
}

/** Moves places whose labels would overlap. The sheet has a button for each of `places`, in their order. */
function clearOfEachOther(
  sheet: HTMLElement,
  scenario: Scenario,
  places: readonly string[],
): Map<string, Point> {
  const { clientWidth: width, clientHeight: height } = sheet;
  const spots = layOut(scenario);
  const boxes = [...sheet.querySelectorAll('button')].map((label, n) => {
    const { x, y } = spots.get(places[n]!)!;
    const left = (x * width) / 100 - label.offsetWidth / 2;
    const top = (y * height) / 100 + parseFloat(getComputedStyle(label).marginTop);
    return { left, top, right: left + label.offsetWidth, bottom: top + label.offsetHeight };
  });
  spreadOut(boxes, { left: 0, top: 0, right: width, bottom: height }).forEach((move, n) => {
    const { x, y } = spots.get(places[n]!)!;
    spots.set(places[n]!, { x: x + (100 * move.x) / width, y: y + (100 * move.y) / height });
  });
  return spots;
}

export function useSpots(
  sheet: RefObject<HTMLElement | null>,
  scenario: Scenario,
  places: readonly string[],
): ReadonlyMap<string, Point> {
  const [spots, setSpots] = useState(() => layOut(scenario));
  useLayoutEffect(() => {
    const element = sheet.current!;
    const resizes = new ResizeObserver(
      () => element.clientHeight > 0 && setSpots(clearOfEachOther(element, scenario, places)),
    );
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [scenario, places.join()]);
  return spots;
}
