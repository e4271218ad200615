import type { Command } from 'commander';
import { setUpDuel } from '../game/duel.ts';
import { AMMO_NAMES, type AmmoName, WEAPON_NAMES, type WeaponName } from '../rules/names.ts';
import { jsonOption, numberFrom, oneOf, seedNumber, wholeNumberFrom } from './arguments.ts';
import { openMap } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { inWords, reportOn } from './odds-report.ts';
import { unitName } from './places.ts';
import { print } from './print.ts';

const MOST_ROLLS = 10_000_000;

interface Options {
  readonly from: string;
  readonly to: string;
  readonly weapon?: WeaponName;
  readonly ammo?: AmmoName;
  readonly skill?: number;
  readonly rolls?: number;
  readonly seed: number;
  readonly json?: boolean;
}

async function odds(map: string, options: Options): Promise<void> {
  const { weapon, ammo, skill, rolls, seed, json } = options;
  const { level } = await openMap(map);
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
    .option('--weapon <weapon>', WEAPON_NAMES.join(', '), oneOf(WEAPON_NAMES))
    .option('--ammo <ammo>', AMMO_NAMES.join(', '), oneOf(AMMO_NAMES))
    .option('--skill <n>', '0 to 100', numberFrom(0, 100))
    .option('--rolls <n>', 'also make the attack this many times', wholeNumberFrom(1, MOST_ROLLS))
    .option('--seed <n>', 'for the dice of --rolls', seedNumber, 1)
    .addOption(jsonOption())
    .action(odds);
}
