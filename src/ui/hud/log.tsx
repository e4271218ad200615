import type { JSX } from 'preact';
import type { Battle } from '../battle.ts';

export function Log({ battle }: { battle: Battle }): JSX.Element {
  const lines = battle.log.value;
  return (
    <div class="panel log" role="log" aria-label="Combat log">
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
