import { isHostile } from '../content/ability-traits.ts';
import type { Content } from '../content/content.ts';
import { RECOVERY, tempoOf, WIND_UP } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import type { Session } from '../game/session.ts';
import { cornersOf, squareAt } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { actorOf, type Knowledge, type KnownEvent } from '../rules/perception/knowledge.ts';
import type { GameEvent } from '../rules/state/events.ts';
import { fighters, targetsOf, unitNamed } from '../rules/state/state.ts';
import type { Camera } from './camera.ts';

/** The places that the camera should have in view when a map opens, the most wanted first. */
export function openingPlaces(known: Knowledge): Point[] {
  const targets = known.phase === 'combat' ? targetsOf(known, known.side) : [];
  const own = fighters(known, known.side).sort(
    (a, b) => Number(b.name === known.leader) - Number(a.name === known.leader),
  );
  return [...own, ...targets].map(({ at }) => at);
}

/** Milliseconds that an inset stays after the action is over. */
const INSET_LINGERS = 700;

/** In a fight, the unit of one of these is brought into view. */
const NOTICED: readonly GameEvent['type'][] = ['sighted', 'alerted', 'used'];

/** The places that stand for an area, its middle last. */
export function placesRound(at: Point, radius = 0): Point[] {
  return radius > 0 ? [...cornersOf(squareAt(at, radius * Math.SQRT1_2)), at] : [at];
}

/** Where an attack or a hostile ability lands. */
function placesStruck(content: Content, { event, state }: KnownEvent): Point[] | undefined {
  if (event.type === 'fired')
    return [unitNamed(state, event.impact.target ?? '')?.at ?? event.impact.flight.to];
  if (event.type !== 'used' && event.type !== 'burst') return undefined;
  const ability = content.abilities[event.ability]!;
  return isHostile(content, ability) ? placesRound(event.at, ability.radius) : undefined;
}

/** Keeps what happens in view. */
export class Follow {
  private readonly session: Session;
  private readonly camera: Camera;
  private idleFor = 0;

  constructor(session: Session, camera: Camera) {
    [this.session, this.camera] = [session, camera];
  }

  /** With `byMouse`, what the player strikes is under the pointer, and the map must not move from under it. */
  witness({ recorded }: Playing, byMouse: boolean): void {
    const [{ camera, session }, { event, state }] = [this, recorded];
    const from = actorOf(recorded)?.at;
    const isHurried = tempoOf(state).rate > 1;
    const struck = placesStruck(session.stage.content, recorded);
    const place =
      event.type === 'moved'
        ? event.route.at(-1)!
        : NOTICED.includes(event.type) && state.phase === 'combat'
          ? from
          : undefined;
    const isOwn = state.turn === state.side && session.playable;
    if (struck && isOwn && byMouse) camera.frame([], from, true);
    else if (struck) {
      const ends = [struck.at(-1)!, ...(from ? [from] : [])];
      // The camera does not swing about while several act at once.
      if (!ends.every((end) => camera.shows(end))) camera.frame(struck, from, isHurried || isOwn);
      else if (!ends.some((end) => camera.isInInset(end))) camera.keepClear([]);
    } else if (place && !isHurried) camera.show([place]);
    else if (
      place &&
      (session.playback.running.length === 0 || camera.isInInset(from!)) &&
      !camera.shows(place)
    )
      camera.frame([], place, true);
  }

  /** `cuts` allows a close-up. An inset stays while the player `isPointing` at what it shows. */
  update(ms: number, { cuts, isPointing }: { readonly cuts: boolean; readonly isPointing: boolean }): void {
    const { running, clock, busy } = this.session.playback;
    // The shot is seen to leave before the cut.
    const close = running.find(
      ({ closeUp, recorded, start }) =>
        closeUp && (recorded.event.type !== 'fired' || clock > start + WIND_UP + RECOVERY),
    );
    this.camera.closeUp(cuts ? close?.closeUp : undefined);
    this.idleFor = busy || isPointing || !this.camera.inset ? 0 : this.idleFor + ms;
    if (this.idleFor > INSET_LINGERS) this.camera.keepClear([]);
  }
}
