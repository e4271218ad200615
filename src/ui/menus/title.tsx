import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import { slotToContinue } from '../../save/slots.ts';
import { HOT_SEAT } from '../../game/controllers.ts';
import type { App } from '../app.ts';
import { Modal, stepFocus } from '../modal.tsx';
import { type SiteMenu, siteMenu } from '../site-maps.ts';
import { capital } from '../../text/numbers.ts';

const DIFFICULTY_WORDS: Readonly<Record<Difficulty, string>> = {
  easy: 'Enemies walk up and shoot, and not very well.',
  normal: 'Enemies use cover and weigh their odds, as you should.',
  hard: 'Enemies shoot better, plan as a squad and expect your reply.',
};

function NewGame({ app, map }: { app: App; map: string }): JSX.Element {
  return (
    <Modal title="New game" onClose={() => (app.dialog.value = undefined)}>
      {DIFFICULTY_NAMES.map((difficulty) => (
        <button
          key={difficulty}
          class="difficulty"
          autofocus={difficulty === 'normal'}
          onClick={() => void app.play(map, { difficulty })}
        >
          {capital(difficulty)} <small>{DIFFICULTY_WORDS[difficulty]}</small>
        </button>
      ))}
      <button onClick={() => (app.dialog.value = undefined)}>Back</button>
    </Modal>
  );
}

export function Title({ app }: { app: App }): JSX.Element {
  const [menu, setMenu] = useState<SiteMenu>();
  const nav = useRef<HTMLElement>(null);
  const { library } = app.saves;
  const playthroughs = library.playthroughs.value;
  const latest = useMemo(() => slotToContinue(playthroughs ?? []), [playthroughs]);
  useEffect(() => {
    const refresh = (): void => void library.refresh();
    // The buttons wait for the saves, so that Continue does not appear under the pointer.
    void Promise.all([siteMenu(), library.refresh()]).then(([found]) => setMenu(found));
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [library]);
  useEffect(() => nav.current?.querySelector('button')?.focus(), [menu]);
  const { campaign, skirmish } = menu ?? {};
  return (
    <div class="title">
      <h1>Long Odds</h1>
      <p>What you see is what can happen.</p>
      {menu && (
        <nav ref={nav} class="menu" aria-label="Main menu" onKeyDown={stepFocus}>
          {latest && (
            <button class="primary" onClick={() => app.saves.load(latest)}>
              Continue <small>{latest.where}</small>
            </button>
          )}
          {campaign && (
            <button class={latest ? '' : 'primary'} onClick={() => (app.dialog.value = 'new-game')}>
              New game
            </button>
          )}
          {skirmish && <button onClick={() => void app.play(skirmish)}>Skirmish</button>}
          {skirmish && (
            <button onClick={() => void app.play(skirmish, { controllers: HOT_SEAT })}>Two players</button>
          )}
          <button onClick={() => app.visitRange()}>Firing range</button>
          <button onClick={() => (app.dialog.value = 'saves')}>Load</button>
          <button onClick={() => (app.dialog.value = 'settings')}>Settings</button>
          <button onClick={() => (app.dialog.value = 'help')}>Help</button>
        </nav>
      )}
      {campaign && app.dialog.value === 'new-game' && <NewGame app={app} map={campaign} />}
    </div>
  );
}
