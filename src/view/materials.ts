// How a thing looks and sounds when it is struck.
import { type Content, recordOf } from '../content/content.ts';
import { type Material, materialSchema } from '../content/schema/materials.ts';
import type { Impact, Struck } from '../rules/state/events.ts';

/** What has no material is stone, and a miss that meets nothing ends in the ground. */
const STONE = materialSchema.parse({});
const GROUND = materialSchema.parse({ look: { bits: 'sand' }, sound: 'earth' });

export function materialOf(content: Content, struck: Pick<Struck, 'material'>): Material {
  return recordOf(content.materials, struck.material) ?? STONE;
}

/** What a projectile ends in, unless that is a person. A blow that misses meets nothing. */
export function materialAtEnd(content: Content, { victim, weapon, struck }: Impact): Material | undefined {
  if (victim !== undefined) return undefined;
  if (struck) return materialOf(content, struck);
  return content.weapons[weapon]!.projectile === 'blow' ? undefined : GROUND;
}
