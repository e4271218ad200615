import fc from 'fast-check';
import { expect, test } from 'vitest';
import { perksOpenTo } from '../../src/adventure/party/growth.ts';
import { buttonsOf } from '../../src/input/buttons.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { heldWeapon, unitFrom } from '../../src/rules/state/spawn.ts';
import { LocalSession } from '../../src/game/local-session.ts';
import { Game } from '../../src/game/game.ts';
import { Scenario } from '../../src/adventure/scenario.ts';
import { scenario } from '../campaign/scenario.ts';

const { content } = scenario;
const HEROES = Object.keys(content.kinds).filter((kind) => content.kinds[kind].side === 'party');
const WEAPONS = Object.keys(content.items).filter((item) => content.items[item].kind === 'weapon');
const SUPPLIES = Object.values(content.abilities).flatMap(({ item }) => item ?? []);

// The camp has guards to sneak past.
const game = new Game(new Scenario('camp', scenario.levels, scenario.script), 'camp', {
  seed: 1,
  difficulty: 'normal',
});
const session = new LocalSession(game, () => new Promise(() => {}));
const [leader] = game.adventure.state.units;

function heroOf(kind, perks = [], weapon) {
  const placement = { name: leader.name, side: 'party', kind, stance: 'standing' };
  const unit = unitFrom(content, placement, leader.at, leader.facing);
  return {
    ...unit,
    bag: undefined,
    weapon: weapon ? heldWeapon(content, weapon) : unit.weapon,
    sheet: { ...unit.sheet, growth: { level: 7, points: {}, perks } },
  };
}

/** The key of each ability on the bar. */
function keysOf(unit, phase, supplies) {
  const { state } = game.adventure;
  const bag = Object.fromEntries(supplies.map((item) => [item, 1]));
  session.playback.add([], knowledgeOf({ ...state, phase, bag, units: state.units.with(0, unit) }, 'party'));
  return buttonsOf(session, unit).flatMap(({ ability, action }) => (ability ? [[ability, action]] : []));
}

test.each(HEROES)('a %s has a key for every ability, and the same in a fight as when sneaking', (kind) => {
  const [sneaking, fighting] = ['exploring', 'combat'].map((phase) => keysOf(heroOf(kind), phase, SUPPLIES));
  expect(sneaking.map(([name]) => name)).toEqual(expect.arrayContaining(['stone', 'takedown', 'smoke pot']));
  expect(Object.fromEntries(sneaking)).toMatchObject(
    Object.fromEntries(fighting.filter(([name]) => sneaking.some(([other]) => other === name))),
  );
  expect([...sneaking, ...fighting].filter(([, key]) => key === undefined)).toEqual([]);
});

test.each(HEROES)(
  'no perk, weapon or supply moves an ability of a %s to another key, or gives two one key',
  (kind) => {
    const perks = perksOpenTo(content, heroOf(kind));
    const moment = fc.tuple(fc.constantFrom(undefined, ...WEAPONS), fc.subarray(SUPPLIES));
    const careers = [
      fc.shuffledSubarray(perks, { maxLength: 6 }),
      fc.array(moment, { minLength: 7, maxLength: 7 }),
    ];
    fc.assert(
      fc.property(...careers, (taken, moments) => {
        const first = new Map();
        for (const [level, [weapon, supplies]] of moments.entries())
          for (const phase of ['exploring', 'combat']) {
            const keys = keysOf(heroOf(kind, taken.slice(0, level), weapon), phase, supplies).filter(
              ([, key]) => key,
            );
            expect(new Set(keys.map(([, key]) => key)).size).toBe(keys.length);
            for (const [name, key] of keys) {
              if (!first.has(name)) first.set(name, key);
              expect([name, key]).toEqual([name, first.get(name)]);
            }
          }
      }),
      { seed: 1, numRuns: 100 },
    );
  },
);

test("perks' abilities have keys of their own, the same in a fight as when sneaking", () => {
  const mara = heroOf('rifleman', ['Steady aim', 'Piercing shot']);
  const [sneaking, fighting] = ['exploring', 'combat'].map((phase) =>
    Object.fromEntries(keysOf(mara, phase, [])),
  );
  for (const { steady, pierce } of [sneaking, fighting])
    expect([steady, pierce]).toEqual(['ability-3', 'ability-9']);
});
