// All that the rest of the interface knows of online play, which is fetched only when it is used.
import type { JSX } from 'preact';
import { ONLINE_TAG } from '../../online/tag.ts';
import type { Session } from '../../game/session.ts';
import type { Unit } from '../../rules/state/unit.ts';
import type { Battle } from '../battle.ts';
import type { MarkedPlace } from '../hud/off-screen.tsx';
import type { Dialog } from '../screen.ts';

export interface RoomScreens {
  /** The lobby, or why the room has closed. */
  page(): JSX.Element;
  /** Goes at the top of the HUD's notes. */
  notes(battle: Battle): JSX.Element;
  /** Goes over the map. */
  labels(battle: Battle): JSX.Element;
  /** Stands in for "Your move", and the like. */
  status(session: Session): string | undefined;
  /** Goes on a hero's card. */
  owner(unit: Unit): JSX.Element;
  /** Pointed to while they are off the screen. */
  places(): MarkedPlace[];
  /** Backs out of choosing a place to ping. False when none was being chosen. */
  cancel(): boolean;
  /** These stand in for the end screen and the pause menu. */
  ending(battle: Battle): JSX.Element;
  menu(onOpen: (dialog: Dialog) => void, onClose: () => void): JSX.Element;
  leave(): void;
}

/** Whether the page comes from `long-odds serve`. */
export function hasRooms(): boolean {
  return document.querySelector(`meta[name="${ONLINE_TAG}"]`) !== null;
}
