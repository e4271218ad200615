import { expect, test } from 'vitest';
import { rookieCommand } from '../../src/ai/rookie.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { fight } from '../room.ts';

function turnOf(room, name) {
  const commands = [];
  for (
    let command;
    (command = rookieCommand(room.stage, knowledgeOf(room.state, 'enemy'), room.unit(name)));
  ) {
    commands.push(command.target ? `attack ${command.target}` : command.type);
    room.do(command);
  }
  return commands;
}
const enemyFirst = { first: 'enemy' };

test('fires at the nearest target', () => {
  const room = fight(
    `
    ..A.........
    ............
    .....B....a.`,
    {},
    enemyFirst,
  );
  expect(turnOf(room, 'a')).toEqual(['attack B']);
});

test('passes over a target with a friend on the line', () => {
  const room = fight(
    `
    ..A.........
    ............
    .....B..b.a.`,
    {},
    enemyFirst,
  );
  expect(turnOf(room, 'a')).toEqual(['attack A']);
});

test('passes over a target with a bystander close behind it', () => {
  const drawing = `
    .A............
    ..............
    ..............
    ...bB.......a.`;
  const room = fight(drawing, { a: { weapon: 'pistol' } }, enemyFirst);
  expect(turnOf(room, 'a')[0]).toBe('attack B');
  const crowded = fight(drawing, { a: { weapon: 'pistol' } }, enemyFirst).edit('b', {
    at: { x: 3.5, y: 3.1 },
  });
  expect(turnOf(crowded, 'a')[0]).toBe('attack A');
});

test('walks until it has a shot, and no farther', () => {
  const room = fight(
    `
    ..............
    .A........#...
    ..........#a..`,
    { a: { weapon: 'pistol' } },
    enemyFirst,
  );
  expect(turnOf(room, 'a').slice(-2)).toEqual(['attack A', 'attack A']);
  expect(room.unit('a').at.x).toBeGreaterThan(10);
});

test('reloads, and closes in with a sword', () => {
  const room = fight('.A....b...a.', { b: { weapon: 'sword' } }, enemyFirst);
  room.edit('a', { weapon: { item: 'rifle', ammo: 'ball', loaded: 0 } });
  expect(turnOf(room, 'a')[0]).toBe('reload');
  expect(turnOf(room, 'b')).toEqual(['move', 'attack A']);
});

test('walks on past a hopeless shot', () => {
  const room = fight(
    `
    ...............
    .A..........%a.
    ...............`,
    { a: { weapon: 'pistol' } },
    enemyFirst,
  );
  expect(turnOf(room, 'a')[0]).toBe('move');
});
