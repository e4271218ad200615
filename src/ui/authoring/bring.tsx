// Bringing a map to the page: by dropping it anywhere, or from the title screen.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DROP_TEXT as TEXT } from '../../text/authoring.ts';
import { Modal } from '../modal.tsx';
import { fileNameOf } from '../site-maps.ts';
import { droppedFiles, pickedFiles } from './dropped.ts';
import type { DropQuestion, Drops } from './drops.ts';
import type { Workshop } from './workshop.ts';

function Picker({ workshop, folder = false }: { workshop: Workshop; folder?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (input.current!.webkitdirectory = folder), [folder]);
  const take = (): void => {
    const files = pickedFiles(input.current!.files ?? []);
    // Otherwise the same file could not be picked twice running.
    input.current!.value = '';
    if (files.size > 0) void workshop.drops.take(files);
  };
  return (
    <>
      <button onClick={() => input.current!.click()}>{folder ? TEXT.chooseFolder : TEXT.chooseFiles}</button>
      <input ref={input} type="file" multiple hidden onChange={take} />
    </>
  );
}

function useDrops(workshop: Workshop): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const on = (name: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setOver(name === 'dragover');
          handle(event);
        },
        { signal: stop.signal },
      );
    on('dragover', ({ dataTransfer }) => (dataTransfer!.dropEffect = 'copy'));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => void workshop.drops.take(droppedFiles(dataTransfer!)));
    return () => stop.abort();
  }, [workshop]);
  return isOver;
}

function Question({ drops, question }: { drops: Drops; question: DropQuestion }): JSX.Element {
  const close = (): void => void (drops.question.value = undefined);
  return (
    <Modal title={'title' in question ? question.title : TEXT.whichMap} class="which-map" onClose={close}>
      {'title' in question ? (
        <p role="alert">{question.text}</p>
      ) : (
        question.choices.map(({ path, starts }) => (
          <button
            key={path}
            class={starts ? 'primary' : ''}
            onClick={() => void drops.choose(path, question.files, question.isZip)}
          >
            {path}
            {starts && <small>{TEXT.startsHere(starts)}</small>}
          </button>
        ))
      )}
      <button class="faint" onClick={close}>
        {TEXT.back}
      </button>
    </Modal>
  );
}

/** The way in under the title's More. */
export function BringPanel({ workshop }: { workshop: Workshop }): JSX.Element {
  const own = workshop.own.value;
  return (
    <section class="panel bring" aria-label={TEXT.panel}>
      <h3>{TEXT.heading}</h3>
      <p class="faint">{TEXT.how}</p>
      <div class="row">
        <Picker workshop={workshop} />
        <Picker workshop={workshop} folder />
      </div>
      {own && <button onClick={() => void workshop.play(own)}>{TEXT.backTo(fileNameOf(own.path))}</button>}
    </section>
  );
}

export function Bring({ workshop }: { workshop: Workshop }): JSX.Element {
  const isOver = useDrops(workshop);
  const question = workshop.drops.question.value;
  return (
    <>
      {question && <Question drops={workshop.drops} question={question} />}
      {(isOver || workshop.drops.pending.value > 0) && (
        <p class="drop-here">{isOver ? TEXT.dropHere : TEXT.reading}</p>
      )}
    </>
  );
}
