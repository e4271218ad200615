import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Scenario } from '../../adventure/scenario.ts';
import { isOver } from '../../rules/state/state.ts';
import { EDIT_FAILED, PLAYTEST_TEXT as TEXT } from '../../text/authoring.ts';
import type { GameLoader } from '../game-loader.ts';
import { Modal } from '../modal.tsx';
import type { Dialog } from '../screen.ts';
import type { Workshop } from './workshop.ts';

/** Of those that an end screen covers. */
const MOST_WARNINGS = 3;

interface JumpProps {
  readonly scenario: Scenario;
  readonly onJump: (place: string) => void;
  readonly onClose: () => void;
}

export function JumpMenu({ scenario, onJump, onClose }: JumpProps): JSX.Element {
  return (
    <Modal title={TEXT.jump} class="which-map" onClose={onClose}>
      {[...scenario.levels.keys()].map((place) => (
        <button key={place} onClick={() => onJump(place)}>
          {place} <small>{scenario.features(place).title}</small>
        </button>
      ))}
      <button class="faint" onClick={onClose}>
        {TEXT.back}
      </button>
    </Modal>
  );
}

interface PlaytestParts {
  readonly workshop: Workshop;
  readonly loader: GameLoader;
  readonly dialog: Signal<Dialog | undefined>;
  /** On an end screen, which also covers the list of problems. */
  readonly isAtEnd?: boolean;
}

/** A designer's ways to see a map again. They wait while the files have errors. */
export function Playtest({ workshop, loader, dialog, isAtEnd }: PlaytestParts): JSX.Element | null {
  const { opened } = loader;
  if (!opened || opened.replayer || !workshop.isAuthored(loader.source)) return null;
  const button = (words: string, hint: string, onClick: () => void): JSX.Element => (
    <button title={hint} disabled={loader.failure.value !== undefined} onClick={onClick}>
      {words}
    </button>
  );
  const { scenario, adventure } = opened.game;
  const hasMaps = scenario.levels.size > 1 && !isOver(adventure.state);
  const failure = isAtEnd && loader.failure.value;
  return (
    <section class="playtest" aria-label={TEXT.panel}>
      {hasMaps && button(TEXT.arriveAfresh, TEXT.arriveAfreshHint, () => workshop.arriveAfresh())}
      {button(TEXT.restart, TEXT.restartHint, () => loader.restart())}
      {hasMaps && button(TEXT.jump, TEXT.jumpHint, () => (dialog.value = 'jump'))}
      {failure && (
        <p class="warning" role="alert">
          {EDIT_FAILED[failure.part]}. {failure.problems[0]?.message}
        </p>
      )}
      {isAtEnd &&
        !failure &&
        loader.warnings.value.slice(0, MOST_WARNINGS).map(({ message }) => (
          <p key={message} class="warning" role="alert">
            {message}
          </p>
        ))}
    </section>
  );
}

export function ServerNotice({ workshop }: { workshop: Workshop }): JSX.Element | null {
  return workshop.isServerStopped.value ? (
    <p class="panel server-notice" role="alert">
      {TEXT.serverStopped}
    </p>
  ) : null;
}
