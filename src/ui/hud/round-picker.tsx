import type { JSX } from 'preact';
import type { Controls } from '../../input/controls.ts';
import { type RoundChoice, roundChoices } from '../../input/rounds.ts';
import { RELOAD_AP } from '../../rules/actions/gear.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { ACTION_WORDS, ROUNDS_TEXT } from '../../text/actions.ts';
import { apWords, capital } from '../../text/numbers.ts';
import { roundAbout } from '../../text/records.ts';
import { refusalWords } from '../../text/refusals.ts';
import { Icon, itemIcon } from '../icon.tsx';
import { Modal } from '../modal.tsx';

const NUMBER_KEYS = 9;

export function RoundPicker({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const { session, commands } = controls;
  const { content } = session.stage;
  const choices = roundChoices(session, unit);
  const first = choices.find(({ isLoaded, refusal }) => !isLoaded && !refusal);
  const close = (): void => void (controls.pickingRounds = false);
  const pick = (choice?: RoundChoice): void => {
    if (!choice || choice.refusal) return;
    close();
    commands.give(choice.intent);
  };
  const onDigit = (digit: number): void => pick(choices[digit - 1]);
  return (
    <Modal title={ACTION_WORDS.ammo[0]} class="rounds" onClose={close} closedBy="ammo" onDigit={onDigit}>
      {choices.map((choice, n) => {
        const { ammo, isLoaded, spare, refusal } = choice;
        const key = n < NUMBER_KEYS ? String(n + 1) : undefined;
        return (
          <button
            key={ammo}
            class="card round"
            aria-pressed={isLoaded}
            aria-keyshortcuts={key}
            autofocus={choice === first}
            disabled={refusal !== undefined}
            onClick={() => pick(choice)}
          >
            <kbd aria-hidden="true">{key}</kbd>
            <Icon name={itemIcon(content, ammo)} />
            <span>
              <b>{capital(ammo)}</b> <span class="faint">{ROUNDS_TEXT.count(spare, isLoaded)}</span>
              <small>{roundAbout(content, ammo)}</small>
            </span>
            {refusal ? (
              <span>{!isLoaded && refusalWords(refusal)}</span>
            ) : (
              <span class="ap">{session.shown.phase === 'combat' && apWords(RELOAD_AP)}</span>
            )}
          </button>
        );
      })}
      <button onClick={close}>{ROUNDS_TEXT.cancel}</button>
    </Modal>
  );
}
