import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Playthrough } from '../../save/slots.ts';
import type { Saves } from './saves.ts';
import { DeleteButton, SlotRow } from './slot-row.tsx';
import { playthroughName } from '../../text/saves.ts';
import { PLAYTHROUGH_TEXT } from '../../text/saves-menu.ts';

interface Props {
  readonly saves: Saves;
  readonly playthrough: Playthrough;
  readonly adventure: string;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

function Slots({ saves, playthrough: { slots } }: Pick<Props, 'saves' | 'playthrough'>): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const earlier = slots.filter(({ kind }) => kind === 'auto').slice(1);
  return (
    <ul>
      {slots
        .filter((slot) => showsAll || !earlier.includes(slot))
        .map((slot) => (
          <SlotRow key={slot.id} saves={saves} slot={slot} />
        ))}
      {earlier.length > 0 && (
        <li class="slot">
          <small>{PLAYTHROUGH_TEXT.earlier(earlier.length)}</small>
          <button onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? PLAYTHROUGH_TEXT.hideEarlier : PLAYTHROUGH_TEXT.showEarlier}
          </button>
          <DeleteButton label={PLAYTHROUGH_TEXT.deleteEarlier} onDelete={() => saves.remove(earlier)} />
        </li>
      )}
    </ul>
  );
}

function Tools({
  saves,
  playthrough,
  name,
}: Pick<Props, 'saves' | 'playthrough'> & { name: string }): JSX.Element {
  const [typed, setTyped] = useState(name);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    saves.rename(playthrough, typed.trim());
  };
  return (
    <div class="slot">
      <form class="slot" onSubmit={onSubmit}>
        <input
          aria-label={PLAYTHROUGH_TEXT.name}
          maxLength={40}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button disabled={['', name].includes(typed.trim())}>{PLAYTHROUGH_TEXT.rename}</button>
      </form>
      <button onClick={() => saves.exportPlaythrough(playthrough, name)}>{PLAYTHROUGH_TEXT.exportAll}</button>
      <DeleteButton label={PLAYTHROUGH_TEXT.deleteAll} onDelete={() => saves.remove(playthrough.slots)} />
    </div>
  );
}

export function PlaythroughCard({ saves, playthrough, adventure, isOpen, onToggle }: Props): JSX.Element {
  const { id, slots } = playthrough;
  const name = playthroughName(playthrough, adventure);
  const { where, party, played, time, finished } = slots[0]!;
  const [picture, setPicture] = useState<string>();
  useEffect(() => void saves.library.database.picture(id).then(setPicture, () => undefined), [id, time]);
  return (
    <li class="playthrough" aria-label={name}>
      <button aria-expanded={isOpen} onClick={onToggle}>
        {picture ? <img src={picture} alt="" /> : <span class="no-picture" />}
        <span>
          <b>{name}</b> {playthrough.name !== undefined && <span class="faint">{adventure} </span>}
          {finished && <span class="good">{PLAYTHROUGH_TEXT.finished}</span>}
          {where && (
            <>
              <small>{PLAYTHROUGH_TEXT.place(where, party)}</small>
              <small>{PLAYTHROUGH_TEXT.played(played, time)}</small>
            </>
          )}
        </span>
        <small>{PLAYTHROUGH_TEXT.saves(slots.length)}</small>
      </button>
      {isOpen && <Slots saves={saves} playthrough={playthrough} />}
      {isOpen && <Tools saves={saves} playthrough={playthrough} name={name} />}
    </li>
  );
}
