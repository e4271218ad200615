/** 0xRRGGBBAA. */
export type Colour = number;

/** Six steps from dark to light. Shadows lean to violet and lights to yellow, so that ramps sit together. */
export type Ramp = readonly [Colour, Colour, Colour, Colour, Colour, Colour];

export const CLEAR = 0;
export const INK = 0x1b1620ff;
export const WHITE = 0xfff6dcff;

export const GRASS: Ramp = [0x35462fff, 0x4b5f38ff, 0x5b6f3eff, 0x697b44ff, 0x7c8a4bff, 0x989e5aff];
export const LEAF: Ramp = [0x182a2bff, 0x234236ff, 0x335e3cff, 0x4e7f40ff, 0x79a34aff, 0xb1c663ff];
export const EARTH: Ramp = [0x43302bff, 0x5e4536ff, 0x7b5d41ff, 0x93744dff, 0xa5875aff, 0xbba06eff];
export const WOOD: Ramp = [0x332024ff, 0x52332aff, 0x744a30ff, 0x976538ff, 0xb98548ff, 0xd9ac66ff];
export const STRAW: Ramp = [0x5e4536ff, 0x8c6a35ff, 0xb58e3eff, 0xd9b04fff, 0xf4d170ff, 0xfdeaa6ff];
export const STONE: Ramp = [0x302d3aff, 0x4a4753ff, 0x68646bff, 0x8a8482ff, 0xada59aff, 0xd2c9b6ff];
export const STEEL: Ramp = [0x222534ff, 0x373f52ff, 0x556279ff, 0x7f90a3ff, 0xb0c0c9ff, 0xe4eeecff];
export const LINEN: Ramp = [0x4d4039ff, 0x736351ff, 0x9a886bff, 0xbfad89ff, 0xdccda8ff, 0xf3e8c8ff];
export const WATER: Ramp = [0x1e3a4aff, 0x28525fff, 0x31666eff, 0x427f80ff, 0x6aa59bff, 0xb5dac6ff];
export const TEAL: Ramp = [0x162945ff, 0x1c4a70ff, 0x20789aff, 0x33aab8ff, 0x7cdcd4ff, 0xd0fbeeff];
export const RUST: Ramp = [0x421826ff, 0x76222cff, 0xb0352fff, 0xdd5c37ff, 0xf59650ff, 0xffcb7dff];
export const SKIN: Ramp = [0x4b2c28ff, 0x784833ff, 0xa86b48ff, 0xd19468ff, 0xeebb8cff, 0xfbdab2ff];
export const VIOLET: Ramp = [0x271e3cff, 0x403060ff, 0x66437fff, 0x975c98ff, 0xc987b4ff, 0xf0c2dcff];

// The grounds of the generator's settings. Their steps are close, to keep the ground quiet.
export const STUBBLE: Ramp = [0x6b5a30ff, 0x857238ff, 0x9a8742ff, 0xac984cff, 0xc2a850ff, 0xd6bc62ff];
export const MOSS: Ramp = [0x223229ff, 0x2b3e2eff, 0x344932ff, 0x3e5537ff, 0x4b623bff, 0x5b6f3eff];
export const HEATH: Ramp = [0x433a48ff, 0x524657ff, 0x615366ff, 0x6c6768ff, 0x7a776fff, 0x8b8979ff];
export const LAWN: Ramp = [0x335e3cff, 0x437242ff, 0x4f8146ff, 0x5a8d4aff, 0x699a50ff, 0x83ad5cff];
export const SPOIL: Ramp = [0x43383aff, 0x5c4d49ff, 0x73625aff, 0x867467ff, 0x998674ff, 0xb09c84ff];
export const CINDER: Ramp = [0x26242bff, 0x36333aff, 0x474349ff, 0x565155ff, 0x686161ff, 0x7f7671ff];
export const SNOW: Ramp = [0x66728fff, 0x8794aeff, 0xa3b1c5ff, 0xbac7d5ff, 0xcbd6dfff, 0xe6edeeff];
export const ICE: Ramp = [0x2f5876ff, 0x4a7f9fff, 0x649db8ff, 0x7bb3c8ff, 0x9bcbd8ff, 0xd3ecefff];

/** A ramp's colour at any step: rounded, and held at the ends. */
export function tone(ramp: Ramp, step: number): Colour {
  return ramp[Math.max(0, Math.min(5, Math.round(step)))] ?? INK;
}

export function faded(colour: Colour, opacity: number): Colour {
  return colour - (colour % 256) + Math.round(255 * Math.max(0, Math.min(1, opacity)));
}

/** Every shadow is this one colour, thinned. */
export function shade(opacity: number): Colour {
  return faded(VIOLET[0], opacity);
}
