// Opens the files that are kept of a format, and plays on.
import { readFileSync, readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { scenarioFor } from '../../src/cli/game-file.ts';
import { Game } from '../../src/game/game.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { digestOf } from '../../src/save/digest.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';

const MOST_ROUNDS = 50;
const scenarios = new Map<string, ReturnType<typeof scenarioFor>>();

export function filesOf(format: number) {
  const folder = `test/save/fixtures/format-${format}`;
  const read = (name: string): string => readFileSync(`${folder}/${name}.json`, 'utf8');
  async function open(name: string): Promise<Game> {
    const save = readSave(read(`${name}.save`));
    const key = save.setup ? `${folder}/${name}` : save.map;
    if (!scenarios.has(key)) scenarios.set(key, scenarioFor(save, {}));
    return new Game(await scenarios.get(key), save.map, save);
  }
  const digest = (): string =>
    digestOf(
      readdirSync(folder)
        .sort()
        .map((file) => [file, JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))]),
    );
  return { read, open, digest };
}

/** Full health is left out, as that comes from the content of the day. */
export function woundsOf({ adventure }: Game): Record<string, number> {
  const hurt = adventure.state.units.filter(({ health, maxHealth }) => health < maxHealth);
  return Object.fromEntries(hurt.map(({ name, health }) => [name, health]));
}

export function namesOf({ adventure }: Game, side: string): string[] {
  return adventure.state.units.filter((unit) => unit.side === side).map(({ name }) => name);
}

/** Rookies play to the end of the fight, or to a conversation in it. The game must then still save and load. */
export function fightOn(game: Game): void {
  while (game.adventure.state.phase === 'combat' && !game.adventure.talk) {
    const { state, place } = game.adventure;
    expect(state.round).toBeLessThan(MOST_ROUNDS);
    const { command } = decide(game.scenario.stage(place), knowledgeOf(state, state.turn), {
      level: 'rookie',
    });
    if ('reason' in game.act(command, state.turn))
      expect(game.act({ type: 'end-turn' }, state.turn)).not.toHaveProperty('reason');
  }
  expect(game.entries.length).toBeGreaterThan(2);
  const again = new Game(game.scenario, game.map, readSave(writeSave(game.save(0))));
  expect(again.save(0)).toEqual(game.save(0));
}
