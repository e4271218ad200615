// The story's part of the HUD: its hint, its news, and the windows that it opens.
import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Command } from '../../adventure/commands.ts';
import { recordOf } from '../../content/content.ts';
import type { App } from '../app.ts';
import type { Battle } from '../battle.ts';
import { ContentContext, Icon } from '../icon.tsx';
import { settings } from '../settings.ts';
import { keyName } from '../../text/actions.ts';
import { Journal } from './journal.tsx';
import { PartySheet } from './sheet.tsx';
import { Shop } from './shop.tsx';
import { Conversation } from './talk.tsx';
import { HUD_TEXT } from '../../text/hud.ts';

/** `round` is 0 outside a fight. A hint goes after the round in which it appeared, or after a fight's first. */
export function Hint({ text, round }: { text: string; round: number }): JSX.Element | null {
  const [lastRound] = useState(Math.max(1, round));
  const [dismissed, setDismissed] = useState(false);
  const { keys } = settings.value;
  const { abilities } = useContext(ContentContext);
  const keyFor = (name: string): string => {
    const slot = recordOf(abilities, name)?.slot;
    const code = recordOf<string>(keys, slot === undefined ? name : `ability-${slot}`);
    return code === undefined ? name : keyName(code);
  };
  if (round > lastRound && !dismissed) setDismissed(true);
  if (dismissed) return null;
  return (
    <p class="panel hint" role="note">
      <span>
        {text
          .split(/\(key:\s*([\w-]+)\)/)
          .map((part, n) => (n % 2 === 0 ? part : <kbd key={n}>{keyFor(part)}</kbd>))}
      </span>
      <button aria-label={HUD_TEXT.dismissHint} onClick={() => setDismissed(true)}>
        {HUD_TEXT.dismissMark}
      </button>
    </p>
  );
}

export function Toasts({ battle }: { battle: Battle }): JSX.Element {
  return (
    <div class="toasts" aria-hidden="true">
      {battle.toasts.value.map(({ id, text, tone, icon }) => (
        <p key={id} class={`chip toast ${tone}-line`}>
          <Icon name={icon} /> {text}
        </p>
      ))}
    </div>
  );
}

export function StoryWindows({ app, battle }: { app: App; battle: Battle }): JSX.Element | null {
  const { session, commands } = battle.controls;
  const { adventure } = session;
  const send = (command: Command): void => commands.refuse(session.send(command));
  const close = (): void => void (app.dialog.value = undefined);
  if (app.dialog.value === 'journal') return <Journal journal={adventure.journal} onClose={close} />;
  if (app.dialog.value === 'sheet')
    return <PartySheet adventure={adventure} first={commands.selected} send={send} onClose={close} />;
  if (session.playback.busy || session.departed || app.dialog.value !== undefined) return null;
  const onMenu = (): void => void (app.dialog.value = 'menu');
  if (adventure.talk)
    return <Conversation talk={adventure.talk} units={adventure.speakers} send={send} onMenu={onMenu} />;
  return adventure.shop === undefined ? null : <Shop adventure={adventure} send={send} />;
}
