import { isHostile } from '../content/ability-traits.ts';
import { RECOVERY, tempoOf, WIND_UP } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import type { Session } from '../game/session.ts';
import { cornersOf, squareAt } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { actorOf, type Knowledge } from '../rules/perception/knowledge.ts';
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

/** The places that stand for an area, its middle last. */
export function placesRound(at: Point, radius = 0): Point[] {
  return radius > 0 ? [...cornersOf(squareAt(at, radius * Math.SQRT1_2)), at] : [at];
}

/** Keeps what happens in view. */
export class Follow {
  private readonly session: Session;
  private readonly camera: Camera;
  private idleFor = 0;

  constructor(session: Session, camera: Camera) {
    [this.session, this.camera] = [session, camera];
  }

  witness({ recorded }: Playing): void {
    const [{ camera }, { event, state }] = [this, recorded];
    const from = actorOf(recorded)?.at;
    const { content } = this.session.stage;
    // In the other side's turn several may act at once, so the camera stays with whoever is attacked.
    const isSteady = tempoOf(state).rate > 1;
    const showBoth = (places: readonly Point[]): void => {
      if (![...places, ...(from ? [from] : [])].every((place) => camera.shows(place)))
        camera.frame(places, from, isSteady);
    };
    if (event.type === 'fired') {
      const { flight, target } = event.impact;
      showBoth([target === undefined ? flight.to : unitNamed(state, target)!.at]);
    } else if (event.type === 'used' && (!isSteady || isHostile(content, content.abilities[event.ability]!)))
      showBoth(placesRound(event.at, content.abilities[event.ability]!.radius));
    else if (
      event.type === 'moved' ||
      (state.phase === 'combat' && ['sighted', 'alerted', 'used'].includes(event.type))
    ) {
      const place = event.type === 'moved' ? event.route.at(-1)! : from;
      if (place && !isSteady) camera.show([place]);
      else if (place && this.session.playback.running.length === 0 && !camera.shows(place))
        camera.frame([], place, true);
    }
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
