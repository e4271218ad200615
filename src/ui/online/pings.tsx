// Places on the map that allies show each other.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MapPing, RoomClient } from '../../online/client/room-client.ts';
import { ROOM_TEXT as TEXT } from '../../text/online.ts';
import { playerName } from '../../text/sides.ts';
import type { Battle } from '../battle.ts';
import { watchGestures } from '../gestures.ts';
import type { MarkedPlace } from '../hud/off-screen.tsx';
import { Pin } from '../hud/pin.tsx';
import { Icon } from '../icon.tsx';
import type { RoomVisit } from './visit.ts';

interface Props {
  readonly visit: RoomVisit;
  readonly battle: Battle;
}

function senderName({ view }: RoomClient, { seat }: MapPing): string {
  return playerName(view?.seats.find(({ id }) => id === seat) ?? { id: seat, name: '' });
}

/** Lies over the map's own surface, so that the press gives no order. */
function PingSurface({ visit, battle }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const { camera } = battle.controls;
  useLayoutEffect(
    () =>
      watchGestures(surface.current!, camera, {
        hover() {},
        tap(at, { button }) {
          if (button === 0) visit.client.send({ type: 'ping', at: camera.toMap(at) });
          visit.pinging.value = false;
        },
      }),
    [visit, camera],
  );
  return <div ref={surface} class="surface ping-surface" />;
}

export function Pings({ visit, battle }: Props): JSX.Element {
  const { client } = visit;
  return (
    <>
      {visit.pinging.value && <PingSurface visit={visit} battle={battle} />}
      <div class="labels" data-frame={battle.frame.value % 2}>
        {client.pings.map((ping) => (
          <Pin key={ping} camera={battle.controls.camera} at={ping.at} class="ping">
            <bdi class="chip ap" role="img" aria-label={TEXT.pinged(senderName(client, ping))}>
              {senderName(client, ping)}
            </bdi>
          </Pin>
        ))}
      </div>
    </>
  );
}

/** Allies' pings, for a marker to point to while they are off the screen. */
export function pingedPlaces(client: RoomClient): MarkedPlace[] {
  return client.pings
    .filter(({ seat }) => seat !== client.view?.you)
    .map((ping) => ({
      key: `ping-${ping.seat}`,
      at: ping.at,
      label: TEXT.pinged(senderName(client, ping)),
      icon: 'flag',
      look: 'pinged',
    }));
}

export function PingButton({ visit: { pinging } }: Pick<Props, 'visit'>): JSX.Element {
  return (
    <>
      <button aria-pressed={pinging.value} onClick={() => (pinging.value = !pinging.value)}>
        <Icon name="flag" /> {TEXT.ping}
      </button>
      {pinging.value && <p class="chip prompt">{TEXT.pickPlace}</p>}
    </>
  );
}
