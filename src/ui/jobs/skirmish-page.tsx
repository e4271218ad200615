import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BASE_CONTENT } from '../../content/base.ts';
import { clauseOfKind } from '../../content/content.ts';
import { AI_LEVELS } from '../../rules/state/names.ts';
import { PLAYING_SIDES, type PlayingSide } from '../../rules/state/state.ts';
import { capital } from '../../text/numbers.ts';
import { SKIRMISH_TEXT as TEXT } from '../../text/skirmish.ts';
import { TITLE_TEXT } from '../../text/title.ts';
import { ChooseClauses, ClauseList } from '../clause-list.tsx';
import { Portrait } from '../icon.tsx';
import { OptionRow } from '../menus/option-row.tsx';
import type { OfferedMap } from './offered-maps.ts';
import { MapPicker, MapPicture } from './map-picker.tsx';
import { focusFirst, JobsPage } from './parts.tsx';
import {
  FIGHTING_KINDS,
  FIRST_CHOICE,
  LARGEST_SQUAD,
  type SideChoice,
  type SkirmishChoice,
} from './skirmish-choice.ts';

/** Kept from one visit to the next. */
const choice = signal(FIRST_CHOICE);

function choose(changes: Partial<SkirmishChoice>): void {
  choice.value = { ...choice.value, ...changes };
}

function Squad({ side }: { side: PlayingSide }): JSX.Element {
  const { player, kinds, clauses } = choice.value[side];
  const change = (changes: Partial<SideChoice>): void =>
    choose({ [side]: { player, kinds, clauses, ...changes } });
  const bosses = [...new Set(kinds)].flatMap((kind) => {
    const name = clauseOfKind(BASE_CONTENT, kind);
    return name === undefined ? [] : { name, boss: capital(kind) };
  });
  return (
    <section class="stack" aria-label={TEXT.sides[side]}>
      <OptionRow
        label={TEXT.playedBy(side)}
        options={['human', ...AI_LEVELS] as const}
        value={player}
        words={TEXT.player}
        onChange={(next) => change({ player: next })}
      />
      <div class="faces">
        {kinds.map((kind, n) => (
          <button
            key={n}
            aria-label={TEXT.remove(kind)}
            onClick={() => change({ kinds: kinds.toSpliced(n, 1) })}
          >
            <Portrait unit={{ kind, side }} />
            {capital(kind)}
          </button>
        ))}
      </div>
      <small>{TEXT.squadAbout(kinds.length, LARGEST_SQUAD)}</small>
      <div class="kinds">
        {FIGHTING_KINDS.map((kind) => (
          <button
            key={kind}
            aria-label={TEXT.add(kind)}
            title={`${capital(kind)}: ${BASE_CONTENT.kinds[kind]!.about ?? ''}`}
            disabled={kinds.length >= LARGEST_SQUAD}
            onClick={() => change({ kinds: [...kinds, kind] })}
          >
            <Portrait unit={{ kind, side }} />
          </button>
        ))}{' '}
      </div>
      <ChooseClauses held={clauses} onChange={(next) => change({ clauses: next })} />
      <ClauseList clauses={[...clauses.map((name) => ({ name })), ...bosses]} />
    </section>
  );
}

interface Props {
  readonly maps: readonly OfferedMap[];
  readonly onFight: (choice: SkirmishChoice) => void;
  readonly onQuit: () => void;
}

export function SkirmishPage({ maps, onFight, onQuit }: Props): JSX.Element {
  const { map, setting, night } = choice.value;
  const [isPicking, setPicking] = useState(false);
  const chosen = maps.find((one) => one.map === map && one.setting === setting) ?? maps[0]!;
  const pick = (picked: OfferedMap): void => {
    choose({ map: picked.map, setting: picked.setting });
    setPicking(false);
  };
  const corner = (
    <>
      <button onClick={onQuit}>{TITLE_TEXT.back}</button>
      <button
        ref={focusFirst}
        class="primary"
        disabled={PLAYING_SIDES.some((side) => choice.value[side].kinds.length === 0)}
        onClick={() => onFight(choice.value)}
      >
        {TEXT.fight}
      </button>
    </>
  );
  return (
    <JobsPage title={TITLE_TEXT.skirmish} class="set-up" corner={corner}>
      <div class="scroller stack">
        <div class="with-button">
          <button class="card chosen-map" onClick={() => setPicking(true)}>
            <MapPicture choice={chosen} />
            <span>
              {chosen.map === undefined ? TEXT.generated(chosen.title) : chosen.title}{' '}
              <small>{TEXT.chooseMap}</small>
            </span>
          </button>
          <button
            aria-pressed={night && !chosen.hasOwnLight}
            disabled={chosen.hasOwnLight}
            onClick={() => choose({ night: !night })}
          >
            {TEXT.night}
          </button>
        </div>
        <div class="columns">
          {PLAYING_SIDES.map((side) => (
            <Squad key={side} side={side} />
          ))}
        </div>
      </div>
      {isPicking && (
        <MapPicker choices={maps} chosen={chosen} onChoose={pick} onClose={() => setPicking(false)} />
      )}
    </JobsPage>
  );
}
