import type { JSX } from 'preact';
import { ACTIONS } from '../../input/keys.ts';
import { Modal } from '../modal.tsx';
import { settings } from '../settings.ts';
import { ACTION_WORDS, keyName } from '../../text/actions.ts';
import { HELP_TEXT, HELP_TOPICS } from '../../text/help.ts';
import { MENU_TEXT } from '../../text/menus.ts';

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  const { keys } = settings.value;
  return (
    <Modal title={HELP_TEXT.title} class="wide" onClose={onClose}>
      <div class="scroller help" tabIndex={0}>
        <div>
          {Object.entries(HELP_TOPICS).map(([topic, lines]) => (
            <section key={topic}>
              <h3>{topic}</h3>
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </section>
          ))}
        </div>
        <section>
          <h3>{HELP_TEXT.keyboard}</h3>
          <ul class="keys">
            {ACTIONS.map((action) => (
              <li key={action}>
                <kbd>{keyName(keys[action])}</kbd> {ACTION_WORDS[action][0]}
              </li>
            ))}
          </ul>
        </section>
      </div>
      <button class="primary" onClick={onClose}>
        {MENU_TEXT.close}
      </button>
    </Modal>
  );
}
