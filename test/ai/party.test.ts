// The AI plays the party too, for `long-odds simulate`.
import { expect, test } from 'vitest';
import { fight } from '../room.ts';
import { decisionIn, playTurn } from './turn.ts';

test('draws its sidearm when the rifle has run dry', () => {
  const room = fight('.A.....a.');
  room.edit('A', { weapon: { item: 'rifle', ammo: 'ball', loaded: 0 }, bag: {} });
  expect(
    playTurn(room)
      .filter((command) => /swap|attack/.test(command))
      .slice(0, 2),
  ).toEqual(['swap', 'attack a']);
});

test('a blade shoots across water, and takes the sword back when someone is in reach', () => {
  const room = fight('.A~~~~~~~~~a.', { A: { kind: 'blade' } });
  expect(playTurn(room)).toContain('attack a');
  expect(room.happened('fired')[0].impact.weapon).toBe('pistol');

  const close = fight('.Aa.', { A: { kind: 'blade' } });
  close.edit('A', { weapon: close.unit('A').sidearm, sidearm: close.unit('A').weapon });
  playTurn(close);
  expect(close.happened('fired')[0].impact.weapon).toBe('sword');
});

test('walks over to revive a friend, and keeps its medkit for more than a scratch', () => {
  const scene = () => fight('.B....A.#.a');
  expect(playTurn(scene().edit('B', { health: 0, ap: 0 }))).toContain('medkit B');
  expect(playTurn(scene().edit('B', { health: 35 })).join()).not.toContain('heal');
});

test('loads jacketed rounds for someone behind boards', () => {
  const room = fight('.A~~~~~&a');
  expect(decisionIn(room).command).toEqual({ type: 'reload', unit: 'A', ammo: 'jacketed' });
});

test('blasts a huddle, but not with a friend in it', () => {
  const scene = (friend) =>
    fight(
      `
      .........a.
      .A.......${friend}.
      .........b.`,
      { A: { kind: 'wizard' } },
    ).edit('B', { ap: 0 });
  const alone = scene('.');
  expect(playTurn(alone)).toContain('blast');
  expect(alone.happened('hurt').map(({ unit }) => unit)).toEqual(expect.arrayContaining(['a', 'b']));
  expect(playTurn(scene('B'))).not.toContain('blast');
});

test('a wizard caught in the open raises a ward and crouches behind it', () => {
  const room = fight(
    `
    .....~~~~~~~~~~~~~~~~.a
    .A...~~~~~~~~~~~~~~~~..
    .....~~~~~~~~~~~~~~~~.b`,
    { A: { kind: 'wizard' } },
  );
  expect(playTurn(room)).toContain('ward');
  expect(room.unit('A').stance).toBe('crouched');
});
