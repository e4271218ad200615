import type { ListedMap } from '../messages.ts';
import { MOST_PLAYERS, type RoomRequest, type RoomSettings } from '../requests.ts';
import type { Seating } from './seating.ts';
import type { Seat } from './seats.ts';

type LobbyRequest = Extract<RoomRequest, { type: 'ready' | 'squad' | 'settings' }>;

/** What the players choose between fights: the host's settings, their squads, and whether they are ready. */
export class Lobby {
  settings: RoomSettings;
  private readonly seating: Seating;
  private readonly maps: readonly ListedMap[];

  constructor(settings: RoomSettings, seating: Seating, maps: readonly ListedMap[]) {
    [this.settings, this.seating, this.maps] = [settings, seating, maps];
  }

  receive(seat: Seat, request: LobbyRequest): void {
    if (request.type === 'ready') seat.ready = request.ready;
    else if (request.type === 'squad') seat.squad = seat.squad.with(request.place, request.kind);
    else if (seat === this.seating.seats[0]) this.configure({ ...this.settings, ...request.changes });
  }

  private configure(settings: RoomSettings): void {
    const isOffered = [this.settings.map, ...this.maps.map(({ name }) => name)].includes(settings.map);
    if (!isOffered || this.seating.seats.length > MOST_PLAYERS[settings.mode]) return;
    this.settings = settings;
    this.seating.unready();
  }
}
