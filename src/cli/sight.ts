import { type Command, Option } from 'commander';
import type { Point } from '../geometry/point.ts';
import { type Verdict, fullCheck } from '../visibility/full-check.ts';
import { glance } from '../visibility/glance.ts';
import type { World } from '../world/world.ts';
import { jsonOption } from './arguments.ts';
import { openMap } from './linked-maps.ts';
import { EXIT, Failure } from './failure.ts';
import { readPairs } from './pairs.ts';
import { PLACE, openLevel } from './places.ts';
import { asPlace } from './figures.ts';
import { print } from './print.ts';

interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly pairs?: string;
  readonly json?: boolean;
}

const MEANINGS: Readonly<Record<Verdict, string>> = {
  clear: 'seen, with nothing near the line',
  blocker: 'seen, past something near the line',
  wall: 'not seen',
};

function answer(world: World, [from, to]: readonly [Point, Point], json = false): string {
  const { verdict, rays } = fullCheck(world, from, to);
  const glanced = glance(world, from, to);
  if (json) return JSON.stringify({ verdict, glance: glanced, rays });
  const cast = `A glance ${glanced ? 'sees' : 'fails'}; ${rays} ${rays === 1 ? 'ray' : 'rays'} cast.`;
  return `${asPlace(from)} → ${asPlace(to)}: ${verdict} (${MEANINGS[verdict]}). ${cast}`;
}

async function sight(map: string, { from, to, pairs, json }: Options): Promise<void> {
  if (pairs === undefined && (from === undefined || to === undefined))
    throw new Failure(EXIT.badUsage, 'error: give both --from and --to, or --pairs.');
  const { world, place } = openLevel((await openMap(map)).level);
  const asked = pairs === undefined ? [[place(from!), place(to!)] as const] : await readPairs(pairs);
  print(asked.map((pair) => answer(world, pair, json)));
}

export function addSight(program: Command): void {
  program
    .command('sight')
    .description('say whether people at two places can see each other')
    .argument('<map>', 'a Tiled map')
    .option('--from <place>', PLACE)
    .option('--to <place>', PLACE)
    .addOption(new Option('--pairs <file>', 'a JSON file of [[x1,y1,x2,y2], …]').conflicts(['from', 'to']))
    .addOption(jsonOption())
    .action(sight);
}
