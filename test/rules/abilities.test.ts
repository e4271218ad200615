// Abilities, statuses and zones that exist only in a pack.
import { expect, test } from 'vitest';
import { abilitiesOf } from '../../src/rules/actions/abilities.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { abilityAbout } from '../../src/text/abilities.ts';
import { lineFor } from '../../src/text/log.ts';
import { playTurn } from '../ai/turn.ts';
import { TRICKS, withTrick } from '../content/tricks.ts';
import { preview, rowsOf } from '../preview.ts';
import { explore, fight } from '../room.ts';

const use = (ability, more) => ({ type: 'use', unit: 'A', ability, ...more });
const at = (x, y = 0.5) => ({ at: { x, y } });
const endTurn = { type: 'end-turn' };
const both = (ability) => ({ content: withTrick(ability) });
const TRICKSTERS = { A: { kind: 'trickster' }, a: { kind: 'trickster' } };

test('a status works at the start of each turn, changes figures while it lasts, and then goes', () => {
  const room = fight('.A....a.', TRICKSTERS, both('venom'));
  const events = room.do(use('venom', { target: 'a' }));
  expect(events.map((recorded) => lineFor(room.stage.content, recorded)?.text)).toEqual([
    'A uses venom on a.',
    'a is poisoned.',
  ]);
  const turns = [1, 2, 3].map(() => {
    room.do(endTurn);
    const { health, ap } = room.unit('a');
    room.do(endTurn);
    return [health, ap];
  });
  expect(turns).toEqual([
    [35, 8],
    [30, 8],
    [30, 10],
  ]);
});

test('a zone hurts whoever begins a turn in it, but not through a wall, and fades', () => {
  const room = fight('.A.....a#b.', TRICKSTERS, both('fire pot'));
  expect(rowsOf(room, use('fire pot', at(7.6)))).toEqual([['a', '12 dmg later']]);
  room.do(use('fire pot', at(7.6)));
  for (let turn = 0; turn < 6; turn++) room.do(endTurn);
  expect([room.unit('a').health, room.unit('b').health, room.state.zones]).toEqual([28, 40, []]);
});

test('a side does not know of a zone that it has not seen', () => {
  const room = fight('.A.....#....a', TRICKSTERS, both('fire pot'));
  room.do(use('fire pot', at(5)));
  expect(['party', 'enemy'].map((side) => knowledgeOf(room.state, side).zones.length)).toEqual([1, 0]);
});

test('a cone pushes those in it as far as the ground is free, exactly as previewed', () => {
  const room = fight(
    `
    .b.A.a..#.
    ..........
    ...c......`,
    TRICKSTERS,
    both('bellows'),
  );
  const [{ now }] = preview(room, use('bellows', at(9))).forecast.results;
  room.do(use('bellows', at(9)));
  expect(now.state.units.map((unit) => unit.at)).toEqual(room.state.units.map((unit) => unit.at));
  expect(['a', 'b', 'c'].map((name) => room.unit(name).at.x)).toEqual([7.5, 1.5, 3.5]);
});

test('a cone passes over a low wall, as it is drawn, and not through a high one', () => {
  const pushed = ['.A_..a....', '.A#..a....'].map((drawing) =>
    rowsOf(fight(drawing, TRICKSTERS, both('bellows')), use('bellows', at(9))),
  );
  expect(pushed).toEqual([[['a', 'moved']], []]);
});

test('a leap crosses water, but ends on no wall or person', () => {
  const room = fight('.A~~..a#..', TRICKSTERS, both('leap'));
  expect([at(2.5), at(6.5), at(9)].map((spot) => room.refusal(use('leap', spot)).reason)).toEqual([
    'no-route',
    'no-route',
    'no-sight',
  ]);
  room.do(use('leap', at(5)));
  expect(room.unit('A').at.x).toBe(5);
});

test('an ability on oneself gives its AP at once', () => {
  const room = fight('.A....a.', TRICKSTERS, both('cheer'));
  room.do(use('cheer'));
  expect(room.unit('A')).toMatchObject({ ap: 12, maxAp: 13, armour: 2 });
});

test('a passive ability follows a hit, and is no command', () => {
  const room = fight('.A.a.', { A: { kind: 'trickster', skill: 100 } }, both('sting'));
  expect(room.refusal(use('sting', { target: 'a' })).reason).toBe('no-ability');
  room.do({ type: 'attack', unit: 'A', target: 'a' });
  expect(room.unit('a').statuses).toEqual([{ name: 'poisoned', turns: 2 }]);
});

test('what a unit does not have, or aims wrongly, is refused', () => {
  const room = fight('.AB...a.', TRICKSTERS, both('venom'));
  const commands = [
    use('constructor'),
    use('blast', at(5)),
    use('venom', at(6.5)),
    use('venom', { target: 'B' }),
  ];
  expect(commands.map((command) => room.refusal(command).reason)).toEqual([
    'no-ability',
    'no-ability',
    'no-target',
    'no-target',
  ]);
  expect(abilitiesOf(room.stage, room.state, room.unit('B'))).toEqual(['medkit', 'pin', 'dynamite']);
});

test('while exploring, a hostile ability opens the fight, and zones fade with time', () => {
  const units = { A: { kind: 'trickster' }, a: { facing: 0 } };
  const [loud, quiet] = ['venom', 'fire pot'].map((ability) => explore('.A.......a.', units, both(ability)));
  loud.do(use('venom', { target: 'a' }));
  quiet.do(use('fire pot', at(5)));
  quiet.wait(7);
  expect([loud.state.phase, loud.unit('A').ap, quiet.state.phase, quiet.state.zones]).toEqual([
    'combat',
    7,
    'exploring',
    [],
  ]);
});

test.each([
  ['venom', '.A.......a.'],
  ['fire pot', '.A....~~~a.'],
  ['bellows', '......A~~a.'],
  ['cheer', '.A....~~~a.'],
  ['leap', '.A....~~~a.'],
])('the AI finds a use for %s', (ability, drawing) => {
  const room = fight(
    drawing,
    { a: { kind: 'trickster', weapon: 'fangs' } },
    { ...both(ability), first: 'enemy' },
  );
  expect(playTurn(room).join()).toContain(ability);
});

test('the AI walks out of a zone', () => {
  const room = fight('.A.......a.....', TRICKSTERS, both('fire pot'));
  room.do(use('fire pot', at(9.5)));
  room.do(endTurn);
  playTurn(room);
  expect(Math.abs(room.unit('a').at.x - 9.5)).toBeGreaterThan(TRICKS.zones.embers.radius);
});

test("an ability's words follow from its effects", () => {
  expect(abilityAbout(withTrick('venom'), 'venom')).toBe(
    'Pick an enemy within 10 m. Leaves them poisoned for 2 turns (-2 AP, 5 damage each turn).',
  );
});
