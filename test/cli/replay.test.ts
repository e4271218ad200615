import { expect, test } from 'vitest';
import { writeReplay } from '../../src/save/replay.ts';
import { Tale, field, hero } from '../adventure/tale.ts';
import { longOdds } from './long-odds.ts';

const { run, save } = longOdds();

test('replay verifies a game, and says why when it cannot', async () => {
  const tale = await Tale.of({ 'a.tmj': field([hero]) });
  tale.walk(5);
  const replay = tale.game.replay();
  const map = ['--map', save('a.tmj', field([hero]))];
  const good = save('good.json', `\uFEFF${writeReplay(replay)}`);
  expect(run('replay', good, ...map, '--json')).toEqual({
    status: 0,
    stdout: '{"ok":true,"commands":201}\n',
    stderr: '',
  });

  const drifted = run(
    'replay',
    save('drifted.json', writeReplay({ ...replay, entries: [3] })),
    ...map,
    '--json',
  );
  expect([drifted.status, JSON.parse(drifted.stdout).ok]).toEqual([1, false]);
  for (const { words, cause } of [
    { words: [good], cause: 'Name the file with --map' },
    { words: [save('cut.json', writeReplay(replay).slice(0, 90)), ...map], cause: 'cut short' },
    { words: ['nowhere.json'], cause: 'no such file' },
  ]) {
    expect(run('replay', ...words)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^error: .*${cause}.*\\n$`)),
    });
  }
});
