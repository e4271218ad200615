import type { Command } from 'commander';
import { listOf } from '../rules/state/bag.ts';
import { unseal } from '../save/envelope.ts';
import { save } from '../save/format/game.ts';
import { restoreGame } from '../save/restore.ts';
import { jsonOption } from './arguments.ts';
import { type GameFileOptions, mapOption, scenarioFor, withText } from './game-file.ts';
import { print, printable } from './print.ts';

async function inspect(file: string, options: GameFileOptions): Promise<void> {
  const { version, adventure } = await withText(file, async (text) => {
    const { body, ...read } = unseal('save', save, text);
    return { ...read, adventure: restoreGame(await scenarioFor(body.map, options), body.game) };
  });
  const { place: map, xp, state, journal } = adventure;
  const { bag } = state;
  const party = state.units
    .filter(({ side }) => side === 'party')
    .map(({ name, health, sheet }) => ({ name, health, perks: sheet.growth?.perks ?? [] }));
  const quests = journal.map(({ title, status }) => ({ title, status }));
  if (options.json) return print([JSON.stringify({ ok: true, version, map, xp, items: bag, party, quests })]);
  const items = listOf(bag).map(([item, count]) => `${count} ${item}`);
  const lines = [
    `A format ${version} save on ${map}, with ${xp} experience.`,
    'Party:',
    ...party.map(({ name, health, perks }) => `  ${name}: ${[`${health} health`, ...perks].join(', ')}`),
    `Items: ${items.join(', ') || 'none'}`,
    `Quests:${quests.length === 0 ? ' none' : ''}`,
    ...quests.map(({ title, status }) => `  ${title}: ${status}`),
  ];
  print(lines.map(printable));
}

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('open a save of any format as the game would, and say what it holds')
    .argument('<file>', 'a save exported from the game')
    .addOption(mapOption())
    .addOption(jsonOption())
    .action(inspect);
}
