import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readAnySave } from '../../save/save-file.ts';
import { type Slot, faultOf } from '../../save/slots.ts';
import { dateWords, slotName } from '../../text/saves.ts';
import { download } from './download.ts';
import type { Saves } from './saves.ts';
import { SLOT_TEXT } from '../../text/saves-menu.ts';

/** Needs a second click to confirm. A double click does not count. */
export function DeleteButton({ label, onDelete }: { label: string; onDelete: () => void }): JSX.Element {
  const [sure, setSure] = useState(false);
  return (
    <button
      class={sure ? 'danger' : ''}
      onBlur={() => setSure(false)}
      onClick={({ detail }) => (sure ? detail < 2 && onDelete() : setSure(true))}
    >
      {sure ? SLOT_TEXT.confirmDelete : label}
    </button>
  );
}

export function SlotRow({ saves, slot }: { saves: Saves; slot: Slot }): JSX.Element {
  const fault = useMemo(() => faultOf(slot), [slot.id]);
  const hasCheckpoint = useMemo(() => !fault && 'checkpoint' in readAnySave(slot.text), [slot.id]);
  const name = slotName(slot);
  return (
    <li class="slot" aria-label={name}>
      <span>
        {name}
        <small class={fault ? 'warning' : ''}>{fault ?? `${slot.where}. ${dateWords(slot.time)}`}</small>
      </span>
      {hasCheckpoint && (
        <button onClick={() => saves.load(slot, 'checkpoint')}>{SLOT_TEXT.loadCheckpoint}</button>
      )}
      <button disabled={fault !== undefined} onClick={() => saves.load(slot)}>
        {SLOT_TEXT.load}
      </button>
      <button onClick={() => download(`${name}.save.json`, slot.text)}>{SLOT_TEXT.export}</button>
      <DeleteButton label={SLOT_TEXT.delete} onDelete={() => saves.remove([slot])} />
    </li>
  );
}
