// The story's part of the HUD: its news, and the windows that it opens.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Command } from '../../adventure/commands.ts';
import type { Scene } from '../../game/scene.ts';
import type { Journey, JourneyRefusal } from '../../input/journey.ts';
import type { Battle } from '../battle.ts';
import { Icon } from '../icon.tsx';
import type { Dialog } from '../screen.ts';
import { settings } from '../settings.ts';
import { Journal } from './journal.tsx';
import { PartySheet } from './sheet.tsx';
import { Shop } from './shop.tsx';
import { Conversation, RecordedConversation } from './talk.tsx';

export function Toasts({ battle }: { battle: Battle }): JSX.Element {
  return (
    <div class="toasts fleeting" aria-hidden="true">
      {battle.toasts.value.map(({ id, text, tone, icon }) => (
        <p key={id} class={`chip toast ${tone}-line`}>
          <Icon name={icon} /> {text}
        </p>
      ))}
    </div>
  );
}

interface WindowsProps {
  readonly dialog: Signal<Dialog | undefined>;
  readonly battle: Battle;
  readonly journey: Journey;
}

export function StoryWindows({ dialog, battle, journey }: WindowsProps): JSX.Element | null {
  const { session, commands } = battle.controls;
  const { adventure } = session;
  const send = (command: Command): void => commands.refuse(session.send(command));
  const close = (): void => void (dialog.value = undefined);
  const walkTo = (place: string): JourneyRefusal | undefined => {
    const refusal = journey.start(battle.controls, place);
    if (!refusal) close();
    return refusal;
  };
  if (dialog.value === 'journal' || dialog.value === 'history')
    return (
      <Journal
        session={session}
        first={dialog.value === 'history' ? 'history' : 'quests'}
        onWalk={walkTo}
        onClose={close}
      />
    );
  if (dialog.value === 'sheet')
    return <PartySheet adventure={adventure} first={commands.selected} send={send} onClose={close} />;
  if (session.playback.busy || session.departed || dialog.value !== undefined) return null;
  const { scene, replayer } = session;
  if (replayer) return scene.talk ? <RecordedConversation scene={scene} next={replayer.upcoming} /> : null;
  if (scene.talk) return <Conversation scene={scene} send={send} open={(next) => (dialog.value = next)} />;
  return adventure.shop === undefined ? null : <Shop adventure={adventure} send={send} />;
}

/** The black of a scene that has faded out. */
export function Fade({ scene }: { scene: Scene }): JSX.Element {
  return <div class={`fade ${scene.faded ? 'out' : ''} ${settings.value.reducedMotion ? '' : 'gradual'}`} />;
}
