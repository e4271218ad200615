import type { JSX } from 'preact';
import { ACTIONS } from '../../input/keys.ts';
import { Modal } from '../modal.tsx';
import { settings } from '../settings.ts';
import { ACTION_WORDS, keyName } from '../../text/actions.ts';

const TOPICS: Readonly<Record<string, readonly string[]>> = {
  Fighting: [
    'Each of the party has 10 AP a turn. A metre costs about 1, a rifle shot 6. Act with them in any order.',
    'Inside the blue line you can still attack. The gold line is as far as you can walk.',
    'Point at an enemy to see every way the shot can end, or at the ground to see the odds from there.',
  ],
  Sneaking: [
    'Out of a fight, time runs. Guards see only inside their cones, and miss someone crouched behind cover.',
    'A hit on an unaware guard is critical. Bow and sword are quiet; guns are not.',
  ],
  Mouse: [
    'Click to walk, attack or open. Right-click cancels. Drag to look round; the wheel zooms.',
    'Hold Shift to walk right up to someone instead of picking them.',
  ],
  Touch: ['Tap to preview, and tap again to act. Drag to look round; pinch to zoom.'],
};

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  const { keys } = settings.value;
  return (
    <Modal title="How to play" class="wide" onClose={onClose}>
      <div class="scroller help" tabIndex={0}>
        <div>
          {Object.entries(TOPICS).map(([topic, lines]) => (
            <section key={topic}>
              <h3>{topic}</h3>
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </section>
          ))}
        </div>
        <section>
          <h3>Keyboard</h3>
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
        Close
      </button>
    </Modal>
  );
}
