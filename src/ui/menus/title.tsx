import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DIFFICULTY_NAMES } from '../../content/growth.ts';
import type { SlotSummary } from '../../save/slots.ts';
import { HOT_SEAT } from '../../game/controllers.ts';
import { BringPanel } from '../authoring/bring.tsx';
import type { Workshop } from '../authoring/workshop.ts';
import { stepFocus } from '../focus.ts';
import { bestSeasons } from '../jobs/best-seasons.ts';
import { Modal } from '../modal.tsx';
import { RejoinButtons } from '../online/rejoin.tsx';
import type { Saves } from '../saves/saves.ts';
import type { Dialog } from '../screen.ts';
import { type SiteMenu, siteMenu } from '../site-maps.ts';
import type { StartOptions } from '../start-options.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { capital } from '../../text/numbers.ts';
import { DIFFICULTY_TEXT, TITLE_TEXT as TEXT } from '../../text/title.ts';
import { exportedAdventure } from '../exported.ts';

interface Props {
  readonly saves: Pick<Saves, 'library' | 'load'>;
  readonly workshop: Workshop;
  readonly dialog: Dialog | undefined;
  readonly onPlay: (map: string, options?: StartOptions) => void;
  readonly onJobs: (page: 'front' | 'skirmish') => void;
  /** Without a room, a new one is made. */
  readonly onOnline: (room?: string) => void;
  readonly onRange: () => void;
  readonly onOpen: (dialog: Dialog) => void;
  readonly onClose: () => void;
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
  const { saves, workshop, dialog, onPlay, onJobs, onOnline, onRange, onOpen, onClose } = props;
  const [menu, setMenu] = useState<SiteMenu>();
  const nav = useRef<HTMLElement>(null);
  const { library } = saves;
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
  const { campaign, skirmish } = menu ?? {};
  const exported = exportedAdventure();
  const best = useMemo(
    () =>
      bestSeasons()
        .slice(0, 3)
        .map(({ score }) => score),
    [],
  );
  const name = exported?.title ?? TEXT.name;
  return (
    <div class="title">
      <h1 style={{ '--letters': name.length }}>{name}</h1>
      <p>{exported ? TEXT.madeWith : TEXT.motto}</p>
      {menu && (
        <nav ref={nav} class="menu" aria-label={MENU_TEXT.mainMenu} onKeyDown={stepFocus}>
          <RejoinButtons onJoin={onOnline} />
          {latest && (
            <button class="primary" onClick={() => saves.load(latest)}>
              {TEXT.continue} <small>{latest.where}</small>
            </button>
          )}
          {campaign && (
            <button class={latest ? '' : 'primary'} onClick={() => onOpen('new-game')}>
              {TEXT.newGame}
            </button>
          )}
          {!exported && (
            <button onClick={() => onJobs('front')}>
              {TEXT.jobs} {best.length > 0 && <small>{TEXT.best(best)}</small>}
            </button>
          )}
          {skirmish && (
            <div class="choices">
              <button onClick={() => onPlay(skirmish)}>{exported ? TEXT.newGame : TEXT.skirmish}</button>
              {!exported && (
                <button class="minor" onClick={() => onJobs('skirmish')}>
                  {TEXT.setUp}
                </button>
              )}
            </div>
          )}
          {skirmish && (
            <button onClick={() => onPlay(skirmish, { controllers: HOT_SEAT })}>{TEXT.twoPlayers}</button>
          )}
          {!exported && <button onClick={() => onOnline()}>{TEXT.online}</button>}
          {!exported && <button onClick={onRange}>{TEXT.range}</button>}
          <button onClick={() => onOpen('saves')}>{TEXT.load}</button>
          <button onClick={() => onOpen('settings')}>{MENU_TEXT.settings}</button>
          <button onClick={() => onOpen('help')}>{MENU_TEXT.help}</button>
        </nav>
      )}
      {!exported && <BringPanel workshop={workshop} />}
      {campaign && dialog === 'new-game' && <NewGame map={campaign} onPlay={onPlay} onClose={onClose} />}
      {dialog === 'no-server' && (
        <Modal title={TEXT.online} onClose={onClose}>
          <p>{TEXT.needsServer}</p>
          <button onClick={onClose}>{TEXT.back}</button>
        </Modal>
      )}
    </div>
  );
}
