// What is seen when an ability is used: something flies, and something bursts.
import type { Content } from '../content/content.ts';
import type { Ability } from '../content/schema/abilities.ts';
import type { Playing } from '../game/playback.ts';
import { type Point, type Point3, between3 } from '../geometry/point.ts';
import type { EventOf } from '../rules/state/events.ts';
import { actorOf } from '../rules/perception/knowledge.ts';
import { BURST_HEIGHT } from '../shot/blast.ts';
import { EYE_HEIGHT } from '../world/measures.ts';
import type { World } from '../world/world.ts';
import { abilityArea } from './areas.ts';
import { COLOUR, colourOf } from './colours.ts';
import type { Effects } from './effects.ts';
import { textureOf } from './pack-images.ts';
import type { Pen } from './pen.ts';
import { angleOnScreen, onScreen } from './scale.ts';
import { burstOf, releaseOf } from './timing.ts';

/** Metres: the top of a lob, and the radius of the explosion's picture. */
const LOB_HEIGHT = 2.2;
const EXPLOSION_RADIUS = 2.5;
const RING_MS = 520;

function fly(
  effects: Effects,
  pen: Pen,
  content: Content,
  { look }: Ability,
  at: Point,
  playing: Playing,
): void {
  const user = actorOf(playing.recorded);
  // When the user is out of sight it falls straight down, so that it does not reveal where they are.
  const from = user ? { ...user.at, z: EYE_HEIGHT } : { ...at, z: 8 };
  const [release, ms] = [releaseOf(playing), burstOf(playing) - releaseOf(playing)];
  const place = (share: number): Point3 => {
    const point = between3(from, { ...at, z: BURST_HEIGHT }, share);
    return { ...point, z: point.z + (look.flight === 'bolt' ? 0 : 4 * LOB_HEIGHT * share * (1 - share)) };
  };
  const isThrown = look.flight === 'thrown';
  const texture = textureOf(content, look.image);
  if (!isThrown) effects.carry(place, 3, look.flight === 'bolt' ? COLOUR.magic : COLOUR.flame, release, ms);
  effects.sprite('bolt0', release, ms, (image, share) => {
    const { x, y } = onScreen(place(share));
    pen.disc({ ...place(share), z: 0 }, 0.2, COLOUR.ink, 0.3, 0.5);
    image.setPosition(x, y);
    if (!isThrown)
      image
        .setFrame(`${look.flight}${Math.floor(share * 9) % 3}`)
        .setRotation(angleOnScreen(place(share - 0.02), place(share)));
    else if (texture) image.setTexture(texture).setRotation(share * 9);
    else {
      image.setVisible(false);
      pen.disc(place(share), 0.16, COLOUR.ink, 1);
      pen.disc(place(share), 0.12, colourOf(look.colour), 1);
    }
  });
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
  const { look, radius } = ability;
  const [burst, colour] = [burstOf(playing), colourOf(look.colour)];
  if (event.flies) fly(effects, pen, content, ability, at, playing);
  if (look.burst === 'explosion') {
    effects.flipbook('blast', 8, at, burst, 680, 0, Math.max(0.3, radius / EXPLOSION_RADIUS));
    effects.burst('spark', 18, { ...at, z: BURST_HEIGHT }, burst);
    effects.flash(at, 4 * Math.max(1, radius), COLOUR.flame, burst, 700);
    effects.keep('scorch', at, 0, burst);
  } else if (look.burst === 'ring') {
    const area = abilityArea(world, ability, actorOf(playing.recorded)?.at, at);
    if (area) effects.run(burst, RING_MS, (share) => pen.fill(area, colour, 0.5 * (1 - share)));
    effects.burst('glint', 16, { ...at, z: 0.5 }, burst, undefined, -2);
    effects.flash(at, 4, colour, burst, 700);
  }
}
