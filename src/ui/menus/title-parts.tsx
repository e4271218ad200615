// What every title screen is made of: the game's own, an export's and a dropped adventure's.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import { dayAt, dayNumbered, dayNumberOf } from '../../save/days.ts';
import { dayStatus, type Ledger } from '../../save/ledger.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { capital } from '../../text/numbers.ts';
import { DIFFICULTY_TEXT, TITLE_TEXT as TEXT } from '../../text/title.ts';
import { stepFocus } from '../focus.ts';
import { Modal } from '../modal.tsx';
import type { TitleEntry } from './title-entries.ts';

/** Pixels. A picture that is no wider is taken for pixel art, and is kept sharp. */
const WIDEST_PIXEL_ART = 640;

function Week({ ledger }: { ledger: Ledger }): JSX.Element {
  const today = dayNumberOf(dayAt(Date.now()));
  return (
    <span class="week-marks" aria-hidden="true">
      {[6, 5, 4, 3, 2, 1, 0].map((ago) => (
        <i key={ago} class={dayStatus(ledger, dayNumbered(today - ago))} />
      ))}
    </span>
  );
}

export function EntryButton({ entry, ledger = [] }: { entry: TitleEntry; ledger?: Ledger }): JSX.Element {
  const { name, detail, about, showsWeek, look, run } = entry;
  const id = useId();
  return (
    <button class={look} aria-describedby={about && id} onClick={run}>
      {name}
      {showsWeek && <Week ledger={ledger} />}
      {about && (
        <small id={id} aria-hidden="true">
          {about}
        </small>
      )}
      {detail && <small class="detail"> {detail}</small>}
    </button>
  );
}

export function MainMenu({
  entries,
  ledger,
}: {
  entries: readonly TitleEntry[];
  ledger?: Ledger;
}): JSX.Element {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => nav.current!.querySelector('button')?.focus(), []);
  return (
    <nav ref={nav} class="entries" aria-label={MENU_TEXT.mainMenu} onKeyDown={stepFocus}>
      {entries.map((entry) => (
        <EntryButton key={entry.name} entry={entry} ledger={ledger} />
      ))}
    </nav>
  );
}

interface TitlePageProps {
  readonly name: string;
  readonly line: string;
  /** The address of a designer's own. */
  readonly picture?: string;
  readonly children: ComponentChildren;
}

export function TitlePage({ name, line, picture, children }: TitlePageProps): JSX.Element {
  const [width, setWidth] = useState(0);
  const [broken, setBroken] = useState<string>();
  const hasOwn = picture !== undefined && picture !== broken;
  return (
    <div class={`title ${hasOwn ? 'own-picture' : ''}`}>
      {hasOwn && (
        <img
          alt=""
          src={picture}
          class={width > WIDEST_PIXEL_ART ? 'smooth' : ''}
          onLoad={({ currentTarget }) => setWidth(currentTarget.naturalWidth)}
          onError={() => setBroken(picture)}
        />
      )}
      <h1 style={{ '--letters': name.length }}>{name}</h1>
      <p>{line}</p>
      {children}
    </div>
  );
}

export function NewGame({
  onPick,
  onClose,
}: {
  onPick: (difficulty: Difficulty) => void;
  onClose: () => void;
}): JSX.Element {
  return (
    <Modal title={TEXT.newGame} onClose={onClose}>
      {DIFFICULTY_NAMES.map((difficulty) => (
        <button
          key={difficulty}
          class="difficulty"
          autofocus={difficulty === 'normal'}
          onClick={() => onPick(difficulty)}
        >
          {capital(difficulty)} <small>{DIFFICULTY_TEXT[difficulty]}</small>
        </button>
      ))}
      <button onClick={onClose}>{TEXT.back}</button>
    </Modal>
  );
}
