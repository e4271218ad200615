import type { JSX } from 'preact';
import { ACTIONS } from '../../input/keys.ts';
import { MenuPage } from '../modal.tsx';
import { settings } from '../settings.ts';
import { ACTION_WORDS } from '../../text/actions.ts';
import { keyLabel } from '../key-labels.ts';
import { HELP_TEXT, HELP_TOPICS } from '../../text/help.ts';

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  const { keys } = settings.value;
  return (
    <MenuPage title={HELP_TEXT.title} closedBy="help" onClose={onClose}>
      <div class="scroller columns help" tabIndex={0}>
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
                <kbd>{keyLabel(keys[action])}</kbd> {ACTION_WORDS[action][0]}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </MenuPage>
  );
}
