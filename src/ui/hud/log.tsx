import type { JSX } from 'preact';
import type { Battle } from '../battle.ts';
import { MenuPage } from '../modal.tsx';
import { HUD_TEXT } from '../../text/hud.ts';

function Lines({ battle }: { battle: Battle }): JSX.Element {
  return (
    <div>
      {battle.log.value.map(({ id, text, tone }) => (
        <p key={id} class={`${tone}-line`}>
          {text}
        </p>
      ))}
    </div>
  );
}

export function Log({ battle }: { battle: Battle }): JSX.Element {
  return (
    <div class="panel log log-lines" role="log" aria-label={HUD_TEXT.log}>
      <Lines battle={battle} />
    </div>
  );
}

/** For a screen too small to keep the log on. */
export function LogPage({ battle, onClose }: { battle: Battle; onClose: () => void }): JSX.Element {
  return (
    <MenuPage title={HUD_TEXT.log} onClose={onClose}>
      <div class="scroller log-lines" tabIndex={0}>
        <Lines battle={battle} />
      </div>
    </MenuPage>
  );
}
