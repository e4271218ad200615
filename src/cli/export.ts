import { readdirSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { reviewAdventure } from '../level/design/adventure-review.ts';
import { reviewMap } from '../level/design/review.ts';
import { readTitleArt, TITLE_ART_PARTS, type TitleArt } from '../level/media/title-art.ts';
import { reasonOf } from '../tiled/problems.ts';
import { jsonOption } from './arguments.ts';
import { DISK, failureFor, passed } from './disk.ts';
import { adventureFiles, type AdventureFiles } from './export/adventure-files.ts';
import { SAVE_ID, saveIdFor } from './export/save-id.ts';
import { seasonFiles } from './export/season-files.ts';
import { isZip, siteFiles, writeSite } from './export/site.ts';
import { builtGame } from './home.ts';
import { loadLinkedMaps } from './linked-maps.ts';
import { mapPath } from './map-path.ts';
import { print, printError } from './print.ts';
import { isSeasonFile, seasonOnDisk } from './season/season-file.ts';

interface Options {
  readonly title?: string;
  readonly credit?: readonly string[];
  readonly picture?: string;
  readonly icon?: string;
  readonly saveId?: string;
  readonly json?: boolean;
}

function matching(pattern: RegExp, rule: string): (typed: string) => string {
  return (typed) => {
    if (!pattern.test(typed)) throw new InvalidArgumentError(rule);
    return typed;
  };
}

function checkIsFree(out: string): void {
  const found = statSync(out, { throwIfNoEntry: false });
  if (found && (isZip(out) || !found.isDirectory() || readdirSync(out).length > 0))
    throw new Error(`${out} is there already, and export replaces nothing. Delete it, or give a new name.`);
}

interface Exported {
  readonly game: AdventureFiles;
  readonly title: string | undefined;
  readonly art: TitleArt;
  readonly button: 'campaign' | 'skirmish' | 'season';
  /** What it is, in a few words. */
  readonly summary: string;
  readonly warnings: readonly string[];
}

async function adventureAt(map: string): Promise<Exported> {
  const loaded = await loadLinkedMaps(map);
  if (loaded.ok && !loaded.isWhole) throw failureFor(loaded.problems);
  const whole = passed(loaded);
  const { scenario, maps, titleArt } = whole;
  const marked = [...maps.values()].find(({ presentation }) => presentation.first);
  const misplaced =
    marked && marked !== whole.first
      ? [`${marked.map.path} is marked "first", but this export starts on ${map}.`]
      : [];
  return {
    game: await adventureFiles(map),
    title: scenario.features(scenario.first).title,
    art: titleArt,
    button: scenario.rules.winnable ? 'skirmish' : 'campaign',
    summary: `${maps.size} ${maps.size === 1 ? 'map' : 'maps'}`,
    warnings: [...reviewAdventure(whole), ...[...maps.values()].flatMap(reviewMap)]
      .map(({ message }) => message)
      .concat(misplaced),
  };
}

async function seasonAt(file: string): Promise<Exported> {
  const scenario = await seasonOnDisk(file);
  const warnings = (scenario.pack?.problems ?? []).map(({ message }) => message);
  return {
    game: await seasonFiles(scenario),
    title: scenario.rules.title,
    art: {},
    button: 'season',
    summary: 'a season',
    warnings,
  };
}

async function artIn(options: Options): Promise<TitleArt> {
  const art: TitleArt = {};
  for (const part of TITLE_ART_PARTS.filter((one) => options[one] !== undefined))
    art[part] = await readTitleArt(part, options[part]!, DISK.read).catch((thrown: unknown) => {
      throw new Error(`the ${part} ${options[part]} ${reasonOf(thrown)}.`);
    });
  return art;
}

async function exportSite(typed: string, out: string, options: Options): Promise<void> {
  checkIsFree(out);
  const map = mapPath(typed);
  const { game, button, summary, warnings, ...own } = await (isSeasonFile(map)
    ? seasonAt(map)
    : adventureAt(map));
  const leftOut = game.leftOut.map(
    (file) => `${file}: it is of no kind that the game reads, so it is left out.`,
  );
  printError([...warnings, ...leftOut].map((warning) => `warning: ${warning}`));

  const art = { ...own.art, ...(await artIn(options)) };
  const built = builtGame();
  const title = options.title ?? own.title ?? parse(map).name;
  const kept = options.saveId === undefined ? saveIdFor(map) : undefined;
  const id = options.saveId ?? kept!.id;
  const site = await siteFiles(built, game, {
    id,
    title,
    credits: options.credit,
    button,
    art,
  });
  const bytes = writeSite(out, site);
  if (options.json) return print([JSON.stringify({ files: site.size, bytes })]);
  const lines = [
    `Wrote "${title}" to ${out}: ${summary}, ${site.size} files, ${(bytes / 1e6).toFixed(1)} MB.`,
    'Put it on any static web host. It does not play from a file:// address.',
    ...(kept
      ? [
          kept.isNew
            ? `Keep ${kept.file} with the map: later exports need it to find players' saves.`
            : `It shares players' saves with earlier exports. For a different adventure, delete ${kept.file} and export again.`,
        ]
      : []),
  ];
  print(lines);
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write the game with one adventure or season as a static site; no file is replaced')
    .argument('<map>', "the Tiled map on which the adventure starts, or a season's YAML file")
    .argument('<out>', 'a new or empty folder, or a new .zip')
    .option(
      '--title <text>',
      "the game's title (default: the map's)",
      matching(/\S/, 'It must not be blank.'),
    )
    .option('--picture <file>', "the title screen's picture (default: the map's)")
    .option('--icon <file>', "the game's icon, as a PNG (default: the map's)")
    .option(
      '--credit <line>',
      "a line of the ending's credits; give it once for each",
      (line: string, before: readonly string[] | undefined) => [...(before ?? []), line],
    )
    .option(
      '--save-id <id>',
      "what players' saves are kept under (default: the .save-id file beside the map)",
      matching(SAVE_ID, 'It must be up to 100 letters, digits, dots and dashes.'),
    )
    .addOption(jsonOption())
    .action(exportSite);
}
