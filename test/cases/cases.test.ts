// Small games in which two rules meet. Each result holds however the map is turned.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadLinkedMaps } from '../../src/cli/linked-maps.ts';
import { playSteps } from '../../src/cli/run/play-steps.ts';
import { readSteps } from '../../src/cli/run/read-steps.ts';
import { Game } from '../../src/game/game.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { load, thing } from '../adventure/tale.ts';
import { WAYS, filesOf, turnedMap, turnedSteps } from './turned.ts';

/** The reports of the start and of each step, so `reports[1]` is the first step's. */
function reportsOf(game, steps) {
  const reports = [...playSteps(game, steps)].map(({ report }) => report);
  return { reports, end: reports.at(-1), refusals: reports.flatMap(({ refusal }) => refusal ?? []) };
}

const unit = ({ units }, name) => units.find((one) => one.name === name);
const names = (list) => list.map(({ name }) => name);
const said = (reports) => reports.flatMap(({ lines }) => lines.map(({ text }) => text));
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const use = (ability, aim, user = 'Ada') => ({ type: 'use', unit: user, ability, ...aim });

describe.each(Object.entries(WAYS))('%s', (_name, way) => {
  /** A relative of a case edits its objects, gives the party other abilities, or takes other steps. */
  async function play(name, { edit = (objects) => objects, abilities, steps } = {}) {
    const files = filesOf(name);
    const map = JSON.parse(files.tmj);
    map.layers[0].objects = edit(map.layers[0].objects).map((object, n) => ({ ...object, id: n + 1 }));
    const pack = abilities
      ? files.yaml.replace(/abilities: \[.*?\]/, `abilities: [${abilities}]`)
      : files.yaml;
    const gameOn = async (story, from) => {
      const { scenario, problems } = await load({
        [`${name}.tmj`]: JSON.stringify(turnedMap(way, map)),
        [`${name}.yaml`]: pack,
        [`${name}.ink`]: story,
      });
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      return new Game(scenario, name, from);
    };
    const stepsIn = (file) => readSteps(file, files[file]).steps;
    const game = await gameOn(files.ink, { seed: 1, difficulty: 'normal' });
    const played = reportsOf(game, turnedSteps(way, map, steps ?? stepsIn('steps.yaml')));
    if (!files['edited.ink']) return played;
    const reopened = await gameOn(files['edited.ink'], readSave(writeSave(game.save(0))));
    return reportsOf(reopened, stepsIn('after.steps.yaml'));
  }
  const noObjective = (objects) => objects.filter(({ type }) => type !== 'Objective');

  test('late-boss: the boss comes, although the lookout fell in round 1', async () => {
    const { reports, end } = await play('late-boss');
    expect(unit(reports[1], 'Lookout').health).toBe(0);
    expect(names(end.units)).toContain('Boss');
  });

  test.each([
    ['with an objective', {}],
    ['with no objective', { edit: noObjective }],
  ])('early-win: the map is not won while an enemy is still to arrive, %s', async (_how, relative) => {
    const { end } = await play('early-win', relative);
    expect(unit(end, 'Lookout').health).toBe(0);
    expect(end.phase).not.toBe('won');
    expect(end.objectives.map(({ status }) => status)).not.toContain('done');
  });

  test('spared: the objective is met when the story makes the last enemy neutral', async () => {
    const { end } = await play('spared');
    expect(unit(end, 'Boss').side).toBe('neutral');
    expect(end.objectives).toEqual([{ name: 'Beat them', status: 'done' }]);
  });

  test('escort-fire: the clerk shelters outside the fire', async () => {
    const { reports, end, refusals } = await play('escort-fire');
    expect([refusals, end.round]).toEqual([[], 2]);
    expect(unit(end, 'Clerk').health).toBe(unit(reports[0], 'Clerk').health);
  });

  const slit = ([ada]) => [
    ada,
    thing('Wall', 'north', [7, 0, 0.2, 4.9]),
    thing('Wall', 'south', [7, 5.1, 0.2, 4.9]),
  ];
  test.each([
    ['bars 3 m high', {}],
    ['a gap that a body does not fit', { edit: slit }],
  ])('charge-bars: nobody charges through %s', async (_what, relative) => {
    const { reports, end } = await play('charge-bars', relative);
    expect(unit(end, 'Ada')).toEqual(unit(reports[0], 'Ada'));
    expect(end.refusal).toBeDefined();
  });

  const thin = ([ada, trigger]) => [ada, { ...trigger, width: 2 }];
  const withBo = (x) => (objects) => [...objects, { ...objects[0], name: 'Bo', x: x * 32 }];
  const withClerk = (objects) => [
    ...objects,
    thing('Unit', 'Clerk', [11, 5], { side: 'neutral', kind: 'villager' }),
  ];
  test.each([
    ['a charge', {}],
    ['a charge, if it is thin', { edit: thin }],
    ['a walk, if it is thin', { edit: thin, steps: [{ type: 'walk', unit: 'Ada', to: { x: 11, y: 5 } }] }],
    [
      'a push',
      {
        edit: (objects) => withBo(6.2)(thin(objects)),
        abilities: 'gust',
        steps: [use('gust', { at: { x: 11, y: 5 } })],
      },
    ],
    ['a swap', { edit: withClerk, abilities: 'switch', steps: [use('switch', { target: 'Clerk' })] }],
  ])('charge-trigger: the knot runs when the party crosses its trigger by %s', async (_how, relative) => {
    const { reports, end, refusals } = await play('charge-trigger', relative);
    const moves = end.units.map((one) => gap(one, unit(reports[0], one.name)));
    expect([refusals, Math.max(...moves) > 0.5]).toEqual([[], true]);
    expect(said(reports)).toEqual(['Ambush.']);
  });

  test('stranded: the switch is refused, or Ada rejoins the party when the fight ends', async () => {
    const { reports, end } = await play('stranded');
    expect(unit(end, 'Gun').health).toBe(0);
    // The party's bank is within 3 m of where she began, along the line across the river.
    const [ada, gun] = [unit(reports[0], 'Ada'), unit(reports[0], 'Gun')];
    const along = Math.abs(gun.x - ada.x) > 1 ? 'x' : 'y';
    expect((unit(end, 'Ada')[along] - ada[along]) * Math.sign(gun[along] - ada[along])).toBeLessThan(3);
  });

  const cone = [use('zap', { target: 'Gun' }), use('buckshot', { at: { x: 8, y: 4.6 } })];
  const shot = [cone[0], { type: 'fire-at', unit: 'Ada', at: { x: 8, y: 5 } }];
  test.each([
    ['a line', {}],
    ['a cone', { abilities: 'zap, buckshot', steps: cone }],
    ['a shot', { steps: shot }],
  ])(
    'pierce-keg: a keg that is struck by %s goes off, and wounds the man beside it',
    async (_shape, relative) => {
      const { reports, end, refusals } = await play('pierce-keg', relative);
      expect(refusals).toEqual([]);
      expect(unit(end, 'Gun').health).toBeLessThan(unit(reports[1], 'Gun').health);
    },
  );

  test('bottle-keg: the preview names Bo, whom the keg hurts a turn later', async () => {
    const { reports, end } = await play('bottle-keg');
    expect(unit(end, 'Bo').health).toBeLessThan(unit(reports[0], 'Bo').health);
    expect(names(reports[2].preview.harm)).toContain('Bo');
  });

  test('wind-up: the preview costs all the AP that the wind-up takes', async () => {
    const { reports, end, refusals } = await play('wind-up');
    expect(refusals).toEqual([]);
    expect(end.preview.ap).toBe(unit(reports[1], 'Ada').ap - unit(end, 'Ada').ap);
  });

  test("followers: the preview of Ada's step names the guard whom Bo walks past", async () => {
    const { reports, end } = await play('followers');
    expect(unit(end, 'Gun').alert).toBe(true);
    expect(reports[1].preview.noticedBy).toEqual(['Gun']);
  });

  test('cone-guard: the preview says that the guard who is hit will notice', async () => {
    const { reports, end } = await play('cone-guard');
    expect([unit(reports[0], 'Gun').alert, unit(end, 'Gun').alert]).toEqual([false, true]);
    expect(end.preview.noticedBy).toEqual(['Gun']);
  });

  test.each([
    ['a nearer one over the river', {}],
    ['no other', { edit: (objects) => objects.filter(({ name }) => name !== 'near') }],
  ])('far-bell: the runner rings the bell that he can reach, with %s', async (_other, relative) => {
    const { end, refusals } = await play('far-bell', relative);
    expect([refusals, end.alarm]).toEqual([[], 'rung']);
  });

  test('purchase: after an edit elsewhere in the story, the key still costs 5 coin in all', async () => {
    const { end } = await play('purchase');
    expect(end.items).toMatchObject({ coin: 45, 'iron key': 1 });
  });

  test('gift: after an edit elsewhere in the story, the coin is not given twice', async () => {
    const { end } = await play('gift');
    expect([end.items.coin, end.choices.length]).toEqual([50, 2]);
  });
});

