import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Slot } from '../../save/shelf.ts';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import { type Saves, download, downloadReplay } from '../saves.ts';

/** What saving or loading last said. */
export function SaveMessage({ saves }: { saves: Saves }): JSX.Element | null {
  const message = saves.message.value;
  if (!message) return null;
  return (
    <p
      key={message.time}
      class={`panel save-message ${message.fault ? 'warning' : 'passing'}`}
      role={message.fault ? 'alert' : 'status'}
    >
      <span>{message.text}</span>
      {message.fault && <button onClick={() => (saves.message.value = undefined)}>Dismiss</button>}
    </p>
  );
}

/** The game's own slots are named for their maps, which the line below says better. */
function shownName(name: string): string {
  const [, kind, aside] =
    /^(Autosave|Before the last fight): .*?(?:, (earlier|unreadable) \w{4})?$/.exec(name) ?? [];
  return kind === undefined ? name : aside ? `${kind} (${aside})` : kind;
}

function SlotRow({ saves, slot }: { saves: Saves; slot: Slot }): JSX.Element {
  const [sure, setSure] = useState(false);
  const { name, text } = slot;
  return (
    <li class="slot" aria-label={name}>
      <span>
        {shownName(name)}
        {'save' in slot ? (
          <small>
            {slot.save.where}.{' '}
            {new Date(slot.save.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
          </small>
        ) : (
          <small class="warning">{slot.fault}</small>
        )}
      </span>
      <button disabled={'fault' in slot} onClick={() => saves.load(name)}>
        Load
      </button>
      <button onClick={() => download(`${name}.save.json`, text)}>Export</button>
      <button
        class={sure ? 'danger' : ''}
        onBlur={() => setSure(false)}
        onClick={({ detail }) => (sure ? detail < 2 && saves.remove(name) : setSure(true))}
      >
        {sure ? 'Really?' : 'Delete'}
      </button>
    </li>
  );
}

export function SavesMenu({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const { saves } = app;
  const slots = useMemo(() => saves.slots(), [saves.version.value]);
  const run = app.screen.value.name === 'battle' ? app.game?.run : undefined;
  const current = useMemo(() => run && saves.current(), [run]);
  const [name, setName] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    saves.save(name.trim());
    setName('');
  };
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) void saves.open(input.files[0]);
    input.value = '';
  };
  return (
    <Modal title={current ? 'Save and load' : 'Load'} class="saves" onClose={onClose}>
      {current && (
        <form class="slot" onSubmit={onSubmit}>
          <input
            aria-label="Name of the save"
            placeholder="Name this save"
            maxLength={40}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <button class="primary" disabled={!name.trim()}>
            {slots.some((slot) => slot.name === name.trim()) ? 'Replace' : 'Save'}
          </button>
        </form>
      )}
      <SaveMessage saves={saves} />
      <ul class="scroller">
        {slots.length === 0 && <li class="faint">No saves in this browser.</li>}
        {slots.map((slot) => (
          <SlotRow key={slot.name} saves={saves} slot={slot} />
        ))}
      </ul>
      <input ref={picker} type="file" hidden aria-label="A save or a replay" onChange={onPick} />
      <div class="row">
        <button onClick={() => picker.current?.click()}>Open a file</button>
        {current && <button onClick={() => download('long-odds.save.json', current)}>Export game</button>}
        {run && <button onClick={() => downloadReplay(run)}>Export replay</button>}
        <button onClick={onClose}>Close</button>
      </div>
    </Modal>
  );
}
