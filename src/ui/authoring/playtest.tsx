import type { JSX } from 'preact';
import { PLAYTEST_TEXT as TEXT } from '../../text/authoring.ts';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import type { Workshop } from './workshop.ts';

export function JumpMenu({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const { scenario } = app.opened!.game;
  return (
    <Modal title={TEXT.jump} class="which-map" onClose={onClose}>
      {[...scenario.levels.keys()].map((place) => (
        <button key={place} onClick={() => app.workshop.jumpTo(place)}>
          {place} <small>{scenario.features(place).title}</small>
        </button>
      ))}
      <button class="faint" onClick={onClose}>
        {TEXT.back}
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
    <section class="playtest" aria-label={TEXT.panel}>
      {hasMaps && button(TEXT.arriveAfresh, TEXT.arriveAfreshHint, () => workshop.arriveAfresh())}
      {button(TEXT.restart, TEXT.restartHint, () => app.restart())}
      {hasMaps && button(TEXT.jump, TEXT.jumpHint, () => (app.dialog.value = 'jump'))}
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
