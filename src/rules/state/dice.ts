import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The state of the generator, which is part of the state of the game. */
export type Dice = readonly number[];

export function seedDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds give nearly equal first rolls, so jump ahead and discard a few.
  generator.jump();
  for (let n = 0; n < 16; n++) generator.next();
  return generator.getState();
}

/** A number from 0 up to but not including 1, and the dice after it. */
export function roll(dice: Dice): [number, Dice] {
  const generator = xoroshiro128plusFromState(dice);
  return [uniformFloat64(generator), generator.getState()];
}

/** A stream of rolls for what lies outside a game's state, such as making maps. */
export function rollsFrom(seed: number): () => number {
  const generator = xoroshiro128plusFromState(seedDice(seed));
  return () => uniformFloat64(generator);
}
