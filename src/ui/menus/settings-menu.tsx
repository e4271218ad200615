import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACTIONS, type Action, DEFAULT_KEYS, rebound } from '../../input/keys.ts';
import { AI_LEVELS } from '../../rules/state/names.ts';
import { speedWords } from '../hud/toolbar.tsx';
import { MenuPage } from '../modal.tsx';
import { SPEEDS, TEXT_SIZES, changeSettings, settings } from '../settings.ts';
import { ACTION_WORDS } from '../../text/actions.ts';
import { keyLabel } from '../key-labels.ts';
import { capital } from '../../text/numbers.ts';
import { SETTINGS_TEXT } from '../../text/settings.ts';
import { OptionRow } from './option-row.tsx';

function KeyBindings(): JSX.Element {
  const { keys } = settings.value;
  const [waiting, setWaiting] = useState<Action>();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!waiting || ['Tab', 'Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) return;
    event.preventDefault();
    if (event.key !== 'Escape' || waiting === 'cancel')
      changeSettings({ keys: rebound(keys, waiting, event.code) });
    setWaiting(undefined);
  };
  return (
    <section>
      <h3>{SETTINGS_TEXT.keys}</h3>
      <p class="faint">{SETTINGS_TEXT.keysAbout}</p>
      <div class="keys">
        {ACTIONS.map((action) => (
          <button
            key={action}
            onClick={() => setWaiting(action)}
            onKeyDown={onKeyDown}
            onKeyUp={(event) => event.code === keys[action] && event.preventDefault()}
            onBlur={() => setWaiting(undefined)}
          >
            <kbd>{waiting === action ? '...' : keyLabel(keys[action])}</kbd> {ACTION_WORDS[action][0]}
          </button>
        ))}
      </div>
      <button onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>{SETTINGS_TEXT.resetKeys}</button>
    </section>
  );
}

export function SettingsMenu({ onClose }: { onClose: () => void }): JSX.Element {
  const { speed, opponents, textSize, details, reducedMotion, volume } = settings.value;
  return (
    <MenuPage title={SETTINGS_TEXT.title} onClose={onClose}>
      <div class="scroller columns help">
        <div>
          <OptionRow
            label={SETTINGS_TEXT.opponents}
            options={AI_LEVELS}
            value={opponents}
            words={capital}
            onChange={(level) => changeSettings({ opponents: level })}
          />
          <OptionRow
            label={SETTINGS_TEXT.speed}
            options={SPEEDS}
            value={speed}
            words={speedWords}
            onChange={(next) => changeSettings({ speed: next })}
          />
          <OptionRow
            label={SETTINGS_TEXT.textSize}
            options={TEXT_SIZES}
            value={textSize}
            words={SETTINGS_TEXT.share}
            onChange={(size) => changeSettings({ textSize: size })}
          />
          <OptionRow
            label={SETTINGS_TEXT.card}
            options={[false, true]}
            value={details}
            words={(full) => (full ? SETTINGS_TEXT.fullCard : SETTINGS_TEXT.briefCard)}
            onChange={(full) => changeSettings({ details: full })}
          />
          <OptionRow
            label={SETTINGS_TEXT.motion}
            options={[false, true]}
            value={reducedMotion}
            words={(reduced) => (reduced ? SETTINGS_TEXT.reducedMotion : SETTINGS_TEXT.fullMotion)}
            onChange={(reduced) => changeSettings({ reducedMotion: reduced })}
          />
          {(['effects', 'ambience', 'music'] as const).map((part) => (
            <label key={part} class="setting">
              {SETTINGS_TEXT.volume[part]}
              <input
                type="range"
                min={0}
                max={1}
                step={0.05}
                value={volume[part]}
                onInput={({ currentTarget }) =>
                  changeSettings({ volume: { ...volume, [part]: currentTarget.valueAsNumber } })
                }
              />
            </label>
          ))}
        </div>
        <KeyBindings />
      </div>
    </MenuPage>
  );
}
