import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { KnownAdventure } from '../../adventure/known-adventure.ts';
import type { Scenario } from '../../adventure/scenario.ts';
import { knownPlaces, knownRoads } from '../../adventure/travel/roads.ts';
import { type Point, between, distance } from '../../geometry/point.ts';
import type { JourneyRefusal } from '../../input/journey.ts';
import { JOURNAL_TEXT, JOURNEY_REFUSALS, placeTitle } from '../../text/story.ts';
import { useSpots } from './travel-spots.ts';

/** In percent of the sheet: the room that trees leave to a place and to a road. */
const CLEAR = { place: 13, road: 5 } as const;
/** Where trees may grow: evenly scattered, by an additive sequence, and thinned into woods. */
const TREES = Array.from({ length: 220 }, (_, n) => ({
  x: (n * 75.488) % 100,
  y: (n * 56.984) % 100,
})).filter(({ x, y }) => Math.sin(x / 9) + Math.cos(y / 8 + x / 30) > 0.35);

const styleAt = ({ x, y }: Point): { left: string; top: string } => ({ left: `${x}%`, top: `${y}%` });

interface Props {
  readonly scenario: Scenario;
  readonly adventure: KnownAdventure;
  readonly onWalk: (place: string) => JourneyRefusal | undefined;
}

export function TravelMap({ scenario, adventure, onWalk }: Props): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<JourneyRefusal>();
  const places = knownPlaces(scenario, adventure);
  const spots = useSpots(sheet, scenario, places);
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
      <div ref={sheet} class="travel-map">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {roads.map(([a, b], n) => (
            <line key={n} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />
          ))}
        </svg>
        {trees.map((tree, n) => (
          <i key={n} style={styleAt(tree)} />
        ))}
        {places.map((place) => (
          <button
            key={place}
            class={adventure.visited.some((visit) => visit.place === place) ? 'visited' : ''}
            aria-current={place === adventure.place && 'location'}
            style={styleAt(spots.get(place)!)}
            onClick={() => setRefusal(onWalk(place))}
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
            <span class="name">{placeTitle(scenario, place)}</span>
          </button>
        ))}
      </div>
      <div class="scroller travel-key" tabIndex={0}>
        <p role="status" class={refusal ? 'warning' : 'directions'}>
          {refusal ? JOURNEY_REFUSALS[refusal] : JOURNAL_TEXT.pickPlace}
        </p>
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
