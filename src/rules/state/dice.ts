import { sha256 } from '@noble/hashes/sha2';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A number, or a long secret for a game in which nobody may work out the rolls to come from those they have seen. */
export type Seed = number | string;

/** Part of the state of the game: the state of the generator, or a secret and the number of rolls made from it. */
export type Dice = readonly number[] | { readonly secret: string; readonly rolls: number };

/** A secret's roll is this many bytes of a hash, as a fraction. */
const ROLL_BYTES = 6;

function generatorState(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds give nearly equal first rolls, so jump ahead and discard a few.
  generator.jump();
  for (let n = 0; n < 16; n++) generator.next();
  return generator.getState();
}

export function seedDice(seed: Seed): Dice {
  return typeof seed === 'string' ? { secret: seed, rolls: 0 } : generatorState(seed);
}

/** A number from 0 up to but not including 1, and the dice after it. */
export function roll(dice: Dice): [number, Dice] {
  if ('secret' in dice) {
    const { secret, rolls } = dice;
    const bytes = sha256(`${rolls}:${secret}`).subarray(0, ROLL_BYTES);
    return [bytes.reduceRight((rest, byte) => (byte + rest) / 256, 0), { secret, rolls: rolls + 1 }];
  }
  const generator = xoroshiro128plusFromState(dice);
  return [uniformFloat64(generator), generator.getState()];
}

/** A stream of rolls for what lies outside a game's state, such as making maps. */
export function rollsFrom(seed: number): () => number {
  const generator = xoroshiro128plusFromState(generatorState(seed));
  return () => uniformFloat64(generator);
}
