import type { Command } from 'commander';
import type { Quest } from '../adventure/adventure.ts';
import { COIN } from '../content/content.ts';
import { crewUnit } from '../jobs/crew.ts';
import { refitSeason } from '../jobs/refit.ts';
import { listOf } from '../rules/state/bag.ts';
import { clausesOf } from '../rules/state/clauses.ts';
import type { Bag, Unit } from '../rules/state/unit.ts';
import { kindOf, unseal } from '../save/envelope.ts';
import { save } from '../save/format/game.ts';
import { seasonSave } from '../save/format/season.ts';
import { restoreGame } from '../save/restore.ts';
import { withSoundSeason } from '../save/season-faults.ts';
import { jsonOption } from './arguments.ts';
import { mapOption, scenarioFor, withText, type GameFileOptions } from './game-file.ts';
import { print } from './print.ts';
import { seasonOnDisk } from './season/season-file.ts';

interface SaveContents {
  readonly version: number;
  readonly map: string;
  readonly xp: number;
  readonly items: Bag;
  readonly party: readonly Unit[];
  readonly clauses: readonly string[];
  readonly quests: readonly Pick<Quest, 'title' | 'status'>[];
}

/** Between jobs, the week stands in for the map. */
async function seasonContents(text: string, { map }: GameFileOptions): Promise<SaveContents> {
  const { version, body } = unseal('season', seasonSave, text);
  const scenario = await seasonOnDisk(map);
  const { crew, stash, coin, clauses } = refitSeason(scenario, withSoundSeason(body).season);
  const xp = crew.reduce((sum, member) => sum + member.xp, 0);
  const items = { ...Object.fromEntries(stash), [COIN]: coin };
  return {
    version,
    map: body.where,
    xp,
    items,
    party: crew.map((member) => crewUnit(scenario, member)),
    clauses,
    quests: [],
  };
}

async function gameContents(text: string, options: GameFileOptions): Promise<SaveContents> {
  const { version, body } = unseal('save', save, text);
  const { place, xp, state, journal } = restoreGame(
    await scenarioFor(withSoundSeason(body), options),
    body.game,
  );
  const party = state.units.filter(({ side }) => side === 'party');
  const quests = journal.map(({ title, status }) => ({ title, status }));
  return { version, map: place, xp, items: state.bag, party, clauses: clausesOf(state, 'party'), quests };
}

async function inspect(file: string, options: GameFileOptions): Promise<void> {
  const contents = await withText(file, async (text) =>
    kindOf(text) === 'season' ? seasonContents(text, options) : gameContents(text, options),
  );
  const { version, map, xp, items: bag, clauses, quests } = contents;
  const party = contents.party.map(({ name, health, sheet }) => ({
    name,
    health,
    perks: sheet.growth?.perks ?? [],
  }));
  if (options.json)
    return print([JSON.stringify({ ok: true, version, map, xp, items: bag, party, clauses, quests })]);
  const items = listOf(bag).map(([item, count]) => `${count} ${item}`);
  const lines = [
    `A format ${version} save on ${map}, with ${xp} experience.`,
    'Party:',
    ...party.map(({ name, health, perks }) => `  ${name}: ${[`${health} health`, ...perks].join(', ')}`),
    ...(clauses.length > 0 ? [`Clauses: ${clauses.join(', ')}`] : []),
    `Items: ${items.join(', ') || 'none'}`,
    `Quests:${quests.length === 0 ? ' none' : ''}`,
    ...quests.map(({ title, status }) => `  ${title}: ${status}`),
  ];
  print(lines);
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
