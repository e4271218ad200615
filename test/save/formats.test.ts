// A save of every format version is kept for good, and all are of one game on the maps in format-1. Never edit a released one.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { Game } from '../../src/game/game.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { digestOf } from '../../src/save/digest.ts';
import { VERSION } from '../../src/save/envelope.ts';
import { readSave } from '../../src/save/save-file.ts';
import { Tale } from '../adventure/tale.ts';
import * as z from 'zod/mini';
import { backupSchema } from '../../src/save/backup-file.ts';
import { save } from '../../src/save/format/game.ts';
import { seasonSave } from '../../src/save/format/season.ts';
import { playthroughSchema } from '../../src/save/playthrough-file.ts';
import { replaySchema } from '../../src/save/replay.ts';

const FOLDER = 'test/save/fixtures';
/** Of each version's JSON Schema. Never change a released one. */
const SCHEMA_DIGESTS = { 2: '99fb8de9af5ee64c', 3: '570568a5524d06c8' };

test('there is a fixture for every version', () => {
  expect(readdirSync(FOLDER)).toEqual(Array.from({ length: VERSION }, (_, n) => `format-${n + 1}`));
});

const schemas = {
  save,
  season: seasonSave,
  replay: replaySchema,
  playthrough: playthroughSchema,
  backup: backupSchema,
};
const written = z.toJSONSchema(z.object(schemas), { reused: 'ref' });

test('the format is as it is written down', async () => {
  await expect(`${JSON.stringify(written, null, 1)}\n`).toMatchFileSnapshot('../../docs/save.schema.json');
});

test('the format does not change without a new version', () => {
  const advice = 'Add a step to MIGRATIONS, a digest for the new version and its fixtures: see docs/saves.md';
  expect(digestOf(written), advice).toBe(SCHEMA_DIGESTS[VERSION]);
});

test.each(readdirSync(FOLDER))('a %s save opens whole, and plays on', async (format) => {
  const { scenario } = await loadScenario(`${FOLDER}/format-1/yard.tmj`, DISK);
  const saved = readSave(readFileSync(`${FOLDER}/${format}/game.save.json`, 'utf8'));
  const tale = new Tale(new Game(scenario, saved.map, saved));
  expect(tale.adventure).toMatchObject({
    place: 'barn',
    xp: 60,
    left: [{ place: 'yard', memory: { spent: ['#3'] } }],
    state: {
      phase: 'combat',
      round: 1,
      bag: { coin: 30, rifle: 1, ball: 37 },
      terrain: { openDoors: [0], broken: [1], raisedCover: [{ turns: 3 }] },
    },
  });
  expect(['Ada', 'Sage', 'Thug'].map((name) => tale.unit(name))).toMatchObject([
    {
      health: 44,
      ap: 6,
      sheet: { growth: { perks: ['Second wind'] } },
      weapon: { item: 'long rifle', loaded: 2 },
    },
    { side: 'party', armour: 2, skill: 55, charges: 2 },
    { health: 25, alert: true },
  ]);
  expect(tale.game.explored('barn', 'party').has(3, 3)).toBe(true);
  tale.shoot('Thug');
  expect([tale.said[0], tale.adventure.journal[0].status]).toEqual(['Well done, Sage.', 'done']);
});
