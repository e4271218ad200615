// Each projectile's own flight, to where the rules said that it ends.
import { releaseOf } from '../display/timing.ts';
import { flightMs } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import type { Session } from '../game/session.ts';
import { between3, distance, type Point, type Point3 } from '../geometry/point.ts';
import type { EventOf } from '../rules/state/events.ts';
import { unitNamed } from '../rules/state/state.ts';
import { COLOUR } from './colours.ts';
import type { Effects } from './effects.ts';
import { GRIPS, WEAPON_DROP } from './grip.ts';
import { pierce } from './impacts.ts';
import { hiddenNear, visibleParts } from './occlusion.ts';
import type { Pen } from './pen.ts';
import { piercingsOf } from './piercings.ts';
import { angleOnScreen, onScreen } from './scale.ts';

/** Metres of tracer, and of an arrow's arc for each metre flown. */
const TRACER = 2.6;
const ARC = 0.05;
const SMOKE_MS = 420;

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
  playing: Playing,
): void {
  const { recorded } = playing;
  const { impact } = event;
  const { flight, weapon, victim } = impact;
  const exploring = recorded.state.phase === 'exploring';
  const release = releaseOf(playing);
  const ms = flightMs(event, exploring);
  const { content } = session.stage;
  const { projectile, look } = content.weapons[weapon]!;
  const angle = angleOnScreen(flight.from, flight.to);
  if (projectile === 'blow')
    return effects.flipbook('slash', 3, between3(flight.from, flight.to, 0.7), release - 60, 220, angle);

  const metres = Math.max(0.01, distance(flight.from, flight.to));
  const muzzle = Math.min(1, GRIPS[look.grip].barrel / metres);
  const stood = victim === undefined ? undefined : unitNamed(recorded.state, victim)!.at;
  const place = (share: number): Point3 => {
    const point = between3(flight.from, endOf(session, impact, stood), muzzle + (1 - muzzle) * share);
    const arc = projectile === 'arrow' ? 4 * ARC * metres * share : 0;
    return { ...point, z: point.z + (arc - WEAPON_DROP) * (1 - share) };
  };
  const world = session.stage.world(recorded.state);
  const shown = (start: number, end: number): Point3[][] =>
    visibleParts(world, place(Math.max(0, start)), place(Math.min(1, end)));
  for (const { material, at, time } of piercingsOf(content, event, playing))
    pierce(effects, material, at, flight, time);

  if (projectile === 'bullet') {
    effects.flipbook('flash', 3, place(0), release, 130, angle);
    effects.flash(flight.from, 6, COLOUR.flame, release, 220);
    effects.run(release, ms + SMOKE_MS, (whole) => {
      const share = (whole * (ms + SMOKE_MS)) / ms;
      pen.lines(shown(0, share), { colour: COLOUR.white, alpha: 0.45 * (1 - whole) });
      if (share >= 1) return;
      pen.lines(shown(share - TRACER / metres, share), {
        colour: COLOUR.amber,
        width: 2.4,
        alpha: 0.75,
      });
      pen.lines(shown(share - TRACER / metres / 2, share), {
        colour: COLOUR.white,
        width: 1.4,
      });
    });
    return;
  }
  if (projectile === 'bolt') effects.carry(place, 2.6, COLOUR.magic, release, ms);
  const isHidden = hiddenNear(world, flight.from, flight.to);
  effects.sprite(projectile === 'arrow' ? 'arrow' : 'bolt0', release, ms, (image, share) => {
    const { x, y } = onScreen(place(share));
    if (projectile === 'bolt') image.setFrame(`bolt${Math.floor((share * ms) / 60) % 3}`);
    image.setPosition(x, y).setRotation(angleOnScreen(place(share - 0.02), place(share)));
    image.setAlpha(isHidden(place(share)) ? 0 : 1);
    const trail = [0, 1, 2].flatMap((n) =>
      shown(share - ((n + 1) * 0.6) / metres, Math.max(0, share - (n * 0.6) / metres)),
    );
    pen.lines(
      trail,
      projectile === 'bolt'
        ? { colour: COLOUR.magic, width: 2, alpha: 0.6 }
        : { colour: COLOUR.white, alpha: 0.35 },
    );
    pen.disc({ ...place(share), z: 0 }, 0.12, COLOUR.ink, 0.3, 0.5);
  });
}
