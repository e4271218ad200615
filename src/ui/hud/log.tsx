import type { JSX } from 'preact';
import type { Battle } from '../battle.ts';
import { HUD_TEXT } from '../../text/hud.ts';

export function Log({ battle }: { battle: Battle }): JSX.Element {
  const lines = battle.log.value;
  return (
    <div class="panel log" role="log" aria-label={HUD_TEXT.log}>
      <div>
        {lines.map(({ id, text, tone }) => (
          <p key={id} class={`${tone}-line`}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
