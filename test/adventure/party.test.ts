import { expect, test } from 'vitest';
import { weaponOf } from '../../src/rules/state/stats.ts';
import { Tale, field, hero, thing } from './tale.ts';
import { bagOf, countOf } from '../../src/rules/state/bag.ts';
import { abilitiesOf } from '../../src/rules/actions/abilities.ts';

const friend = thing('Unit', 'Bo', [1, 2.5], { side: 'party' });
const begin = (ink, more = []) =>
  Tale.of({
    'a.tmj': field([hero, friend, ...more], { arrive: 'start' }),
    'a.ink': `=== start ===\n${ink}\n-> END`,
  });
const weapon = (tale) => weaponOf(tale.game.scenario.stage('a'), tale.unit('Ada'));

test('maps remember what happened in them, and the party arrives at the named start', async () => {
  const tale = await Tale.of({
    'one/a.tmj': field([
      hero,
      friend,
      thing('Container', 'chest', [2, 1, 0.6, 0.5], { items: '4 coin' }),
      thing('Unit', 'Thug', [8, 2.5], { health: 5 }),
      thing('Exit', 'east', [12, 0, 2, 5], { map: '../two/b.tmj', start: 'West' }),
      thing('Start', 'back', [13, 2.5]),
    ]),
    'two/b.tmj': field([
      thing('Start', 'east', [25, 2]),
      thing('Start', 'west', [5, 2.5]),
      thing('Exit', '', [0, 0, 2, 5], { map: '..\\one\\a.tmj' }),
    ]),
  });
  const loot = { type: 'loot', unit: 'Ada', container: '#3' };
  tale.shoot('Thug');
  tale.do(loot);
  tale.walk(13);
  expect([tale.adventure.place, tale.adventure.state.units.map(({ name }) => name)]).toEqual([
    '../two/b',
    ['Ada', 'Bo'],
  ]);
  expect(tale.unit('Ada').at).toEqual({ x: 5, y: 2.5 });
  tale.walk(1);
  tale.wait(2);
  expect([tale.adventure.place, tale.unit('Thug').health]).toEqual(['a', 0]);
  tale.walk(2.3, 2.2);
  expect([tale.refusal(loot), tale.adventure.state.bag.coin]).toEqual(['already-so', 4]);
});

test('a key opens its door and its chest', async () => {
  const tale = await begin('', [
    thing('Container', 'safe', [1, 1, 1, 0.5], { key: 'Iron Key', items: 'sabre' }),
    thing('Container', 'pot', [2.5, 2], { items: 'iron key' }),
    thing('Door', 'gate', [6, 0, 0.3, 5], { key: 'iron key' }),
  ]);
  const loot = (container) => tale.refusal({ type: 'loot', unit: 'Ada', container });
  expect(['#3', '#4', '#3'].map(loot)).toEqual(['locked', undefined, undefined]);
  tale.walk(9);
  expect([tale.unit('Ada').at.x, tale.adventure.state.bag.sabre]).toEqual([9, 1]);
});

test('supplies come out of one bag', async () => {
  const tale = await begin('');
  tale.do({ type: 'reload', unit: 'Ada', ammo: 'hollow' }, { type: 'reload', unit: 'Bo', ammo: 'hollow' });
  expect(tale.adventure.state.bag).toMatchObject({ ball: 44 });
  expect([
    tale.adventure.state.bag.hollow,
    countOf(bagOf(tale.adventure.state, tale.unit('Ada')), 'hollow'),
  ]).toEqual([undefined, 0]);
});

test('levels give health, skills and perks that change the numbers of a fight', async () => {
  const tale = await begin('~ xp(160)');
  const train = { type: 'train', unit: 'Bo', skill: 'aim' };
  const perk = (name) => ({ type: 'perk', unit: 'Ada', perk: name });
  tale.do(train, train, train, train, perk('Quick hands'));
  expect(
    [train, perk('Quick hands'), perk('Deep well'), perk('Second wind'), perk('Fleet')].map((command) =>
      tale.refusal(command),
    ),
  ).toEqual(['no-points', 'bad-command', 'bad-command', undefined, 'no-points']);
  expect(tale.unit('Bo')).toMatchObject({ skill: 70, health: 48, maxHealth: 48 });
  expect([
    weapon(tale).ap,
    weapon(tale).damage,
    abilitiesOf(tale.game.scenario.stage(tale.adventure.place), tale.adventure.state, tale.unit('Ada')),
  ]).toEqual([5, 21, expect.arrayContaining(['second wind'])]);
});

test('equipment is swapped with the bag, and no round is lost', async () => {
  const tale = await begin('~ give("long rifle", 1)\n~ give("mail shirt", 1)');
  const equip = (slot, item) => ({ type: 'equip', unit: 'Ada', slot, item });
  expect(
    [equip('weapon'), equip('weapon', 'mail shirt'), equip('weapon', 'sabre')].map((command) =>
      tale.refusal(command),
    ),
  ).toEqual(['bad-command', 'bad-command', 'no-ammo']);
  tale.do(equip('weapon', 'long rifle'), equip('armour', 'mail shirt'));
  expect([weapon(tale).damage, tale.unit('Ada').weapon.loaded, tale.unit('Ada').armour]).toEqual([27, 3, 4]);
  tale.do(equip('armour'));
  expect([tale.unit('Ada').armour, tale.adventure.state.bag]).toMatchObject([
    0,
    { rifle: 1, ball: 37, 'mail shirt': 1 },
  ]);
});

test('a trader sells from a stock, pays half, and will not take a keepsake', async () => {
  const tale = await begin('~ give("silverware", 1)\n~ give("letter", 1)\n~ trade("medkit, sabre")');
  const deal = (type, item) => tale.refusal({ type, item });
  expect([
    deal('buy', 'medkit'),
    deal('sell', 'letter'),
    deal('sell', 'silverware'),
    deal('buy', 'medkit'),
    deal('buy', 'medkit'),
  ]).toEqual(['not-enough-coin', 'bad-command', undefined, undefined, 'bad-command']);
  tale.do({ type: 'close' });
  expect([
    tale.adventure.state.bag.coin,
    bagOf(tale.adventure.state, tale.unit('Bo')).medkit,
    deal('sell', 'medkit'),
  ]).toEqual([5, 2, 'bad-command']);
});

test('the reward for a death out of sight waits until the body is seen, over a save', async () => {
  const things = [
    hero,
    thing('Wall', '', [8, 0, 1, 4]),
    thing('Unit', 'Thug', [10, 1], { health: 2, facing: 0, items: '7 coin' }),
  ];
  const files = { 'a.tmj': field(things, { story: 's.ink' }), 's.ink': '' };
  const first = await Tale.of(files);
  const { state } = first.adventure;
  const bleeding = { ...first.unit('Thug'), statuses: [{ name: 'bleeding', turns: 3 }] };
  first.game.adventure = { ...first.adventure, state: { ...state, units: [first.unit('Ada'), bleeding] } };
  first.wait(10);
  const tale = await Tale.of(files, first.game.save(0));
  const rewards = () => [tale.adventure.xp, tale.adventure.state.bag.coin ?? 0];
  expect([tale.unit('Thug').health, ...rewards()]).toEqual([0, 0, 0]);
  tale.walk(11, 4.5);
  expect(rewards()).toEqual([1, 7]);
});
