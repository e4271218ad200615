import type { JSX } from 'preact';
import type { Controls } from '../../input/controls.ts';
import { fighters } from '../../rules/state/state.ts';
import { HUD_TEXT } from '../../text/hud.ts';
import { keyLabel } from '../key-labels.ts';
import { settings } from '../settings.ts';
import { isSneaking } from '../../input/usables.ts';
import { SNEAKING_TEXT } from '../../text/sneaking.ts';

/** The large buttons beside the action bar, which move time on. */
export function TurnButtons({ controls }: { controls: Controls }): JSX.Element {
  const { session, commands } = controls;
  const { shown } = session;
  const { keys } = settings.value;
  const isPlanning = commands.plan.stage === 'planning';
  const spent = fighters(shown, shown.side).every(({ ap }) => ap < 2);
  return (
    <div class="turn-buttons">
      {session.replayer && (
        <button onClick={() => controls.press('skip')}>
          {HUD_TEXT.skipAhead} <kbd aria-hidden="true">{keyLabel(keys.skip)}</kbd>
        </button>
      )}
      {shown.phase === 'exploring' && session.playable && (isPlanning || isSneaking(session)) && (
        <button class={isPlanning ? 'primary' : ''} onClick={() => controls.press('end-turn')}>
          {isPlanning ? SNEAKING_TEXT.go : SNEAKING_TEXT.plan}{' '}
          <kbd aria-hidden="true">{keyLabel(keys['end-turn'])}</kbd>
        </button>
      )}
      {shown.phase === 'combat' && session.playable && (
        <button
          class={`end-turn ${spent ? 'primary' : ''}`}
          aria-label={HUD_TEXT.endTurn}
          disabled={!commands.canEndTurn}
          onClick={({ detail }) => detail < 2 && controls.press('end-turn')}
        >
          {HUD_TEXT.endTurn} <kbd aria-hidden="true">{keyLabel(keys['end-turn'])}</kbd>
        </button>
      )}
    </div>
  );
}
