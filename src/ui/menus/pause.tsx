import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import type { Session } from '../../game/session.ts';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import { capital } from '../../text/numbers.ts';
import { OptionRow } from './settings-menu.tsx';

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
  const change = (next: Difficulty): void => {
    session.send({ type: 'difficulty', difficulty: next });
    setDifficulty(session.adventure.difficulty);
  };
  if (restarting) {
    return (
      <Modal key="restart" title="Restart the fight?" onClose={() => setRestarting(false)}>
        <p>It begins again from the first turn. Its saves are kept.</p>
        <div class="row">
          <button class="danger" onClick={() => app.restart()}>
            Restart
          </button>
          <button autofocus onClick={onClose}>
            Keep playing
          </button>
        </div>
      </Modal>
    );
  }
  return (
    <Modal title="Paused" onClose={onClose}>
      <div class="menu">
        <button class="primary" onClick={onClose}>
          Resume
        </button>
        {!scenario.isAdventure && !replayer && <button onClick={() => setRestarting(true)}>Restart</button>}
        <button onClick={() => (app.dialog.value = 'saves')}>Save and load</button>
        <button onClick={() => (app.dialog.value = 'settings')}>Settings</button>
        <button onClick={() => (app.dialog.value = 'help')}>Help</button>
        <button onClick={() => app.show({ name: 'title' })}>Main menu</button>
      </div>
      {scenario.isAdventure && !replayer && (
        <OptionRow
          label="Difficulty"
          options={DIFFICULTY_NAMES}
          value={difficulty}
          words={capital}
          onChange={change}
        />
      )}
    </Modal>
  );
}
