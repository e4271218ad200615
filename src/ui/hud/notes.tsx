// What the HUD says at the top of the screen.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Session } from '../../game/session.ts';
import type { Controls } from '../../input/controls.ts';
import type { Journey } from '../../input/journey.ts';
import { abilityPrompt, HUD_TEXT } from '../../text/hud.ts';
import { refusalWords } from '../../text/refusals.ts';
import { turnWords } from '../../text/sides.ts';
import { SNEAKING_TEXT } from '../../text/sneaking.ts';
import { JOURNAL_TEXT, JOURNEY_REFUSALS, placeTitle } from '../../text/story.ts';
import { Hint } from '../adventure/hint.tsx';
import { Toasts } from '../adventure/story.tsx';
import type { Battle } from '../battle.ts';
import type { RoomScreens } from '../online/room-screens.ts';
import type { Saves } from '../saves/saves.ts';
import type { Dialog } from '../screen.ts';
import { Danger } from './danger.tsx';
import { Waiting } from './waiting.tsx';

export function Phase({ session, room }: { session: Session; room?: RoomScreens }): JSX.Element {
  const { shown, stage, replayer } = session;
  return (
    <p class={`panel phase ${shown.turn}-turn`} role="status">
      <strong>
        {shown.phase === 'exploring'
          ? (stage.level.features?.title ?? HUD_TEXT.exploring)
          : HUD_TEXT.round(shown.round)}
      </strong>
      {replayer && <span>{HUD_TEXT.replay}</span>}
      {shown.phase === 'combat' && !replayer && (
        <span>{room?.status(session) ?? turnWords(session, shown.turn).status}</span>
      )}
    </p>
  );
}

function promptOf({ pointing: { ability }, session }: Controls): string {
  if (ability === undefined) return HUD_TEXT.pickSpot;
  return abilityPrompt(ability, session.stage.content.abilities[ability]!.aim);
}

interface NotesProps {
  readonly battle: Battle;
  readonly saves: Pick<Saves, 'saver'>;
  readonly journey: Journey;
  readonly dialog: Signal<Dialog | undefined>;
}

export function Notes({ battle, saves, journey, dialog }: NotesProps): JSX.Element {
  const { controls } = battle;
  const { session, pointing } = controls;
  const { refused } = controls.commands;
  // The game may be ahead of the screen, and a hint waits for what leads up to it.
  const shownHint = useRef(session.adventure.hint);
  if (!session.playback.busy) shownHint.current = session.adventure.hint;
  const hint = shownHint.current;
  const banner = battle.banner.value;
  return (
    <>
      {session.waiting && <Waiting onResume={() => (session.held = false)} />}
      {hint !== undefined && !session.replayer && (
        <Hint key={hint} saves={saves} dialog={dialog} controls={controls} text={hint} />
      )}
      <Danger session={session} />
      <Toasts battle={battle} />
      {controls.commands.plan.stage === 'planning' && (
        <p class="chip prompt fleeting">{SNEAKING_TEXT.planning}</p>
      )}
      {pointing.tool !== 'auto' && <p class="chip prompt fleeting">{promptOf(controls)}</p>}
      {journey.goal !== undefined && (
        <p class="chip prompt fleeting">
          {JOURNAL_TEXT.walkingTo(placeTitle(session.scenario, journey.goal))}
        </p>
      )}
      <div class="fleeting" role="alert">
        {journey.stopped && !refused && (
          <p class="panel notice warning">{JOURNEY_REFUSALS[journey.stopped]}</p>
        )}
        {refused && (
          <p key={refused.at} class="panel notice warning">
            {refusalWords(refused.refusal)}
          </p>
        )}
      </div>
      {banner && (
        <p key={banner.id} class={`banner fleeting ${banner.tone}-ink`} aria-hidden="true">
          {banner.text}
        </p>
      )}
    </>
  );
}
