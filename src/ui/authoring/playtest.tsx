import type { JSX } from 'preact';
import { PLAYTEST_WORDS as WORDS } from '../../text/authoring.ts';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import type { Workshop } from './workshop.ts';

export function JumpMenu({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const { scenario } = app.opened!.game;
  return (
    <Modal title={WORDS.jump} class="which-map" onClose={onClose}>
      {[...scenario.levels.keys()].map((place) => (
        <button key={place} onClick={() => app.workshop.jumpTo(place)}>
          {place} <small>{scenario.features(place).title}</small>
        </button>
      ))}
      <button class="faint" onClick={onClose}>
        {WORDS.back}
      </button>
    </Modal>
  );
}

/** A designer's ways to see a map again. They wait while the files have errors. */
export function Playtest({ app }: { app: App }): JSX.Element | null {
  const { workshop, opened, loader } = app;
  if (!opened || opened.replayer || !workshop.isAuthored(loader.source)) return null;
  const button = (words: string, hint: string, onClick: () => void): JSX.Element => (
    <button title={hint} disabled={loader.failure.value !== undefined} onClick={onClick}>
      {words}
    </button>
  );
  const hasMaps = opened.game.scenario.levels.size > 1;
  return (
    <section class="playtest" aria-label={WORDS.panel}>
      {hasMaps && button(WORDS.arriveAfresh, WORDS.arriveAfreshHint, () => workshop.arriveAfresh())}
      {button(WORDS.restart, WORDS.restartHint, () => app.restart())}
      {hasMaps && button(WORDS.jump, WORDS.jumpHint, () => (app.dialog.value = 'jump'))}
    </section>
  );
}

export function ServerNotice({ workshop }: { workshop: Workshop }): JSX.Element | null {
  return workshop.isServerStopped.value ? (
    <p class="panel server-notice" role="alert">
      {WORDS.serverStopped}
    </p>
  ) : null;
}
