import { expect, test } from 'vitest';
import { HOT_SEAT } from '../../src/game/controllers.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { load } from '../adventure/tale.ts';
import { DARK, EVERYTHING, mapWith } from '../places.ts';
import { CheckedGame } from './checked-game.ts';
import { play } from './play.ts';
import type { Tally } from './tally.ts';

const GAMES = 5;

test.each([
  ['in the dark', DARK],
  ['in snow and wind', { environment: 'snow', wind: 'west' }],
])('random games among trains, carts and ice, %s, break no law', async (_, values) => {
  const { scenario } = await load({ 'a.tmj': JSON.stringify(mapWith(EVERYTHING, values)) });
  const tally: Tally = {};
  for (let seed = 0; seed < GAMES; seed++) {
    const pitched = seed % 2 === 0;
    const origin = { seed, difficulty: 'normal', pitched } as const;
    play(new CheckedGame(tally, scenario, 'a', origin, pitched ? HOT_SEAT : undefined), rollsFrom(seed));
  }
  expect(Object.keys(tally)).toEqual(expect.arrayContaining(['place: train', 'place: rolled', 'place: ice']));
});
