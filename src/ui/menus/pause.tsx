import type { JSX } from 'preact';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';

export function PauseMenu({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  return (
    <Modal title="Paused" onClose={onClose}>
      <div class="menu">
        <button class="primary" onClick={onClose}>
          Resume
        </button>
        <button onClick={() => app.restart()}>Restart</button>
        <button onClick={() => (app.dialog.value = 'settings')}>Settings</button>
        <button onClick={() => (app.dialog.value = 'help')}>Help</button>
        <button onClick={() => app.show({ name: 'title' })}>Main menu</button>
      </div>
    </Modal>
  );
}
