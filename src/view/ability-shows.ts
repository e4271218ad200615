// What is seen when an ability is used: something flies, and something bursts.
import type { Content } from '../content/content.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { burstOf, releaseOf } from '../display/timing.ts';
import type { Playing } from '../game/playback.ts';
import { heading } from '../geometry/exact.ts';
import { between, between3, direction, moved, type Point, type Point3 } from '../geometry/point.ts';
import { actorOf } from '../rules/perception/knowledge.ts';
import type { EventOf } from '../rules/state/events.ts';
import { BURST_HEIGHT } from '../shot/blast.ts';
import { EYE_HEIGHT } from '../world/measures.ts';
import type { World } from '../world/world.ts';
import { abilityArea } from './areas.ts';
import { COLOUR, colourOf } from './colours.ts';
import type { Effects } from './effects.ts';
import { textureOf } from './pack-images.ts';
import type { Pen } from './pen.ts';
import { angleOnScreen, onScreen } from './scale.ts';

/** Metres: the top of a lob, and the radius of the explosion's picture. */
const LOB_HEIGHT = 2.2;
const EXPLOSION_RADIUS = 2.5;
const RING_MS = 520;

/** Arrows in a volley, and metres round its aim at which they come down. */
const VOLLEY = { arrows: 5, metres: 0.9 } as const;
/** The flights that are a picture turning end over end. */
const TUMBLING = ['dynamite', 'bottle', 'pot'];

function fly(
  effects: Effects,
  pen: Pen,
  content: Content,
  { look }: Ability,
  at: Point,
  playing: Playing,
): void {
  const { flight } = look;
  const user = actorOf(playing.recorded);
  // From someone out of sight it falls straight down, and so points at nobody.
  const from = user ? { ...user.at, z: EYE_HEIGHT } : { ...at, z: 8 };
  const [release, ms] = [releaseOf(playing), burstOf(playing) - releaseOf(playing)];
  const place = (share: number): Point3 => {
    const point = between3(from, { ...at, z: BURST_HEIGHT }, share);
    return { ...point, z: point.z + (flight === 'bolt' ? 0 : 4 * LOB_HEIGHT * share * (1 - share)) };
  };
  const glows = flight === 'bolt' || flight === 'fireball';
  const texture = textureOf(content, look.image);
  if (glows) effects.carry(place, 3, flight === 'bolt' ? COLOUR.magic : COLOUR.flame, release, ms);
  effects.sprite('bolt0', release, ms, (image, share) => {
    const { x, y } = onScreen(place(share));
    const angle = angleOnScreen(place(share - 0.02), place(share));
    pen.disc({ ...place(share), z: 0 }, 0.2, COLOUR.ink, 0.3, 0.5);
    image.setPosition(x, y);
    if (glows) image.setFrame(`${flight}${Math.floor(share * 9) % 3}`).setRotation(angle);
    else if (flight === 'arrows') image.setFrame('arrow').setRotation(angle);
    else if (TUMBLING.includes(flight)) image.setFrame(`thrown-${flight}`).setRotation(share * 9);
    else if (texture)
      image
        .setTexture(texture)
        .setScale(look.scale ?? 1)
        .setRotation(share * 9);
    else {
      image.setVisible(false);
      pen.disc(place(share), 0.16, COLOUR.ink, 1);
      pen.disc(place(share), 0.12, colourOf(look.colour), 1);
    }
  });
}

/** What is seen where an ability arrives, from the time `start`. `from` is its user's place, if that is known. */
export function showBurst(
  effects: Effects,
  pen: Pen,
  world: World,
  ability: Ability,
  { from, at }: { readonly from?: Point; readonly at: Point },
  start: number,
): void {
  const { look, radius } = ability;
  const colour = colourOf(look.colour);
  if (look.burst === 'explosion') {
    effects.flipbook('blast', 8, at, start, 680, 0, Math.max(0.3, radius / EXPLOSION_RADIUS));
    effects.burst('spark', 18, { ...at, z: BURST_HEIGHT }, start);
    effects.flash(at, 4 * Math.max(1, radius), COLOUR.flame, start, 700);
    effects.keep('scorch', at, 0, start);
    return;
  }
  if (look.burst === 'none') return;
  const area = abilityArea(world, ability, from, at);
  if (area) effects.run(start, RING_MS, (share) => pen.fill(area, colour, 0.5 * (1 - share)));
  if (look.burst === 'ring') {
    effects.burst('glint', 16, { ...at, z: 0.5 }, start, undefined, -2);
    effects.flash(at, 4, colour, start, 700);
  } else if (look.burst === 'dust') {
    for (const corner of area?.filter((_, n) => n % 32 === 0) ?? [])
      effects.flipbook('dust', 4, between(at, corner, 0.7), start, 420);
    effects.burst('grit', 10, { ...at, z: 0.3 }, start);
  } else if (from) {
    const muzzle = { ...moved(from, direction(from, at), 0.6), z: 1 };
    effects.flipbook('flash', 2, muzzle, start, 120, angleOnScreen(from, at));
    effects.flash(from, 4, COLOUR.flame, start, 200);
  }
}

export function showUse(
  effects: Effects,
  pen: Pen,
  world: World,
  content: Content,
  event: EventOf<'used'>,
  playing: Playing,
): void {
  const ability = content.abilities[event.ability]!;
  const { at } = event;
  const isVolley = ability.look.flight === 'arrows';
  const aims = Array.from({ length: isVolley ? VOLLEY.arrows : 1 }, (_, n) =>
    n === 0 ? at : moved(at, heading((360 * n) / (VOLLEY.arrows - 1) + 20), VOLLEY.metres),
  );
  if (event.flies) for (const aim of aims) fly(effects, pen, content, ability, aim, playing);
  showBurst(effects, pen, world, ability, { from: actorOf(playing.recorded)?.at, at }, burstOf(playing));
}
