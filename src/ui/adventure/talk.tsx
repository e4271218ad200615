import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { type Choice, type Saying, type Talk, isSameName } from '../../adventure/adventure.ts';
import type { Command } from '../../adventure/commands.ts';
import type { KnownAdventure } from '../../adventure/known-adventure.ts';
import { isStagingStep } from '../../adventure/story/steps.ts';
import { ContentContext, Portrait } from '../icon.tsx';
import { stepFocus } from '../focus.ts';
import { newsLine } from '../../text/news.ts';
import { capital, percent } from '../../text/numbers.ts';
import { TALK_TEXT } from '../../text/story.ts';

function Said({ saying, units }: { saying: Saying; units: KnownAdventure['cast'] }): JSX.Element | null {
  const content = useContext(ContentContext);
  if (isStagingStep(saying)) return null;
  if (saying.type !== 'line') {
    const { text, tone } = newsLine(content, saying);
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

interface TalkProps {
  readonly talk: Talk;
  readonly units: KnownAdventure['cast'];
}

function Sayings({ talk, units }: TalkProps): JSX.Element {
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => lines.current!.scrollTo({ top: 0 }), [talk]);
  return (
    <div ref={lines} class="sayings" aria-live="polite" tabIndex={0}>
      {talk.sayings.map((saying, n) => (
        <Said key={n} saying={saying} units={units} />
      ))}
    </div>
  );
}

function Answer({ choice: { text, check } }: { choice: Choice }): JSX.Element {
  return (
    <span>
      {text}{' '}
      {check && (
        <span class="ap">
          {capital(check.skill)} ({check.by}): {percent(check.chance)}
        </span>
      )}
    </span>
  );
}

/** In a replay there is nothing to press. `next` is the command that was given. */
export function RecordedConversation({ talk, units, next }: TalkProps & { next?: Command }): JSX.Element {
  const chosen = next?.type === 'choose' ? talk.choices[next.choice] : undefined;
  return (
    <div class="region story">
      <section class="panel talk" aria-label={TALK_TEXT.title}>
        <Sayings talk={talk} units={units} />
        {chosen && (
          <p class="chosen">
            <small>{TALK_TEXT.chosen}</small> <Answer choice={chosen} />
          </p>
        )}
      </section>
    </div>
  );
}

export function Conversation({
  talk,
  units,
  send,
  onMenu,
}: TalkProps & {
  send: (command: Command) => void;
  onMenu: () => void;
}): JSX.Element {
  const { choices } = talk;
  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => answers.current!.querySelector('button')!.focus(), [talk]);
  const answer = (choice: number): void =>
    send(choices.length > 0 ? { type: 'choose', choice } : { type: 'close' });
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const choice = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1;
      // A key that was already held when the conversation opened must not answer it.
      if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
      if (event.repeat) return;
      if (choice >= 0 && choice < Math.max(1, choices.length)) answer(choice);
      if (event.key !== 'Escape') return;
      // Or the browser would close the menu with the same key.
      event.preventDefault();
      onMenu();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  // A double click must not answer the next question too.
  const click =
    (choice: number) =>
    ({ detail }: MouseEvent) =>
      detail < 2 && answer(choice);
  return (
    <>
      <div class="talk-veil" onMouseDown={(event) => event.preventDefault()} />
      <div class="region story">
        <dialog open class="panel talk" aria-label={TALK_TEXT.title} onKeyDown={stepFocus}>
          <Sayings talk={talk} units={units} />
          <div ref={answers} class="answers">
            {choices.map((choice, n) => (
              <button key={n} autofocus={n === 0} onClick={click(n)}>
                <kbd aria-hidden="true">{n + 1}</kbd> <Answer choice={choice} />
              </button>
            ))}
            {choices.length === 0 && (
              <button autofocus onClick={click(0)}>
                <kbd aria-hidden="true">1</kbd> {TALK_TEXT.goOn}
              </button>
            )}
          </div>
        </dialog>
      </div>
    </>
  );
}
