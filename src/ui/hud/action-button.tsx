import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import type { Button } from '../../input/buttons.ts';
import type { Controls } from '../../input/controls.ts';
import { TICKS_PER_SECOND } from '../../rules/state/time.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { ACTION_BAR_TEXT } from '../../text/actions.ts';
import { apWords } from '../../text/numbers.ts';
import { refusalWords } from '../../text/refusals.ts';
import { Icon } from '../icon.tsx';
import { keyLabel } from '../key-labels.ts';
import { usePressElsewhere } from '../press-elsewhere.ts';
import { settings } from '../settings.ts';
import { faceOf, witnessLines, wordsOf } from './button-faces.ts';

/** Milliseconds for which a finger rests on a button before it explains itself instead of acting. */
const HOLD_MS = 400;

interface Props {
  readonly controls: Controls;
  readonly unit: Unit;
  readonly button: Button;
  /** It draws the eye, and then calls `onSeen`. */
  readonly isNew: boolean;
  readonly onSeen: () => void;
  readonly onPush: (button: Button) => void;
}

/** Tells the style sheet where a button is, so that it can keep the tip on the screen. */
function notePlace({ currentTarget: button }: { currentTarget: HTMLElement }): void {
  const { left, width } = button.getBoundingClientRect();
  button.style.setProperty('--centre', `${left + width / 2}px`);
}

export function ActionButton({ controls, unit, button, isNew, onSeen, onPush }: Props): JSX.Element {
  const { action, ap, refusal, left, cooldown } = button;
  const { icon, label, on } = faceOf(button, unit, controls);
  const [title, about] = wordsOf(button, controls);
  const key = action && keyLabel(settings.value.keys[action]);
  const tip = useId();
  const [held, setHeld] = useState(false);
  // Not `:hover`, which also holds when the bar comes back under the mouse that closed a conversation.
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);
  const isOpen = held || pointed || focused;
  const witnesses = useMemo(
    () => (isOpen ? witnessLines(button, controls) : []),
    [isOpen, unit.name, unit.stance, Math.floor(controls.session.shown.tick / TICKS_PER_SECOND)],
  );
  const element = usePressElsewhere<HTMLButtonElement>(held, () => setHeld(false));
  const timer = useRef<number>(undefined);
  const letGo = (): void => clearTimeout(timer.current);
  const press = ({ pointerType }: PointerEvent): void => {
    letGo();
    setHeld(false);
    if (pointerType !== 'mouse') timer.current = window.setTimeout(() => setHeld(true), HOLD_MS);
  };
  return (
    <button
      ref={element}
      class={`ability ${refusal ? 'barred' : ''} ${held ? 'held' : ''} ${pointed ? 'pointed' : ''} ${isNew ? 'new' : ''}`}
      aria-label={`${title}: ${label}`}
      aria-pressed={on}
      aria-describedby={tip}
      aria-keyshortcuts={key}
      onClick={({ detail }) => (held && detail > 0) || onPush(button)}
      onAnimationEnd={onSeen}
      onPointerDown={press}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onContextMenu={(event) => event.preventDefault()}
      onPointerEnter={notePlace}
      onPointerMove={({ pointerType }) => setPointed(pointerType !== 'touch')}
      onPointerLeave={() => setPointed(false)}
      onFocus={(event) => (notePlace(event), setFocused(event.currentTarget.matches(':focus-visible')))}
      onBlur={() => setFocused(false)}
    >
      <kbd>{key}</kbd>
      <span class="cost ap">{cooldown ? ACTION_BAR_TEXT.cooldown(cooldown) : ap}</span>
      <Icon name={icon} />
      {left !== undefined && <span class="uses">{ACTION_BAR_TEXT.left(left)}</span>}
      <span class="label">{label}</span>
      <span class="panel tip" id={tip} role="tooltip">
        <b>{title}</b> {ap !== undefined && <span class="ap">{apWords(ap)}</span>}
        <span>{about}</span>
        {witnesses.map((line) => (
          <span key={line} class="warning">
            {line}
          </span>
        ))}
        {refusal && <span class="warning">{refusalWords(refusal)}</span>}
      </span>
    </button>
  );
}
