// Bringing a map to the page: by dropping it anywhere, or from the title screen.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Modal } from '../modal.tsx';
import './authoring.css';
import { droppedFiles, pickedFiles } from './dropped.ts';
import type { Workshop } from './workshop.ts';

function Picker({ workshop, folder = false }: { workshop: Workshop; folder?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (input.current!.webkitdirectory = folder), [folder]);
  const take = (): void => {
    const files = pickedFiles(input.current!.files ?? []);
    // Otherwise the same file could not be picked twice running.
    input.current!.value = '';
    if (files.size > 0) void workshop.take(files);
  };
  return (
    <>
      <button onClick={() => input.current!.click()}>{folder ? 'Choose folder' : 'Choose files'}</button>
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
    on('drop', ({ dataTransfer }) => void workshop.take(droppedFiles(dataTransfer!)));
    return () => stop.abort();
  }, [workshop]);
  return isOver;
}

export function Bring({ workshop, onTitle }: { workshop: Workshop; onTitle: boolean }): JSX.Element {
  const isOver = useDrops(workshop);
  const [own, question] = [workshop.own.value, workshop.question.value];
  const close = (): void => void (workshop.question.value = undefined);
  return (
    <>
      {onTitle && (
        <section class="panel bring" aria-label="Your own map">
          <h3>Play your own map</h3>
          <p class="faint">Drop a Tiled map with its files, a folder or a zip anywhere.</p>
          <div class="row">
            <Picker workshop={workshop} />
            <Picker workshop={workshop} folder />
          </div>
          {own && <button onClick={() => workshop.play(own)}>Back to {own.path.split('/').at(-1)}</button>}
        </section>
      )}
      {question && (
        <Modal
          title={question.fault ? 'That cannot be played' : 'Which map?'}
          class="which-map"
          onClose={close}
        >
          {question.fault && <p role="alert">{question.fault}</p>}
          {question.maps.map((source) => (
            <button key={source.path} onClick={() => workshop.play(source)}>
              {source.path}
            </button>
          ))}
          <button class="faint" onClick={close}>
            Back
          </button>
        </Modal>
      )}
      {isOver && <p class="drop-here">Drop a map, a folder, a zip or a save</p>}
    </>
  );
}
