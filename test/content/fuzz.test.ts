// Any field of any record may be wrong or missing: the pack is refused in words, or plays by the soak's laws.
import { expect, test } from 'vitest';
import pack from '../../assets/content/pack.json' with { type: 'json' };
import { Random } from '../../src/generator/random.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { field, load, thing } from '../adventure/tale.ts';
import { mutated } from '../mutate.ts';
import { CheckedGame } from '../soak/checked-game.ts';
import { randomCommands } from '../soak/monkey.ts';

const ROUNDS = 120 * Number(process.env.SCALE ?? 1);

/** How a unit comes to have a record of each section, so that what was changed is played with. */
function inUse(section: string, name: string): object {
  const uses = {
    kinds: { from: name },
    weapons: { weapon: name },
    abilities: { abilities: [name] },
    items: { kit: { [name]: 2 } },
    ammo: { kit: { [name]: 2 } },
  };
  const effect = { statuses: { type: 'status', status: name }, zones: { type: 'zone', zone: name } }[section];
  return {
    kinds: { tester: { weapon: 'rifle', charges: 3, abilities: effect && ['trial'], ...uses[section] } },
    abilities: effect ? { trial: { aim: 'unit', ap: 1, effects: [effect] } } : {},
  };
}

test('a pack with a mutated record is refused with its line, or plays and saves', async () => {
  const random = new Random(1);
  let played = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const section = random.pick(['abilities', ...Object.keys(pack)]);
    const name = random.pick(Object.keys(pack[section]));
    const given = inUse(section, name);
    given[section] = { ...given[section], ...mutated({ [name]: pack[section][name] }, random) };
    const things = [
      thing('Unit', 'Ada', [14, 2], { side: 'party', kind: 'tester' }),
      thing('Unit', 'Bob', [18, 2], { kind: 'tester', facing: 180 }),
      thing('Cover', 'screen', [16, 1, 0.3, 2], {
        height: 1,
        material: section === 'materials' ? name : 'wood',
      }),
    ];
    const text = JSON.stringify(given, undefined, 1);
    const loaded = await load({ 'a.tmj': field(things, { content: 'p.yaml' }), 'p.yaml': text });
    for (const { message } of loaded.problems) expect(message, text).toMatch(/^p\.yaml, line \d+[^\n]*$/);
    if (!loaded.ok) continue;
    const game = new CheckedGame({}, loaded.scenario, 'a', {
      seed: round,
      difficulty: 'normal',
      pitched: true,
    });
    const rolls = rollsFrom(round);
    const playOn = (): void => {
      for (let step = 0; step < 12; step++)
        for (const command of randomCommands(game.scenario, game.adventure, rolls))
          game.act(command, game.adventure.state.turn);
      readSave(writeSave(game.save(0)));
    };
    expect(playOn, text).not.toThrow();
    played++;
  }
  expect(Math.min(played, ROUNDS - played)).toBeGreaterThan(ROUNDS / 5);
});
