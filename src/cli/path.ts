import type { Command } from 'commander';
import type { Point } from '../geometry/point.ts';
import { findRoute, routeLength } from '../world/route.ts';
import { type World, isFree, isOnMap } from '../world/world.ts';
import { jsonOption } from './arguments.ts';
import { openMap } from './linked-maps.ts';
import { PLACE, openLevel } from './places.ts';
import { asPlace, inMetres } from './figures.ts';
import { print } from './print.ts';

interface Options {
  readonly from: string;
  readonly to: string;
  readonly json?: boolean;
}

function whyNoFooting(world: World, place: Point): string | undefined {
  if (!isOnMap(world, place)) return `${asPlace(place)} is beyond the map's edge`;
  return isFree(world, place) ? undefined : `nobody can stand at ${asPlace(place)}`;
}

async function path(map: string, options: Options): Promise<void> {
  const { walkways: world, place } = openLevel((await openMap(map)).level);
  const [from, to] = [place(options.from), place(options.to)];
  const fault = whyNoFooting(world, from) ?? whyNoFooting(world, to);
  const route = fault ? undefined : findRoute({ world, bodies: [] }, from, to);
  if (options.json) {
    const points = route?.map(({ x, y }) => [x, y]) ?? [];
    print([JSON.stringify({ found: route !== undefined, length: routeLength(route ?? []), points })]);
  } else if (route) print([`${inMetres(routeLength(route))}: ${route.map(asPlace).join(' → ')}`]);
  else print([`No route: ${fault ?? `${asPlace(to)} is cut off from ${asPlace(from)}`}.`]);
}

export function addPath(program: Command): void {
  program
    .command('path')
    .description('find a route between two places, through unlocked doors')
    .argument('<map>', 'a Tiled map')
    .requiredOption('--from <place>', PLACE)
    .requiredOption('--to <place>', PLACE)
    .addOption(jsonOption())
    .action(path);
}
