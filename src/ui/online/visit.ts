import { effect, signal, untracked } from '@preact/signals';
import { Client } from 'colyseus.js';
import type { Scenario } from '../../adventure/scenario.ts';
import type { MapArt } from '../../display/display.ts';
import { Game } from '../../game/game.ts';
import { LocalSession } from '../../game/local-session.ts';
import { Replayer } from '../../game/replayer.ts';
import type { Session } from '../../game/session.ts';
import { openingPlaces } from '../../input/follow.ts';
import type { ReceivedFight } from '../../online/client/received-fight.ts';
import { RoomClient, type RoomEntry } from '../../online/client/room-client.ts';
import { RoomSession } from '../../online/client/room-session.ts';
import { loadFightMap, scenarioWith } from '../../online/fight-setup.ts';
import type { FinalReason } from '../../online/messages.ts';
import { playerName } from '../../text/sides.ts';
import type { Clip } from '../../save/replay.ts';
import { Battle } from '../battle.ts';
import type { GameCanvas } from '../game-canvas.ts';
import type { Screens } from '../screens.ts';
import { siteIndex, siteMapFiles } from '../site-maps.ts';
import { forgetRoom, keepRoom, keptName, keptRoom, playerToken } from './kept-rooms.ts';

interface LoadedFight {
  readonly fight: ReceivedFight;
  readonly scenario: Scenario;
  readonly art: MapArt;
  readonly session: RoomSession;
}

/** Closings that leave no seat to come back to. */
const SEATLESS: readonly FinalReason[] = ['noSuchRoom', 'full', 'begun'];

/** Puts the room in the page's address, so that a reload comes back to it, or takes it out. */
function showInAddress(id: string | undefined): void {
  const address = new URL(location.href);
  for (const key of ['online', 'map', 'room']) address.searchParams.delete(key);
  if (id) address.searchParams.set('room', id);
  history.replaceState(history.state, '', address);
}

/** A stay in a room: which of its lobby, its fight and that fight's replay is on the screen. */
export class RoomVisit {
  readonly client: RoomClient;
  /** The next press on the map is a ping. */
  readonly pinging = signal(false);
  loaded: LoadedFight | undefined;
  private readonly screens: Screens;
  private readonly canvas: GameCanvas;
  private readonly stops: (() => void)[];

  constructor(
    screens: Screens,
    canvas: GameCanvas,
    onCrash: (thrown: unknown) => void,
    entry: Pick<RoomEntry, 'id' | 'mode' | 'map'>,
  ) {
    const server = new Client(new URL('.', location.href).href);
    const client = new RoomClient(server, {
      ...entry,
      notes: entry.id ? keptRoom(entry.id)?.notes : undefined,
      token: playerToken(),
      name: keptName(),
    });
    [this.screens, this.canvas, this.client] = [screens, canvas, client];
    client.onMessage = this.keep;
    addEventListener('pagehide', this.keep);
    this.stops = [
      () => removeEventListener('pagehide', this.keep),
      effect(() => showInAddress(client.id)),
      effect(() => {
        const { closed, id } = client;
        // A fight that vanishes under its player may be back once the server has its store again.
        if (closed && id && SEATLESS.includes(closed) && !client.view?.fighting) forgetRoom(id);
        if (closed) untracked(() => this.showLobby());
      }),
      effect(() => {
        const { fight } = client;
        if (fight) untracked(() => this.load(fight)).catch(onCrash);
        // The seat was given up while the page was cut off, and it has another.
        else if (this.loaded) untracked(() => this.showLobby());
      }),
    ];
    void client.connect();
  }

  get invitation(): string {
    return new URL(`?room=${this.client.id}`, location.href).href;
  }

  get showsReplay(): boolean {
    const screen = this.screens.current.value;
    return screen.name === 'battle' && screen.battle.controls.session.replayer !== undefined;
  }

  /** Going to the title leaves the room. */
  showTitle(): void {
    this.screens.show({ name: 'title' });
  }

  showLobby(): void {
    this.screens.show({ name: 'room' });
  }

  /** The fight as it stands, or as it ended. */
  showFight(): void {
    this.show(this.loaded!.session);
  }

  /** The whole fight, unless a clip of it is given. */
  showReplay(clip?: Clip): void {
    const { fight, scenario, session } = this.loaded!;
    const replay = { ...fight.end!.replay!, ...clip };
    // Nobody thinks in a replay.
    const think = (): Promise<never> => Promise.reject(new Error());
    const game = new Game(scenario, replay.map, replay.origin);
    const watched = new LocalSession(game, think, new Replayer(replay), { watch: session.viewer.side });
    const [[party], [enemy]] = [fight.players.party, fight.players.enemy];
    if (party && enemy) watched.sideNames = { party: playerName(party), enemy: playerName(enemy) };
    this.show(watched);
  }

  leave(): void {
    for (const stop of this.stops) stop();
    const { id, view, closed } = this.client;
    this.keep();
    if (view && !view.fighting && !closed) forgetRoom(id!);
    this.client.leave();
    showInAddress(undefined);
  }

  private readonly keep = (): void => {
    const { id, view, fight, closed } = this.client;
    if (!view || closed) return;
    if (this.loaded) this.loaded.fight.notes.explored = this.loaded.session.explored.runs();
    const others = view.seats
      .filter((seat) => seat.id !== view.you)
      .map((seat) => ({ id: seat.id, name: seat.name }));
    keepRoom({ id: id!, time: Date.now(), fighting: view.fighting, others, notes: fight?.notes });
  };

  private async load(fight: ReceivedFight): Promise<void> {
    const { screens, canvas, client } = this;
    screens.show({ name: 'loading', share: 0 });
    const files = siteMapFiles(await siteIndex());
    const [map, display] = await Promise.all([loadFightMap(fight.setup, 'maps', files), canvas.open()]);
    const scenario = scenarioWith(map.scenario, fight.setup);
    const shown = { ...map.maps.get(scenario.first)!, level: scenario.levels.get(scenario.first)! };
    const art = await display.load(shown, files.read, (share) => screens.showProgress(0.7 + 0.3 * share));
    if (client.closed || client.fight !== fight) return;
    this.loaded = { fight, scenario, art, session: new RoomSession(scenario, client, fight) };
    this.showFight();
  }

  private show(session: Session): void {
    const { screens, canvas } = this;
    canvas.measure();
    canvas.camera.open(session.stage.level.bounds, openingPlaces(session.shown));
    screens.show({ name: 'loading', share: 1 });
    screens.show({ name: 'battle', battle: new Battle(session, canvas.camera, this.loaded!.art) });
  }
}
