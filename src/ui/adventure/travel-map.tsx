import type { JSX } from 'preact';
import type { KnownAdventure } from '../../adventure/known-adventure.ts';
import type { Scenario } from '../../adventure/scenario.ts';
import { knownPlaces, knownRoads } from '../../adventure/travel/roads.ts';
import { boxAround } from '../../geometry/box.ts';
import { type Point, between, distance } from '../../geometry/point.ts';
import { JOURNAL_TEXT, placeTitle } from '../../text/story.ts';

/** In percent of the sheet: the margins round the places, and the room that trees leave to a place and to a road. */
const [MARGIN, CLEAR] = [
  { left: 14, right: 14, top: 9, bottom: 17 },
  { place: 13, road: 5 },
] as const;
/** Where trees may grow: evenly scattered, by an additive sequence, and thinned into woods. */
const TREES = Array.from({ length: 220 }, (_, n) => ({
  x: (n * 75.488) % 100,
  y: (n * 56.984) % 100,
})).filter(({ x, y }) => Math.sin(x / 9) + Math.cos(y / 8 + x / 30) > 0.35);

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

const styleAt = ({ x, y }: Point): { left: string; top: string } => ({ left: `${x}%`, top: `${y}%` });

export function TravelMap({
  scenario,
  adventure,
}: {
  scenario: Scenario;
  adventure: KnownAdventure;
}): JSX.Element {
  const spots = layOut(scenario);
  const places = knownPlaces(scenario, adventure);
  const roads = knownRoads(scenario, adventure).map(
    (road) => road.toSorted().map((place) => spots.get(place)!) as [Point, Point],
  );
  const quests = adventure.journal.filter(
    ({ status, place }) => status === 'open' && places.includes(place!),
  );
  const verges = roads.flatMap(([a, b]) => [0.2, 0.35, 0.5, 0.65, 0.8].map((share) => between(a, b, share)));
  const trees = TREES.filter(
    (tree) =>
      places.every((place) => distance(tree, spots.get(place)!) > CLEAR.place) &&
      verges.every((verge) => distance(tree, verge) > CLEAR.road),
  );
  return (
    <div class="travel">
      <div class="travel-map">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {roads.map(([a, b], n) => (
            <line key={n} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />
          ))}
        </svg>
        {trees.map((tree, n) => (
          <i key={n} style={styleAt(tree)} />
        ))}
        {places.map((place) => (
          <p
            key={place}
            class={adventure.visited.some((visit) => visit.place === place) ? 'visited' : ''}
            aria-current={place === adventure.place && 'location'}
            style={styleAt(spots.get(place)!)}
          >
            <span class="pins">
              {quests.map(
                (quest, n) =>
                  quest.place === place && (
                    <b key={n} class="quest-pin">
                      {n + 1}
                    </b>
                  ),
              )}
            </span>
            {placeTitle(scenario, place)}
          </p>
        ))}
      </div>
      <div class="scroller travel-key" tabIndex={0}>
        <p>
          <b class="quest-pin here" /> {JOURNAL_TEXT.youAreAt(placeTitle(scenario, adventure.place))}
        </p>
        {quests.map(({ title, place }, n) => (
          <p key={title}>
            <b class="quest-pin">{n + 1}</b>{' '}
            <span>
              {title} <span class="faint">{placeTitle(scenario, place!)}</span>
            </span>
          </p>
        ))}
      </div>
    </div>
  );
}
