import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hintActions } from '../../adventure/story/tags.ts';
import { recordOf } from '../../content/content.ts';
import { abilitySlots } from '../../input/ability-slots.ts';
import { buttonsOf } from '../../input/buttons.ts';
import type { Controls } from '../../input/controls.ts';
import { ACTION_WORDS } from '../../text/actions.ts';
import { HUD_TEXT } from '../../text/hud.ts';
import { capital } from '../../text/numbers.ts';
import { faceOf } from '../hud/button-faces.ts';
import { keyLabel } from '../key-labels.ts';
import type { Saves } from '../saves/saves.ts';
import type { Dialog } from '../screen.ts';
import { settings } from '../settings.ts';
import { closeHint, closedHints } from './closed-hints.ts';
import { type Device, hintParts } from './hint-markup.ts';

const WALKING = ['up', 'left', 'down', 'right'];

function device(): Device {
  return matchMedia('(hover: hover)').matches ? 'mouse' : 'touch';
}

/** The key for an action or an ability. A touch screen shows the name of its button instead. */
function Key({ name, controls }: { name: string; controls: Controls }): JSX.Element {
  const { session, commands } = controls;
  const { unit } = commands;
  const { content } = session.stage;
  const slot = (unit && abilitySlots(content, unit).get(name)) ?? recordOf(content.abilities, name)?.slot;
  const code = recordOf<string>(settings.value.keys, slot === undefined ? name : `ability-${slot}`);
  if (device() === 'mouse' || WALKING.includes(name))
    return <kbd>{code === undefined ? name : keyLabel(code)}</kbd>;
  const button = unit && buttonsOf(session, unit).find(({ action }) => action === name);
  const words = button ? faceOf(button, unit, controls).label : recordOf(ACTION_WORDS, name)?.[0];
  return <kbd>{words ?? capital(name)}</kbd>;
}

interface Props {
  readonly saves: Pick<Saves, 'saver'>;
  readonly dialog: ReadonlySignal<Dialog | undefined>;
  readonly controls: Controls;
  readonly text: string;
}

/**
 * A hint goes for good when it is dismissed, when the player does something whose key it names (or talks to
 * someone, if it names none), or after the round in which it appeared, or a fight's first.
 */
export function Hint({ saves, dialog, controls, text }: Props): JSX.Element | null {
  const { shown } = controls.session;
  const round = shown.phase === 'combat' ? shown.round : 0;
  const [lastRound] = useState(Math.max(1, round));
  const id = `${saves.saver?.playthrough} ${text}`;
  const [parts, names] = [hintParts(text, device()), hintActions(text)];
  useLayoutEffect(() => {
    const onUse = (name = ''): void => {
      if (names.length > 0 ? names.includes(name) : name === 'talk') closeHint(id);
    };
    if (round > lastRound) closeHint(id);
    const stop = dialog.subscribe(onUse);
    controls.onUse.add(onUse);
    return () => {
      stop();
      controls.onUse.delete(onUse);
    };
  });
  if (closedHints.value.includes(id)) return null;
  return (
    <p class="panel hint" role="note">
      <span>
        {parts.map((part, n) => (n % 2 === 0 ? part : <Key key={n} name={part} controls={controls} />))}
      </span>
      <button class="dismiss" aria-label={HUD_TEXT.dismissHint} onClick={() => closeHint(id)} />
    </p>
  );
}
