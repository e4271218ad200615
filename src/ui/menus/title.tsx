import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DIFFICULTY_NAMES } from '../../content/growth.ts';
import type { SlotSummary } from '../../save/slots.ts';
import { HOT_SEAT } from '../../game/controllers.ts';
import type { App } from '../app.ts';
import { BringPanel } from '../authoring/bring.tsx';
import { stepFocus } from '../focus.ts';
import { bestSeasons } from '../jobs/best-seasons.ts';
import { Modal } from '../modal.tsx';
import { RejoinButtons } from '../online/rejoin.tsx';
import { type SiteMenu, siteMenu } from '../site-maps.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { capital } from '../../text/numbers.ts';
import { DIFFICULTY_TEXT, TITLE_TEXT as TEXT } from '../../text/title.ts';
import { exportedAdventure } from '../exported.ts';

function NewGame({ app, map }: { app: App; map: string }): JSX.Element {
  return (
    <Modal title={TEXT.newGame} onClose={() => (app.dialog.value = undefined)}>
      {DIFFICULTY_NAMES.map((difficulty) => (
        <button
          key={difficulty}
          class="difficulty"
          autofocus={difficulty === 'normal'}
          onClick={() => void app.play(map, { difficulty })}
        >
          {capital(difficulty)} <small>{DIFFICULTY_TEXT[difficulty]}</small>
        </button>
      ))}
      <button onClick={() => (app.dialog.value = undefined)}>{TEXT.back}</button>
    </Modal>
  );
}

export function Title({ app }: { app: App }): JSX.Element {
  const [menu, setMenu] = useState<SiteMenu>();
  const nav = useRef<HTMLElement>(null);
  const { library } = app.saves;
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
          <RejoinButtons app={app} />
          {latest && (
            <button class="primary" onClick={() => app.saves.load(latest)}>
              {TEXT.continue} <small>{latest.where}</small>
            </button>
          )}
          {campaign && (
            <button class={latest ? '' : 'primary'} onClick={() => (app.dialog.value = 'new-game')}>
              {TEXT.newGame}
            </button>
          )}
          {!exported && (
            <button onClick={() => void app.visitJobs({ name: 'front' })}>
              {TEXT.jobs} {best.length > 0 && <small>{TEXT.best(best)}</small>}
            </button>
          )}
          {skirmish && (
            <div class="choices">
              <button onClick={() => void app.play(skirmish)}>
                {exported ? TEXT.newGame : TEXT.skirmish}
              </button>
              {!exported && (
                <button class="minor" onClick={() => void app.visitJobs({ name: 'skirmish' })}>
                  {TEXT.setUp}
                </button>
              )}
            </div>
          )}
          {skirmish && (
            <button onClick={() => void app.play(skirmish, { controllers: HOT_SEAT })}>
              {TEXT.twoPlayers}
            </button>
          )}
          {!exported && <button onClick={() => void app.playOnline()}>{TEXT.online}</button>}
          {!exported && <button onClick={() => app.visitRange()}>{TEXT.range}</button>}
          <button onClick={() => (app.dialog.value = 'saves')}>{TEXT.load}</button>
          <button onClick={() => (app.dialog.value = 'settings')}>{MENU_TEXT.settings}</button>
          <button onClick={() => (app.dialog.value = 'help')}>{MENU_TEXT.help}</button>
        </nav>
      )}
      {!exported && <BringPanel workshop={app.workshop} />}
      {campaign && app.dialog.value === 'new-game' && <NewGame app={app} map={campaign} />}
      {app.dialog.value === 'no-server' && (
        <Modal title={TEXT.online} onClose={() => (app.dialog.value = undefined)}>
          <p>{TEXT.needsServer}</p>
          <button onClick={() => (app.dialog.value = undefined)}>{TEXT.back}</button>
        </Modal>
      )}
    </div>
  );
}
