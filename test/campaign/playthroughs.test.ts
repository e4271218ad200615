import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelOf } from '../../src/adventure/party/growth.ts';
import { readReplay, verify } from '../../src/save/replay.ts';
import { FIRST_MAP, scenario } from './scenario.ts';

/** The game at the end of a recorded playthrough, which must have begun at New Game and reached every map. */
function replayed(name) {
  const replay = readReplay(readFileSync(`test/campaign/${name}.replay.json`, 'utf8'));
  expect(replay).toMatchObject({ map: FIRST_MAP, origin: { difficulty: 'normal' } });
  const { reason, adventure } = verify(scenario, replay);
  expect(reason, 'If the change was meant, `npm run record` plays the campaign afresh').toBeUndefined();
  expect(adventure.left).toHaveLength(scenario.levels.size - 1);
  expect(adventure.state.units.filter(({ sheet }) => sheet.growth).map((unit) => unit.name)).toEqual([
    'Mara',
    'Tam',
    'Bram',
    'Edwin',
  ]);
  expect([5, 6]).toContain(levelOf(adventure.xp));
  const quests = Object.fromEntries(adventure.journal.map(({ title, status }) => [title, status]));
  const alerted = (map) =>
    adventure.left
      .find(({ place }) => place === map)
      .state.units.some(({ side, wary }) => side === 'enemy' && wary);
  return { ...adventure, quests, alerted };
}

test('The Real Odds: both side quests, no fight at the mill, and no alarm at the camp', () => {
  const { ending, quests, dead, alerted } = replayed('real-odds');
  expect(ending).toBe('The Real Odds');
  expect(quests).toEqual({ 'The Claim': 'done', 'Eleven Spoons': 'done', "The Smith's Boy": 'done' });
  expect(dead).toEqual(expect.arrayContaining(['Tolliver', 'Pell']));
  expect(dead).not.toContain('Crake');
  expect(alerted('camp')).toBe(false);
});

test('New Management: the spoons sold, and every fight from the front', () => {
  const { ending, quests, dead, alerted } = replayed('new-management');
  expect(ending).toBe('New Management');
  expect(quests).toEqual({ 'The Claim': 'done', 'Eleven Spoons': 'failed' });
  expect(dead).toEqual(expect.arrayContaining(['Crake', 'Tolliver', 'Pell']));
  expect(alerted('camp')).toBe(true);
});
