// Saves from the road, made when its first fight was with two dogs. Never edit or re-record one.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSave } from '../../src/save/save-file.ts';
import { Bot } from '../campaign/bot.ts';
import { HASTY } from '../campaign/routes.ts';
import { play } from '../campaign/visits.ts';

const DOGS = ['Lame Stray', 'Stray'];
const SALVAGE = ['Foreman', 'Drayman', 'Appraiser'];
const TOLL = ['Lookout', 'Toll Clerk', 'Tollman'];

test.each([
  ['road-talk', SALVAGE],
  ['dogs/2-before', SALVAGE],
  ['dogs/2-sighted', DOGS],
  ['dogs/1-one-dead', DOGS],
  ['dogs/2-one-dead', DOGS],
  ['dogs/2-both-dead', DOGS],
  ['road-fight', DOGS],
  ['format-2/road-fight', DOGS],
])('%s opens whole, with every button, and has one first fight on the way to town', (file, first) => {
  const saved = readSave(readFileSync(`test/save/released/${file}.save.json`, 'utf8'));
  const bot = new Bot({ ...saved, game: { ...saved.game, difficulty: 'easy' } });
  const { here, dead, bag, talk } = saved.game;
  expect(bot.state.units.map(({ name }) => name)).toEqual(here.units.map(({ name }) => name));
  expect([bot.state.phase, bot.adventure.dead, bot.state.bag]).toEqual([
    here.phase,
    dead,
    Object.fromEntries(bag),
  ]);
  expect(bot.adventure.talk?.sayings).toEqual(talk?.sayings);

  const { adventure } = play(bot, HASTY, () => bot.adventure.place === 'town');
  expect(adventure.dead.toSorted()).toEqual([...first, ...TOLL].toSorted());
  expect(adventure.journal).toMatchObject([{ title: 'The Claim', place: 'town' }]);
  expect(adventure.hiddenButtons).toBeUndefined();
});
