import { expect, test } from 'vitest';
import { carriedOn, repeatEnding } from '../../src/game/carry-on.ts';
import { Game } from '../../src/game/game.ts';
import { field, hero, load, Tale, thing } from '../adventure/tale.ts';

const files = (title, { arrives = false, lines = 'Ada: Well?\n* [Stay] -> END\n* [Go]' } = {}) => ({
  'a.tmj': field(
    [hero, thing('Trigger', '', [6, 0, 1, 5], { knot: 'last' })],
    arrives ? { arrive: 'last' } : {},
  ),
  'a.ink': `=== last ===\n${lines}\n~ give("coin", 5)\n~ epilogue("After", "${title}.")\n~ ending("${title}")\n-> END`,
});

async function edited({ game: running }, next) {
  const { scenario } = await load(next);
  const game = new Game(scenario, running.map, carriedOn(scenario, running));
  repeatEnding(game, running);
  return new Tale(game);
}

test.each([
  ['after a choice', {}],
  ['on arriving', { arrives: true }],
  ['with no words', { lines: '' }],
])('an ending that came %s follows each edit, and nothing is done twice', async (_, options) => {
  let tale = await Tale.of(files('First', options));
  if (!options.arrives) tale.walk(8);
  if (tale.adventure.talk) tale.do({ type: 'choose', choice: 1 });
  if (tale.adventure.talk) tale.do({ type: 'close' });
  const [{ bag }, said] = [tale.adventure.state, tale.game.history.length];
  for (const title of ['Second', 'Third']) {
    tale = await edited(tale, files(title, options));
    expect(tale.adventure).toMatchObject({
      ending: title,
      talk: undefined,
      epilogue: [{ text: `${title}.` }],
    });
    expect([tale.adventure.state.bag, tale.game.history.length]).toEqual([bag, said]);
  }
});
