// Each projectile's own flight, to where the rules said that it ends.
import { LOB, WIND_UP, flightMs } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import type { Session } from '../game/session.ts';
import { type Point, type Point3, between3, distance } from '../geometry/point.ts';
import type { EventOf } from '../rules/events.ts';
import { unitNamed } from '../rules/state.ts';
import { BURST_HEIGHT } from '../shot/blast.ts';
import { EYE_HEIGHT } from '../world/measures.ts';
import { COLOUR } from './colours.ts';
import type { Effects } from './effects.ts';
import { chip } from './impacts.ts';
import type { Pen } from './pen.ts';
import { onScreen } from './scale.ts';

/** Metres from the shooter's middle to the muzzle, by weapon. */
const BARREL: Readonly<Record<string, number>> = { rifle: 0.62, pistol: 0.4, staff: 0.55, bow: 0.3 };
/** Metres of tracer, and of an arrow's arc for each metre flown. */
const TRACER = 2.6;
const ARC = 0.05;
const SMOKE_MS = 420;

export function angleOnScreen(from: Point, to: Point): number {
  const [a, b] = [onScreen(from), onScreen(to)];
  return Math.atan2(b.y - a.y, b.x - a.x);
}

/** Where a hit is now: it follows a victim who has walked on since it left. */
function endOf(session: Session, { flight, victim }: EventOf<'fired'>['impact'], stood?: Point): Point3 {
  const now = stood && session.poses.find(({ unit }) => unit.name === victim)?.at;
  return now
    ? { ...flight.to, x: flight.to.x + now.x - stood.x, y: flight.to.y + now.y - stood.y }
    : flight.to;
}

export function launch(
  effects: Effects,
  pen: Pen,
  session: Session,
  event: EventOf<'fired'>,
  { beat, start }: Playing,
): void {
  const { impact } = event;
  const { flight, weapon, victim } = impact;
  const exploring = beat.state.phase === 'exploring';
  const release = start + (exploring ? 0 : WIND_UP);
  const ms = flightMs(event, exploring);
  const { projectile } = session.stage.content.weapons[weapon];
  const angle = angleOnScreen(flight.from, flight.to);
  if (projectile === 'blow')
    return effects.flipbook('slash', 3, between3(flight.from, flight.to, 0.7), release - 60, 220, angle);

  const metres = Math.max(0.01, distance(flight.from, flight.to));
  const muzzle = Math.min(1, BARREL[weapon]! / metres);
  const stood = victim === undefined ? undefined : unitNamed(beat.state, victim)!.at;
  const place = (share: number): Point3 => {
    const point = between3(flight.from, endOf(session, impact, stood), muzzle + (1 - muzzle) * share);
    return projectile === 'arrow' ? { ...point, z: point.z + 4 * ARC * metres * share * (1 - share) } : point;
  };
  flight.piercings.forEach((at, n) =>
    chip(
      effects,
      impact.through[n]!.material,
      at,
      flight,
      release + (ms * distance(flight.from, at)) / metres,
    ),
  );

  if (projectile === 'bullet') {
    effects.flipbook('flash', 3, place(0), release, 130, angle);
    effects.run(release, ms + SMOKE_MS, (whole) => {
      const share = (whole * (ms + SMOKE_MS)) / ms;
      pen.line([place(0), place(Math.min(1, share))], { colour: COLOUR.white, alpha: 0.45 * (1 - whole) });
      if (share >= 1) return;
      pen.line([place(Math.max(0, share - TRACER / metres)), place(share)], {
        colour: COLOUR.amber,
        width: 2.4,
        alpha: 0.75,
      });
      pen.line([place(Math.max(0, share - TRACER / metres / 2)), place(share)], {
        colour: COLOUR.white,
        width: 1.4,
      });
    });
    return;
  }
  effects.sprite(projectile === 'arrow' ? 'arrow' : 'bolt0', release, ms, (image, share) => {
    const { x, y } = onScreen(place(share));
    if (projectile === 'bolt') image.setFrame(`bolt${Math.floor((share * ms) / 60) % 3}`);
    image.setPosition(x, y).setRotation(angleOnScreen(place(share - 0.02), place(share)));
    const trail = [0, 1, 2, 3].map((n) => place(Math.max(0, share - (n * 0.6) / metres)));
    pen.line(
      trail,
      projectile === 'bolt'
        ? { colour: COLOUR.magic, width: 2, alpha: 0.6 }
        : { colour: COLOUR.white, alpha: 0.35 },
    );
    pen.disc({ ...place(share), z: 0 }, 0.12, COLOUR.ink, 0.3, 0.5);
  });
}

export function lob(
  effects: Effects,
  { unit, at, radius }: EventOf<'blasted'>,
  { beat, start }: Playing,
): void {
  const from = { ...unitNamed(beat.state, unit)!.at, z: EYE_HEIGHT };
  const to = { ...at, z: BURST_HEIGHT };
  const ms = beat.state.phase === 'exploring' ? 0 : LOB;
  effects.sprite('bolt0', start + ms / 4, (3 * ms) / 4, (image, share) => {
    const point = between3(from, to, share);
    const { x, y } = onScreen({ ...point, z: point.z + 6 * share * (1 - share) });
    image.setPosition(x, y).setRotation(angleOnScreen(from, to)).setScale(1.5);
  });
  // The picture is 3 m across.
  effects.flipbook('blast', 6, at, start + ms, 480, 0, radius / 1.5);
  effects.burst('spark', 18, to, start + ms);
}
