import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SlotCheck, SlotSummary } from '../../save/slots.ts';
import { dateWords, faultWords, slotName } from '../../text/saves.ts';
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

export function SlotRow({ saves, slot }: { saves: Saves; slot: SlotSummary }): JSX.Element {
  const [{ fault, hasCheckpoint }, setCheck] = useState<SlotCheck>({});
  useEffect(
    () =>
      void saves.library
        .check(slot)
        .then(setCheck, (thrown: unknown) => setCheck({ fault: faultWords(thrown) })),
    [slot.id],
  );
  const name = slotName(slot);
  return (
    <li class="slot" aria-label={name}>
      <span>
        {name}
        <small class={fault ? 'warning' : ''}>{fault ?? `${slot.where}. ${dateWords(slot.time)}`}</small>
      </span>
      {hasCheckpoint && (
        <button onClick={() => saves.load(slot, { checkpoint: true })}>{SLOT_TEXT.loadCheckpoint}</button>
      )}
      <button disabled={fault !== undefined} onClick={() => saves.load(slot)}>
        {SLOT_TEXT.load}
      </button>
      <button onClick={() => saves.exportSlot(slot)}>{SLOT_TEXT.export}</button>
      <DeleteButton label={SLOT_TEXT.delete} onDelete={() => saves.remove([slot])} />
    </li>
  );
}
