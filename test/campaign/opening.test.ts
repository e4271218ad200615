import { expect, test } from 'vitest';
import { isStagingStep } from '../../src/adventure/story/steps.ts';
import { LocalSession } from '../../src/game/local-session.ts';
import { stepTime } from '../../src/game/scene-timing.ts';
import { centreOf } from '../../src/geometry/outline.ts';
import { buttonName, buttonsOf } from '../../src/input/buttons.ts';
import { TICKS_PER_SECOND } from '../../src/rules/state/time.ts';
import { isUp } from '../../src/rules/state/unit.ts';
import { hintParts } from '../../src/ui/adventure/hint-markup.ts';
import { Bot } from './bot.ts';
import { HASTY } from './routes.ts';
import { play } from './visits.ts';

const WORDS_PER_SECOND = 200 / 60;
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

/** A new game, read and walked east up to the first order of its first fight, with all that was shown on the way. */
function toFirstFight(seed, difficulty = 'normal') {
  const bot = new Bot({ seed, difficulty });
  const [sayings, hints] = [[], new Set()];
  bot.settle = () => {
    hints.add(bot.adventure.hint);
    sayings.push(...(bot.adventure.talk?.sayings ?? []));
    bot.converse();
  };
  bot.go(54, 15, () => bot.state.phase === 'combat');
  delete bot.settle;
  return { bot, sayings, hints };
}

function shootKeg(bot) {
  const keg = bot.stage.level.shapes.find(({ name }) => name === 'powder keg');
  bot.does({ type: 'fire-at', unit: 'Mara', at: centreOf(keg.outline), aim: 0 });
  return bot.state.terrain.broken.includes(keg.id);
}

const said = ({ adventure }) => adventure.talk.sayings.map(({ text }) => text).join(' ');

function barOf({ game }, name) {
  const session = new LocalSession(game, () => new Promise(() => {}));
  const unit = session.shown.units.find((one) => one.name === name);
  return buttonsOf(session, unit)
    .map(buttonName)
    .filter((button) => !game.adventure.hiddenButtons.includes(button));
}

test('a new game reaches a fight within 90 seconds of reading, watching and walking', () => {
  const { bot, sayings, hints } = toFirstFight(1);
  const read = [
    ...sayings.flatMap(({ speaker, text, title, step, item }) => [speaker, text, title, step, item]),
    ...[...hints].flatMap((hint) => hintParts(hint, 'mouse')),
  ];
  const words = read.join(' ').match(/\w\S*/g).length;
  const staging = sayings.filter(isStagingStep).reduce((ms, step) => ms + stepTime(step, true), 0) / 1000;
  expect(read).toContain('Dated the ninth. The fire was on the eleventh.');
  expect(words / WORDS_PER_SECOND + staging + bot.state.tick / TICKS_PER_SECOND).toBeLessThan(90);
});

test('the keg is a long shot, which wins the bet whenever it comes in', () => {
  const winners = SEEDS.map((seed) => toFirstFight(seed).bot).filter(shootKeg);
  expect(winners.length / SEEDS.length).toBeGreaterThan(0.2);
  expect(winners.length / SEEDS.length).toBeLessThan(0.5);
  for (const bot of winners) {
    expect(said(bot)).toContain('He pays at once.');
    expect([isUp(bot.unit('Foreman')), isUp(bot.unit('Drayman')), bot.has('coin')]).toEqual([
      false,
      false,
      4,
    ]);
  }
});

test.each(['easy', 'hard'])('it wins the bet on %s too', (difficulty) => {
  const seed = SEEDS.find((one) => shootKeg(toFirstFight(one, difficulty).bot));
  const { bot } = toFirstFight(seed, difficulty);
  shootKeg(bot);
  expect(said(bot)).toContain('He pays at once.');
});

test('the bet is lost when the round ends with the Foreman standing, and costs nothing', () => {
  const { bot } = toFirstFight(1);
  const { bag } = bot.state;
  bot.does({ type: 'end-turn' });
  bot.does({ type: 'end-turn' });
  expect(said(bot)).toContain('And there he stands.');
  expect(bot.state.bag).toEqual(bag);
});

test('the first fight is short, and is won even after a wasted round', () => {
  const fights = SEEDS.slice(0, 12).map((seed) => {
    const { bot } = toFirstFight(seed);
    bot.does({ type: 'end-turn' });
    bot.settle();
    return bot.fights[0];
  });
  expect(Math.max(...fights.map(({ rounds }) => rounds))).toBeLessThanOrEqual(5);
});

test('the lookout can be passed by crouching behind the wall, and not by walking', () => {
  const isSeen = (stance) => {
    const { bot } = toFirstFight(1);
    bot.go(24, 16, () => bot.unit('Lookout'));
    for (const { name: unit } of bot.party) bot.tries({ type: 'stance', unit, stance });
    bot.go(35, 18.3, () => bot.unit('Lookout').alert);
    return bot.unit('Lookout').alert;
  };
  expect(['crouched', 'standing'].map(isSeen)).toEqual([false, true]);
});

test('the action bar begins with four buttons, in a fight too, and has them all by the Branch Office', () => {
  const FOUR = ['aim', 'swap', 'stance', 'medkit'];
  const { bot } = toFirstFight(1);
  for (const at of [new Bot({ seed: 1, difficulty: 'normal' }), bot])
    expect([barOf(at, 'Mara'), barOf(at, 'Tam')]).toEqual([FOUR, FOUR]);
  play(bot, HASTY, () => bot.adventure.place === 'town');
  expect(barOf(bot, 'Mara')).toEqual(expect.arrayContaining(['hold', 'pin', 'dynamite']));
  play(bot, HASTY, () => bot.adventure.place === 'manor');
  expect(bot.adventure.hiddenButtons).toEqual([]);
});
