import type { Command } from 'commander';
import { setUpDuel } from '../range/duel.ts';
import { jsonOption, numberFrom, seedNumber, wholeNumberFrom } from './arguments.ts';
import { openMap } from './linked-maps.ts';
import { EXIT, Failure } from './failure.ts';
import { inWords, reportOn } from './odds-report.ts';
import { unitName } from './places.ts';
import { print } from './print.ts';
import { BASE_CONTENT } from '../content/base.ts';
import type { Content, Section } from '../content/content.ts';
import { plain } from '../level/values.ts';
import { quoted } from '../tiled/problems.ts';

const MOST_ROLLS = 10_000_000;

interface Options {
  readonly from: string;
  readonly to: string;
  readonly weapon?: string;
  readonly ammo?: string;
  readonly skill?: number;
  readonly rolls?: number;
  readonly seed: number;
  readonly json?: boolean;
}

function namesIn(content: Content, section: Section): string {
  return Object.keys(content[section]).join(', ');
}

/** The map's pack may add to the choices, so they are checked once it is open. */
function recordNamed(content: Content, section: Section, flag: string, typed?: string): string | undefined {
  if (typed === undefined || Object.hasOwn(content[section], plain(typed))) return typed && plain(typed);
  throw new Failure(
    EXIT.badUsage,
    `error: ${flag} is ${quoted(typed)}. Choose from ${namesIn(content, section)}.`,
  );
}

async function odds(map: string, options: Options): Promise<void> {
  const { skill, rolls, seed, json } = options;
  const { level } = await openMap(map);
  const weapon = recordNamed(level.content, 'weapons', '--weapon', options.weapon);
  const ammo = recordNamed(level.content, 'ammo', '--ammo', options.ammo);
  const [from, to] = [unitName(level, options.from), unitName(level, options.to)];
  if (from === to) throw new Failure(EXIT.badUsage, 'error: --from and --to name the same unit.');
  const duel = setUpDuel(level, { name: from, weapon, ammo, skill }, { name: to }, { seed });
  const report = reportOn(duel, rolls);
  print(json ? [JSON.stringify(report)] : inWords(duel, report));
}

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('show every way that a plain attack on the body can end')
    .argument('<map>', 'a Tiled map')
    .requiredOption('--from <name>', 'the unit who attacks')
    .requiredOption('--to <name>', 'the unit who is attacked')
    .option('--weapon <weapon>', namesIn(BASE_CONTENT, 'weapons'))
    .option('--ammo <ammo>', namesIn(BASE_CONTENT, 'ammo'))
    .option('--skill <n>', '0 to 100', numberFrom(0, 100))
    .option('--rolls <n>', 'also make the attack this many times', wholeNumberFrom(1, MOST_ROLLS))
    .option('--seed <n>', 'for the dice of --rolls', seedNumber, 1)
    .addOption(jsonOption())
    .action(odds);
}
