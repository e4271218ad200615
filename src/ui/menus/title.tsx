import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { DIFFICULTY_NAMES } from '../../content/growth.ts';
import { dayAt, dayNumbered, dayNumberOf } from '../../save/days.ts';
import { dayStatus, type Ledger } from '../../save/ledger.ts';
import type { SlotSummary } from '../../save/slots.ts';
import { BringPanel } from '../authoring/bring.tsx';
import type { Workshop } from '../authoring/workshop.ts';
import { stepFocus } from '../focus.ts';
import { Modal } from '../modal.tsx';
import type { SaveLibrary } from '../saves/library.ts';
import type { Dialog } from '../screen.ts';
import { type SiteMenu, siteMenu } from '../site-maps.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { capital } from '../../text/numbers.ts';
import { DIFFICULTY_TEXT, TITLE_TEXT as TEXT } from '../../text/title.ts';
import { exportedAdventure } from '../exported.ts';
import { type TitleActions, type TitleEntry, titleEntries } from './title-entries.ts';

interface Props extends TitleActions {
  readonly library: SaveLibrary;
  readonly workshop: Workshop;
  readonly dialog: Dialog | undefined;
  readonly onClose: () => void;
}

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

function EntryButton({ entry, ledger = [] }: { entry: TitleEntry; ledger?: Ledger }): JSX.Element {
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

function NewGame({ map, onPlay, onClose }: Pick<Props, 'onPlay' | 'onClose'> & { map: string }): JSX.Element {
  return (
    <Modal title={TEXT.newGame} onClose={onClose}>
      {DIFFICULTY_NAMES.map((difficulty) => (
        <button
          key={difficulty}
          class="difficulty"
          autofocus={difficulty === 'normal'}
          onClick={() => onPlay(map, { difficulty })}
        >
          {capital(difficulty)} <small>{DIFFICULTY_TEXT[difficulty]}</small>
        </button>
      ))}
      <button onClick={onClose}>{TEXT.back}</button>
    </Modal>
  );
}

export function Title(props: Props): JSX.Element {
  const { library, workshop, dialog, onPlay, onOpen, onClose } = props;
  const [menu, setMenu] = useState<SiteMenu>();
  const nav = useRef<HTMLElement>(null);
  const playthroughs = library.playthroughs.value;
  const [latest, setLatest] = useState<SlotSummary>();
  useEffect(() => {
    // The answer for an older list may come after that for a newer one.
    let isCurrent = true;
    void library.toContinue().then((slot) => isCurrent && setLatest(slot));
    return () => void (isCurrent = false);
  }, [library, playthroughs]);
  useEffect(() => {
    const refresh = (): void => void library.refresh();
    // The buttons wait for the saves, so that Continue does not appear under the pointer.
    void Promise.all([siteMenu(), library.refresh().then(() => library.toContinue().then(setLatest))]).then(
      ([found]) => setMenu(found),
    );
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [library]);
  useEffect(() => nav.current?.querySelector('button')?.focus(), [menu]);
  const exported = exportedAdventure();
  const name = exported?.title ?? TEXT.name;
  const ledger = library.ledger.value;
  const { main = [], more = [] } = menu ? titleEntries(menu, latest, ledger, props) : {};
  return (
    <div class="title">
      <h1 style={{ '--letters': name.length }}>{name}</h1>
      <p>{exported ? TEXT.madeWith : TEXT.motto}</p>
      {menu && (
        <nav ref={nav} class="entries" aria-label={MENU_TEXT.mainMenu} onKeyDown={stepFocus}>
          {main.map((entry) => (
            <EntryButton key={entry.name} entry={entry} ledger={ledger} />
          ))}
          {more.length > 0 && (
            <EntryButton entry={{ name: TEXT.more, look: 'minor', run: () => onOpen('more') }} />
          )}
        </nav>
      )}
      {dialog === 'more' && (
        <Modal
          title={TEXT.more}
          class="more-ways"
          corner={<button onClick={onClose}>{TEXT.back}</button>}
          onClose={onClose}
        >
          <div class="entries">
            {more.map((entry, n) => (
              <EntryButton key={n} entry={entry} />
            ))}
          </div>
          <BringPanel workshop={workshop} />
        </Modal>
      )}
      {menu?.campaign && dialog === 'new-game' && (
        <NewGame map={menu.campaign} onPlay={onPlay} onClose={onClose} />
      )}
      {dialog === 'no-server' && (
        <Modal title={TEXT.online} onClose={onClose}>
          <p>{TEXT.needsServer}</p>
          <button onClick={onClose}>{TEXT.back}</button>
        </Modal>
      )}
    </div>
  );
}
