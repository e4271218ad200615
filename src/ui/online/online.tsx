// The way into online play. The build names its files after this one, and the service worker leaves them out.
import { LOAD_ERROR_TEXT } from '../../text/load-errors.ts';
import { ONLINE_MODES } from '../../online/requests.ts';
import { ROOM_TEXT, waitingWords } from '../../text/online.ts';
import type { GameCanvas } from '../game-canvas.ts';
import type { Screens } from '../screens.ts';
import { RoomEnding } from './ending.tsx';
import { RoomPage } from './lobby.tsx';
import { RoomMenu } from './menu.tsx';
import { Pings, pingedPlaces } from './pings.tsx';
import { Owner, RoomNotes } from './players.tsx';
import type { RoomScreens } from './room-screens.ts';
import { RoomVisit } from './visit.ts';
import './online.css';

/** Joins the `room` that `query` names, or else makes one for its `online` and `map`. */
export function visitRoom(
  screens: Screens,
  canvas: GameCanvas,
  onCrash: (thrown: unknown) => void,
  query: URLSearchParams,
): RoomScreens {
  const given = query.get('online') || undefined;
  const mode = ONLINE_MODES.find((one) => one === given);
  if (given && !mode) throw new Error(LOAD_ERROR_TEXT.badOption('online', ONLINE_MODES, given));
  const id = query.get('room')?.trim();
  const visit = new RoomVisit(
    screens,
    canvas,
    onCrash,
    id ? { id } : { mode, map: query.get('map') ?? undefined },
  );
  const { client, pinging } = visit;
  return {
    page: () => <RoomPage visit={visit} />,
    notes: (battle) => <RoomNotes visit={visit} battle={battle} />,
    labels: (battle) => <Pings visit={visit} battle={battle} />,
    status: ({ shown }) => (client.connected ? waitingWords(client.view!, shown.turn) : ROOM_TEXT.offline),
    owner: (unit) => <Owner client={client} unit={unit} />,
    places: () => pingedPlaces(client),
    cancel() {
      const was = pinging.value;
      pinging.value = false;
      return was;
    },
    ending: (battle) => <RoomEnding visit={visit} session={battle.controls.session} />,
    menu: (onOpen, onClose) => <RoomMenu visit={visit} onOpen={onOpen} onClose={onClose} />,
    leave: () => visit.leave(),
  };
}