describe("the campaign's camp", () => {
  let campaign;
  async function playFrom(name, steps) {
    campaign ??= await loadLinkedMaps('maps/campaign/road.tmj');
    const save = readSave(readFileSync(`test/cases/saves/${name}.save.json`, 'utf8'));
    return reportsOf(new Game(campaign.scenario, save.map, save), steps);
  }
  const hold = (holding) => ({ type: 'hold', unit: 'Tam', holding });
  const wait = { type: 'wait', seconds: 30 };
  const toCage = { type: 'walk', unit: 'Tam', to: { x: 40.5, y: 8.7 } };
  const choose = (choice) => ({ type: 'choose', choice });
  const isFreed = ({ objectives }) =>
    objectives.some(({ name, status }) => name.startsWith('Free the clerk') && status === 'done');

  test("camp-followers: the preview of Tam's step names the guards whom the others alert", async () => {
    const west = { type: 'walk', unit: 'Tam', to: { x: 35.12, y: 3.92 } };
    const { reports, end, refusals } = await playFrom('camp-followers', [hold(false), west, wait]);
    const alerted = names(end.units.filter(({ side, alert }) => side === 'enemy' && alert));
    expect([refusals, end.phase]).toEqual([[], 'combat']);
    expect(alerted).toHaveLength(4);
    expect(reports[2].preview.noticedBy).toEqual(expect.arrayContaining(alerted));
  });

  test('camp-cage: standing by the shut cage does not free the clerk', async () => {
    const later = choose(4);
    const beside = (x, y) => ({ type: 'walk', unit: 'Tam', to: { x, y } });
    const steps = [beside(40.5, 12), wait, toCage, later, beside(39.3, 8.6), wait];
    const { reports, end } = await playFrom('camp-cage', steps);
    expect(reports[3].choices[3].text).toBe('Later.');
    expect(unit(end, 'Edwin').side).toBe('neutral');
    expect(reports.filter(isFreed).map(({ step }) => step)).toEqual([]);
  });

  test('camp-cage: Tam alone can free the clerk', async () => {
    const { reports, end, refusals } = await playFrom('camp-cage', [
      hold(true),
      toCage,
      choose(1),
      choose(4),
    ]);
    expect([refusals, unit(end, 'Edwin').side]).toEqual([[], 'party']);
    expect(reports.findIndex(isFreed)).toBeGreaterThan(2);
  });
});
