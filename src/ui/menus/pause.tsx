import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import type { Session } from '../../game/session.ts';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import { capital } from '../../text/numbers.ts';
import { OptionRow } from './settings-menu.tsx';
import { MENU_TEXT, PAUSE_TEXT } from '../../text/menus.ts';

export function PauseMenu({
  app,
  session,
  onClose,
}: {
  app: App;
  session: Session;
  onClose: () => void;
}): JSX.Element {
  const { scenario, replayer } = session;
  const [difficulty, setDifficulty] = useState(session.adventure.difficulty);
  const [restarting, setRestarting] = useState(false);
  const isJob = app.opened?.game.season !== undefined;
  const quit = isJob
    ? { label: PAUSE_TEXT.walkAway, title: PAUSE_TEXT.walkAwayTitle, about: PAUSE_TEXT.walkAwayAbout }
    : { label: MENU_TEXT.restart, title: PAUSE_TEXT.restartTitle, about: PAUSE_TEXT.restartAbout };
  const change = (next: Difficulty): void => {
    session.send({ type: 'difficulty', difficulty: next });
    setDifficulty(session.adventure.difficulty);
  };
  if (restarting) {
    return (
      <Modal key="restart" title={quit.title} onClose={() => setRestarting(false)}>
        <p>{quit.about}</p>
        <div class="row">
          <button class="danger" onClick={() => (isJob ? app.leaveJob() : app.restart())}>
            {quit.label}
          </button>
          <button autofocus onClick={onClose}>
            {PAUSE_TEXT.keepPlaying}
          </button>
        </div>
      </Modal>
    );
  }
  return (
    <Modal title={PAUSE_TEXT.title} onClose={onClose}>
      <div class="menu">
        <button class="primary" onClick={onClose}>
          {PAUSE_TEXT.resume}
        </button>
        {!scenario.rules.progression && !replayer && (
          <button onClick={() => setRestarting(true)}>{quit.label}</button>
        )}
        <button onClick={() => (app.dialog.value = 'saves')}>{MENU_TEXT.saveAndLoad}</button>
        <button onClick={() => (app.dialog.value = 'settings')}>{MENU_TEXT.settings}</button>
        <button onClick={() => (app.dialog.value = 'help')}>{MENU_TEXT.help}</button>
        <button onClick={() => app.show({ name: 'title' })}>{MENU_TEXT.mainMenu}</button>
      </div>
      {scenario.rules.progression && !replayer && (
        <OptionRow
          label={PAUSE_TEXT.difficulty}
          options={DIFFICULTY_NAMES}
          value={difficulty}
          words={capital}
          onChange={change}
        />
      )}
    </Modal>
  );
}
