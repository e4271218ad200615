// What `long-odds check` would say, in the game, with a numbered marker at each place.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isAbout } from '../../level/design/review.ts';
import { EDIT_FAILED, FINDINGS_TEXT as TEXT } from '../../text/authoring.ts';
import { SEVERITY_TEXT } from '../../text/title.ts';
import { type Problem, problemCounts } from '../../tiled/problems.ts';
import type { Battle } from '../battle.ts';
import type { GameLoader } from '../game-loader.ts';
import { Pin } from '../hud/pin.tsx';
import { Icon } from '../icon.tsx';
import { markerGroups } from './marker-groups.ts';
import { useReview } from './use-review.ts';

/** The most room that a marker and its label take, in rem. */
const MARKER = { width: 4, height: 3 } as const;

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

/** Open for a designer, and folded for a map opened by name from a checkout. */
export function Findings({
  loader,
  battle,
  authored,
}: {
  loader: GameLoader;
  battle: Battle;
  authored: boolean;
}): JSX.Element | null {
  const { loaded } = loader.opened!;
  const failure = loader.failure.value;
  const problems = [...(failure?.problems ?? loader.warnings.value), ...useReview(loaded)];
  const [wanted, setWanted] = useState(authored);
  const isBroken = failure !== undefined;
  useEffect(() => setWanted((was) => was || isBroken), [isBroken]);
  if (problems.length === 0) return null;

  const { path } = loaded.maps.get(battle.controls.session.place)!.map;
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
