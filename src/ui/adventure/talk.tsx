import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Choice } from '../../adventure/adventure.ts';
import type { Command } from '../../adventure/commands.ts';
import type { Scene } from '../../game/scene.ts';
import { capital, percent } from '../../text/numbers.ts';
import { TALK_TEXT } from '../../text/story.ts';
import { stepFocus } from '../focus.ts';
import type { Dialog } from '../screen.ts';
import { settings } from '../settings.ts';
import { SaidLine } from './said.tsx';

/** The line that is being read. It makes way for the staging. */
function Sayings({ scene: { page, step } }: { scene: Scene }): JSX.Element {
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => lines.current!.scrollTo({ top: 0 }), [page]);
  return (
    <div ref={lines} class="sayings" aria-live="polite" tabIndex={0}>
      {!step && page.map((said, n) => <SaidLine key={n} said={said} />)}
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
export function RecordedConversation({ scene, next }: { scene: Scene; next?: Command }): JSX.Element {
  const chosen = next?.type === 'choose' && scene.finished ? scene.talk?.choices[next.choice] : undefined;
  return (
    <div class="region story">
      <section class={`panel talk ${scene.step ? 'staging' : ''}`} aria-label={TALK_TEXT.title}>
        <Sayings scene={scene} />
        {chosen && (
          <p class="chosen">
            <small>{TALK_TEXT.chosen}</small> <Answer choice={chosen} />
          </p>
        )}
      </section>
    </div>
  );
}

interface ConversationProps {
  readonly scene: Scene;
  readonly send: (command: Command) => void;
  readonly open: (dialog: Dialog) => void;
}

export function Conversation({ scene, send, open }: ConversationProps): JSX.Element {
  const { talk, finished, step } = scene;
  const choices = finished ? talk!.choices : [];
  const panel = useRef<HTMLDialogElement>(null);
  // No answer has the focus at first, or Enter, pressed once too often, would give it.
  useLayoutEffect(
    () => panel.current!.querySelector<HTMLElement>(choices.length > 0 ? '.sayings' : '.onward')!.focus(),
    [talk, finished, choices.length],
  );
  const goOn = (): void => (scene.finished ? send({ type: 'close' }) : scene.next());
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const choice = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1;
      const isPress = event.key === 'Enter' || event.key === ' ';
      const isOnButton = event.target instanceof HTMLButtonElement;
      // A key that was already held when the conversation opened must not answer it.
      if (event.repeat && isPress) event.preventDefault();
      if (event.repeat) return;
      if (choice >= 0 && choice < choices.length) send({ type: 'choose', choice });
      else if (isPress && !isOnButton && choices.length === 0) goOn();
      else if (event.key === 'ArrowDown' && !isOnButton)
        panel.current!.querySelector<HTMLElement>('.answers button')?.focus();
      else if (event.code === settings.peek().keys.skip) scene.skip();
      else if (event.code === settings.peek().keys.journal) open('history');
      if (event.key !== 'Escape') return;
      // Or the browser would close the menu with the same key.
      event.preventDefault();
      open('menu');
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  // A double click may hurry the lines, but must not answer a question or close the last line.
  const onward = ({ detail }: MouseEvent): void => {
    if (!finished || detail < 2) goOn();
  };
  return (
    <>
      <div class="talk-veil" onMouseDown={(event) => event.preventDefault()} onClick={() => scene.next()} />
      <div class="region story">
        <dialog
          ref={panel}
          open
          class={`panel talk ${step ? 'staging' : ''}`}
          aria-label={TALK_TEXT.title}
          onKeyDown={stepFocus}
        >
          <Sayings scene={scene} />
          <div class="talk-tools">
            <button onClick={() => open('history')}>{TALK_TEXT.history}</button>
            {!finished && <button onClick={() => scene.skip()}>{TALK_TEXT.skip}</button>}
            {choices.length === 0 && (
              <button key="onward" class="onward primary" onClick={onward}>
                {finished ? TALK_TEXT.goOn : TALK_TEXT.next}
              </button>
            )}
          </div>
          {choices.length > 0 && (
            <div class="answers">
              {choices.map((choice, n) => (
                <button key={n} onClick={({ detail }) => detail < 2 && send({ type: 'choose', choice: n })}>
                  <kbd aria-hidden="true">{n + 1}</kbd> <Answer choice={choice} />
                </button>
              ))}
            </div>
          )}
        </dialog>
      </div>
    </>
  );
}
