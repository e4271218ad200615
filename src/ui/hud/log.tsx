import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Battle } from '../battle.ts';

export function Log({ battle }: { battle: Battle }): JSX.Element {
  const lines = battle.log.value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [lines]);
  return (
    <div ref={list} class="panel log" role="log" aria-label="Combat log">
      {lines.map(({ id, text, tone }) => (
        <p key={id} class={`${tone}-line`}>
          {text}
        </p>
      ))}
    </div>
  );
}
