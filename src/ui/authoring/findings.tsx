// What `long-odds check` would say, in the game, with a numbered marker at each place.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isAbout, reviewMap } from '../../level/design/review.ts';
import type { LoadedMap } from '../../level/load-map.ts';
import type { Problem } from '../../tiled/problems.ts';
import type { App } from '../app.ts';
import type { Battle } from '../battle.ts';
import { Pin } from '../hud/pin.tsx';
import { Icon } from '../icon.tsx';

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
  return (
    <div class="markers" data-frame={battle.frame.value}>
      {marked.map(({ at, message, severity }, n) => (
        <Pin key={message} camera={battle.controls.camera} at={at!} class={`marker ${severity}-marker`}>
          <span>{n + 1}</span>
        </Pin>
      ))}
    </div>
  );
}

function List({
  app,
  battle,
  authored,
}: {
  app: App;
  battle: Battle;
  authored: boolean;
}): JSX.Element | null {
  const { maps } = app.opened!.loaded;
  const problems = [...app.problems.value, ...useReview(maps)];
  const [wanted, setWanted] = useState(authored);
  const isBroken = problems.some(({ severity }) => severity === 'error');
  useEffect(() => setWanted((was) => was || isBroken), [isBroken]);
  if (problems.length === 0) return null;

  const { path } = maps.get(battle.controls.session.place)!.map;
  const marked = problems.filter((problem) => problem.at && isAbout(problem, path));
  const title = isBroken
    ? 'The edited map has errors'
    : `${problems.length} ${problems.length === 1 ? 'warning' : 'warnings'}`;
  return (
    <section
      class={`findings ${wanted ? 'panel' : ''} ${isBroken ? 'broken' : ''}`}
      aria-label="Map problems"
    >
      <button aria-expanded={wanted} onClick={() => setWanted(!wanted)}>
        <Icon name="warning" /> <span role={isBroken ? 'alert' : undefined}>{title}</span>
        <span class="faint">{wanted ? 'Hide' : 'Show'}</span>
      </button>
      {wanted && isBroken && <p class="faint">The last good map is still on the screen.</p>}
      {wanted && (
        <ul class="problems">
          {problems.map((problem) => {
            const number = marked.indexOf(problem) + 1;
            return (
              <li key={problem.message}>
                {number > 0 && (
                  <button
                    class={`${problem.severity}-marker`}
                    aria-label={`Go to marker ${number}`}
                    onClick={() => battle.controls.camera.centreOn(problem.at!)}
                  >
                    {number}
                  </button>
                )}
                {problem.severity === 'error' && <b class="warning">Error </b>}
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

/** Open for a designer, folded for a map opened by name from a checkout, and absent for anyone just playing. */
export function Findings({ app, battle }: { app: App; battle: Battle }): JSX.Element | null {
  const { workshop, problems } = app;
  // A broken save makes its player a designer, and changes nothing else here.
  const authored = problems.value && workshop.isAuthored(app.opened?.source);
  const byName = workshop.isLive && new URLSearchParams(location.search).has('map');
  return authored || byName ? <List app={app} battle={battle} authored={authored} /> : null;
}
