import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { exitToward } from '../../adventure/travel/roads.ts';
import type { Said } from '../../game/history.ts';
import type { Session } from '../../game/session.ts';
import { centreOf } from '../../geometry/outline.ts';
import { direction } from '../../geometry/point.ts';
import type { JourneyRefusal } from '../../input/journey.ts';
import { unitNamed } from '../../rules/state/state.ts';
import { JOURNAL_TEXT, placeTitle } from '../../text/story.ts';
import { MenuPage } from '../modal.tsx';
import { SaidLine } from './said.tsx';
import { TravelMap } from './travel-map.tsx';

const TABS = ['quests', 'map', 'history'] as const;

function Directions({
  session: { scenario, adventure, shown },
  goal,
}: {
  session: Session;
  goal: string;
}): JSX.Element | null {
  if (!scenario.levels.has(goal)) return null;
  const title = placeTitle(scenario, goal);
  const exit = exitToward(scenario, adventure, goal);
  const way = exit && direction(unitNamed(shown, shown.leader)!.at, centreOf(exit.outline));
  return (
    <p class="directions">
      {goal === adventure.place ? JOURNAL_TEXT.here(title) : JOURNAL_TEXT.goTo(title)}{' '}
      {exit && JOURNAL_TEXT.byExit(exit.name || placeTitle(scenario, exit.map), way!)}
    </p>
  );
}

function Quests({ session }: { session: Session }): JSX.Element {
  const quests = session.adventure.journal.toSorted(
    (a, b) => Number(a.status !== 'open') - Number(b.status !== 'open'),
  );
  return (
    <div class="scroller" tabIndex={0}>
      {quests.length === 0 && <p class="faint">{JOURNAL_TEXT.empty}</p>}
      {quests.map(({ title, steps, status, place }) => (
        <section key={title} class={status}>
          <h3>
            {title}{' '}
            {status !== 'open' && (
              <span class={status === 'done' ? 'good' : 'warning'}>{JOURNAL_TEXT.status(status)}</span>
            )}
          </h3>
          {status === 'open' && place !== undefined && <Directions session={session} goal={place} />}
          {steps.toReversed().map((step, n) => (
            <p key={n} class={n === 0 && status === 'open' ? '' : 'faint'}>
              {step}
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}

function History({ history }: { history: readonly Said[] }): JSX.Element {
  const lines = useRef<HTMLDivElement>(null);
  // It has no height until its window is open.
  useLayoutEffect(
    () => queueMicrotask(() => lines.current?.scrollTo({ top: lines.current.scrollHeight })),
    [],
  );
  return (
    <div ref={lines} class="scroller history" tabIndex={0}>
      {history.length === 0 && <p class="faint">{JOURNAL_TEXT.empty}</p>}
      {history.map((said, n) => (
        <SaidLine key={n} said={said} />
      ))}
    </div>
  );
}

interface JournalProps {
  readonly session: Session;
  readonly first: (typeof TABS)[number];
  readonly onWalk: (place: string) => JourneyRefusal | undefined;
  readonly onClose: () => void;
}

export function Journal({ session, first, onWalk, onClose }: JournalProps): JSX.Element {
  const [tab, setTab] = useState(first);
  return (
    <MenuPage
      title={JOURNAL_TEXT.title}
      class="journal"
      closedBy="journal"
      onClose={onClose}
      onDigit={(digit) => setTab(TABS[digit - 1] ?? tab)}
    >
      <div class="choices">
        {TABS.map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {JOURNAL_TEXT.tabs[name]}
          </button>
        ))}
      </div>
      {tab === 'quests' && <Quests session={session} />}
      {tab === 'map' && (
        <TravelMap scenario={session.scenario} adventure={session.adventure} onWalk={onWalk} />
      )}
      {tab === 'history' && <History history={session.history} />}
    </MenuPage>
  );
}
