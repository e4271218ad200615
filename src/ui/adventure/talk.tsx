import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Saying, type Talk, isSameName } from '../../adventure/adventure.ts';
import type { Deed } from '../../adventure/deeds.ts';
import type { KnownAdventure } from '../../adventure/known-adventure.ts';
import { Portrait } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import { newsLine } from '../words/news.ts';
import { capital, percent } from '../words/percent.ts';

function Said({ saying, units }: { saying: Saying; units: KnownAdventure['speakers'] }): JSX.Element {
  if (saying.type !== 'line') {
    const { text, tone } = newsLine(saying);
    return <p class={`aside ${tone}-line`}>{text}</p>;
  }
  const { speaker, text } = saying;
  const unit = speaker === undefined ? undefined : units.find(({ name }) => isSameName(name, speaker));
  if (speaker === undefined) return <p class="aside narration">{text}</p>;
  return (
    <p class="speech">
      {unit ? <Portrait unit={unit} /> : <span />}
      <span>
        <b class={unit?.side === 'party' ? 'party-ink' : 'enemy-ink'}>{speaker}: </b>
        {text}
      </span>
    </p>
  );
}

export function Conversation({
  talk,
  units,
  send,
}: {
  talk: Talk;
  units: KnownAdventure['speakers'];
  send: (deed: Deed) => void;
}): JSX.Element {
  const { sayings, choices } = talk;
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    page.current?.querySelector('.sayings')?.scrollTo({ top: 0 });
    page.current?.querySelector('button')?.focus();
  }, [talk]);
  const answer = (choice: number): void =>
    send(choices.length > 0 ? { type: 'choose', choice } : { type: 'close' });
  const onKeyDown = ({ code, repeat }: KeyboardEvent): void => {
    const choice = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1;
    if (!repeat && choice >= 0 && choice < Math.max(1, choices.length)) answer(choice);
  };
  // A double click must not answer the next question too.
  const click =
    (choice: number) =>
    ({ detail }: MouseEvent) =>
      detail < 2 && answer(choice);
  return (
    <Modal
      title="Conversation"
      class="talk"
      onKeyDown={onKeyDown}
      onEscape={choices.length > 0 ? undefined : () => answer(0)}
    >
      <div ref={page} class="talk-page">
        <div class="sayings" aria-live="polite" tabIndex={0}>
          {sayings.map((saying, n) => (
            <Said key={n} saying={saying} units={units} />
          ))}
        </div>
        <div class="answers">
          {choices.map(({ text, check }, n) => (
            <button key={n} autofocus={n === 0} onClick={click(n)}>
              <kbd aria-hidden="true">{n + 1}</kbd> {text}{' '}
              {check && (
                <span class="ap">
                  {capital(check.skill)} ({check.by}): {percent(check.chance)}
                </span>
              )}
            </button>
          ))}
          {choices.length === 0 && (
            <button autofocus onClick={click(0)}>
              <kbd aria-hidden="true">1</kbd> Continue
            </button>
          )}
        </div>
      </div>
    </Modal>
  );
}
