import { expect, test } from 'vitest';
import { levelOf } from '../../src/adventure/party/growth.ts';
import { readReplay, verify, writeReplay } from '../../src/save/replay.ts';
import { playThrough } from './play-through.ts';
import { PLAYTHROUGHS } from './routes.ts';
import { FIRST_MAP, scenario } from './scenario.ts';

const bots = {};

function botAt(ending) {
  const leadsThere = (one) => [one, ...one.branches].some((end) => end.ending === ending);
  if (!bots[ending]) Object.assign(bots, playThrough(PLAYTHROUGHS.find(leadsThere)));
  return bots[ending];
}

/** The game at an ending. */
function playedTo(ending) {
  const { adventure, replay } = botAt(ending);
  expect(replay).toMatchObject({ map: FIRST_MAP, origin: { difficulty: 'normal' } });
  expect([6, 7]).toContain(levelOf(adventure.xp));
  const sites = [adventure, ...adventure.left];
  return {
    ...adventure,
    quests: Object.fromEntries(adventure.journal.map(({ title, status }) => [title, status])),
    unvisited: [...scenario.levels.keys()]
      .filter((map) => !sites.some(({ place }) => place === map))
      .toSorted(),
    alerted: (map) =>
      sites.find(({ place }) => place === map).state.units.some(({ side, wary }) => side === 'enemy' && wary),
    party: adventure.state.units.filter(({ side }) => side === 'party').map((unit) => unit.name),
  };
}

test('A Going Concern: every favour, no fight at the mill, the Repository given up, and Pell talked down', () => {
  const { ending, quests, dead, unvisited } = playedTo('A Going Concern');
  expect(ending).toBe('A Going Concern');
  expect(unvisited).toEqual(['vault']);
  expect(quests).toMatchObject({
    'The Claim': 'done',
    'Eleven Spoons': 'done',
    "The Smith's Boy": 'done',
    'Brought Forward': 'done',
    'The Auditor': 'done',
    'Safe Keeping': 'failed',
  });
  expect(dead).toEqual(expect.arrayContaining(['Tolliver', 'Underwriter', 'Broker']));
  expect(dead).not.toContain('Crake');
  expect(dead).not.toContain('Pell');
});

test('The Real Odds', () => {
  expect(playedTo('The Real Odds')).toMatchObject({
    ending: 'The Real Odds',
    quests: { 'The Claim': 'done' },
  });
});

test('New Management: the Repository and the camp taken unheard, which keeps the Broker away, and two leads left', () => {
  const { ending, quests, dead, alerted, unvisited } = playedTo('New Management');
  expect(ending).toBe('New Management');
  expect(unvisited).toEqual(['farm', 'fen']);
  expect(quests).toMatchObject({ 'Safe Keeping': 'done', 'Paid Twice': 'failed', 'The Auditor': 'failed' });
  expect([alerted('vault'), alerted('camp'), alerted('mill')]).toEqual([false, false, true]);
  expect(dead).toEqual(expect.arrayContaining(['Crake', 'Underwriter', 'Pell']));
  expect(dead).not.toContain('Broker');
});

test('The Raiders: after two murders in the street, those who belong to the town leave', () => {
  const { ending, dead, party } = playedTo('The Raiders');
  expect(ending).toBe('The Raiders');
  expect(dead).toEqual(expect.arrayContaining(['Dobbs', 'Noll']));
  // Bram and Ilse have left. Tam had given Edwin his place.
  expect(party).toEqual(['Mara', 'Edwin']);
});

test('Full and Final ends before the siege', () => {
  const { ending, place, unvisited } = playedTo('Full and Final');
  expect([ending, place]).toEqual(['Full and Final', 'siege']);
  expect(unvisited).toContain('keep');
});

test('a whole game replays to the same end', () => {
  const replay = readReplay(writeReplay(botAt('The Real Odds').replay));
  expect(verify(scenario, replay)).toMatchObject({ ok: true, adventure: { ending: 'The Real Odds' } });
});
