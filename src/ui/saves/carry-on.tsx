import type { JSX } from 'preact';
import type { SlotSummary } from '../../save/slots.ts';
import { CARRY_ON_TEXT as TEXT, PLAYTHROUGH_TEXT } from '../../text/saves-menu.ts';
import { Modal } from '../modal.tsx';

/** A game was asked for of which one is under way already. */
export interface CarryOnOffer {
  readonly about: string;
  readonly slot: SlotSummary;
  readonly carryOn: () => void;
  readonly startAgain: () => void;
}

export function CarryOn({ offer, onClose }: { offer: CarryOnOffer; onClose: () => void }): JSX.Element {
  const { where, party, played, time } = offer.slot;
  return (
    <Modal title={TEXT.title} class="carry-on" onClose={onClose}>
      <p>{offer.about}</p>
      <button class="primary" autofocus onClick={offer.carryOn}>
        {TEXT.carryOn}
        <small>
          {PLAYTHROUGH_TEXT.place(where, party)}. {PLAYTHROUGH_TEXT.played(played, time)}
        </small>
      </button>
      <button onClick={offer.startAgain}>
        {TEXT.newGame} <small>{TEXT.newGameAbout}</small>
      </button>
      <button class="faint" onClick={onClose}>
        {TEXT.back}
      </button>
    </Modal>
  );
}
