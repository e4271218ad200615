// What `long-odds check` would say, in the game, with a numbered marker at each place.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isAbout, reviewMap } from '../../level/design/review.ts';
import type { LoadedMap } from '../../level/load-map.ts';
import { EDIT_FAILED, FINDINGS_TEXT as TEXT } from '../../text/authoring.ts';
import { SEVERITY_TEXT } from '../../text/title.ts';
import { type Problem, problemCounts } from '../../tiled/problems.ts';
import type { Battle } from '../battle.ts';
import type { GameLoader } from '../game-loader.ts';
import { Pin } from '../hud/pin.tsx';
import { Icon } from '../icon.tsx';
import { markerGroups } from './marker-groups.ts';
import type { Workshop } from './workshop.ts';

/** The most room that a marker and its label take, in rem. */
const MARKER = { width: 4, height: 3 } as const;

/** The maps are reviewed one at a time, once the game is on the screen. */
function useReview(maps: ReadonlyMap<string, LoadedMap>): readonly Problem[] {
  const [reviews, setReviews] = useState<readonly (readonly Problem[])[]>([]);
  useEffect(() => {
    const next = [...maps.values()][reviews.length];
    const timer = next && setTimeout(() => setReviews([...reviews, reviewMap(next)]));
    return () => clearTimeout(timer);
  }, [maps, reviews]);
  return reviews.flat();
}

function Markers({ battle, marked }: { battle: Battle; marked: readonly Problem[] }): JSX.Element {
  const { camera } = battle.controls;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize) / camera.scale;
  const groups = markerGroups(
    marked.map(({ at }) => at!),
    { x: MARKER.width * rem, y: MARKER.height * rem },
  );
  return (
    <div class="markers" data-frame={battle.frame.value}>
      {groups.map(({ at, numbers }) => (
        <Pin
          key={numbers[0]}
          camera={camera}
          at={at}
          class={`marker ${marked[numbers[0]! - 1]!.severity}-marker`}
        >
          <span>{TEXT.marker(numbers)}</span>
        </Pin>
      ))}
    </div>
  );
}

function List({
  loader,
  battle,
  authored,
}: {
  loader: GameLoader;
  battle: Battle;
  authored: boolean;
}): JSX.Element | null {
  const { maps } = loader.opened!.loaded;
  const failure = loader.failure.value;
  const problems = [...(failure?.problems ?? loader.warnings.value), ...useReview(maps)];
  const [wanted, setWanted] = useState(authored);
  const isBroken = failure !== undefined;
  useEffect(() => setWanted((was) => was || isBroken), [isBroken]);
  if (problems.length === 0) return null;

  const { path } = maps.get(battle.controls.session.place)!.map;
  const marked = problems.filter((problem) => problem.at && isAbout(problem, path));
  const title = failure ? EDIT_FAILED[failure.part] : problemCounts(problems);
  return (
    <section class={`findings ${wanted ? 'panel' : ''} ${isBroken ? 'broken' : ''}`} aria-label={TEXT.panel}>
      <button aria-expanded={wanted} onClick={() => setWanted(!wanted)}>
        <Icon name="warning" /> <span role={isBroken ? 'alert' : undefined}>{title}</span>
        <span class="faint">{wanted ? TEXT.hide : TEXT.show}</span>
      </button>
      {wanted && isBroken && <p class="faint">{TEXT.lastGood}</p>}
      {wanted && (
        <ul class="problems">
          {problems.map((problem) => {
            const number = marked.indexOf(problem) + 1;
            return (
              <li key={problem.message}>
                {number > 0 && (
                  <button
                    class={`${problem.severity}-marker`}
                    aria-label={TEXT.goToMarker(number)}
                    onClick={() => battle.controls.camera.centreOn(problem.at!)}
                  >
                    {number}
                  </button>
                )}
                {problem.severity === 'error' && <b class="warning">{SEVERITY_TEXT.error} </b>}
                {problem.message}
              </li>
            );
          })}
        </ul>
      )}
      {wanted && <Markers battle={battle} marked={marked} />}
    </section>
  );
}

interface FindingsParts {
  readonly workshop: Workshop;
  readonly loader: GameLoader;
  readonly query: URLSearchParams;
}

/** Open for a designer, folded for a map opened by name from a checkout, and absent for anyone just playing. */
export function Findings({
  workshop,
  loader,
  query,
  battle,
}: FindingsParts & { battle: Battle }): JSX.Element | null {
  if (!loader.opened) return null;
  const authored = workshop.isAuthored(loader.source);
  const byName = workshop.isLive && query.has('map');
  return authored || byName ? <List loader={loader} battle={battle} authored={authored} /> : null;
}
