import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import type { Game } from '../../game/game.ts';
import type { Session } from '../../game/session.ts';
import { Modal } from '../modal.tsx';
import type { Dialog } from '../screen.ts';
import { capital } from '../../text/numbers.ts';
import { OptionRow } from './option-row.tsx';
import { MENU_TEXT, PAUSE_TEXT } from '../../text/menus.ts';

interface Props {
  readonly session: Session;
  /** A job is cashed out, and a ticket is played to its end. Any other fight can be restarted. */
  readonly game?: Pick<Game, 'season' | 'ticket'>;
  readonly onBack?: () => void;
  readonly onRestart: () => void;
  readonly onOpen: (dialog: Dialog) => void;
  readonly onQuit: () => void;
  readonly onClose: () => void;
}

export function PauseMenu({ session, game, onBack, onRestart, onOpen, onQuit, onClose }: Props): JSX.Element {
  const [{ scenario, replayer }, isJob] = [session, game?.season !== undefined];
  const [difficulty, setDifficulty] = useState(session.adventure.difficulty);
  const [restarting, setRestarting] = useState(false);

  const change = (next: Difficulty): void => {
    session.send({ type: 'difficulty', difficulty: next });
    setDifficulty(session.adventure.difficulty);
  };
  if (restarting) {
    return (
      <Modal key="restart" title={PAUSE_TEXT.restartTitle} onClose={() => setRestarting(false)}>
        <p>{PAUSE_TEXT.restartAbout}</p>
        <div class="row">
          <button class="danger" onClick={onRestart}>
            {MENU_TEXT.restart}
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
        {scenario.rules.winnable && !replayer && !game?.ticket && (
          <button onClick={() => (isJob ? onOpen('ticket') : setRestarting(true))}>
            {isJob ? PAUSE_TEXT.cashOut : MENU_TEXT.restart}
          </button>
        )}
        <button onClick={() => onOpen('saves')}>{MENU_TEXT.saveAndLoad}</button>
        <button onClick={() => onOpen('settings')}>{MENU_TEXT.settings}</button>
        <button onClick={() => onOpen('help')}>{MENU_TEXT.help}</button>
        {onBack && <button onClick={onBack}>{PAUSE_TEXT.leave}</button>}
        <button onClick={onQuit}>{MENU_TEXT.mainMenu}</button>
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
