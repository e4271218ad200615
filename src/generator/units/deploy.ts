// Puts the party, the enemy and the objectives on a terrain. Each function throws `NoRoom`.
import { boxHolds } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { glance } from '../../visibility/glance.ts';
import type { Fighter, Job } from '../job.ts';
import type { PlainObject, PlainProperties } from '../pieces/piece.ts';
import { Random } from '../random.ts';
import { isAlwaysDark, type JobTables } from '../tables.ts';
import { boxMiddle } from '../terrain/canvas.ts';
import type { JobTerrain } from '../terrain/lay-out.ts';
import { enemyObjects, partyDefends } from './enemies.ts';
import { bearingTo, boxObject, pointObject } from './markers.ts';
import { EnemyPosts } from './posts.ts';
import { type FreeSpots, NoRoom } from './spots.ts';

export const LARGEST_PARTY = 5;
/** Metres from its starting place within which a whole squad must fit. */
const HUDDLE = 4;
/** Spots that an objective's area must have, at four to the square metre. */
const FEWEST_SPOTS = 16;
/** What has given the party away, when it starts under fire in the dark. */
const LANTERN = { radius: 4, flicker: true } as const;

/** All in sight of the first, so that no wall parts them. */
function huddle(spots: FreeSpots, at: Point, count: number): Point[] {
  const first = spots.take(at, HUDDLE);
  const others = Array.from({ length: count - 1 }, () =>
    spots.take(first, HUDDLE, (spot) => glance(spots.world, first, spot)),
  );
  return [first, ...others];
}

function squadObjects(
  side: string,
  squad: readonly Fighter[],
  places: readonly Point[],
  ahead: Point,
): PlainObject[] {
  return squad.map(({ name, kind, skill, health }, n) =>
    pointObject('Unit', name, places[n]!, {
      side,
      kind,
      skill,
      health,
      facing: bearingTo(places[n]!, ahead),
    }),
  );
}

function objectiveObjects(words: JobTables['objectives'], job: Job, { area }: JobTerrain): PlainObject[] {
  const { goal, rounds } = job;
  const unit = job.unit?.name;
  const named = (key: keyof typeof words): string =>
    words[key].replace(/{(place|unit)}/g, (_, word) => (word === 'place' ? area.name : (unit ?? '')));
  const objective = (key: keyof typeof words, properties: PlainProperties): PlainObject =>
    boxObject('Objective', named(key), area, properties);
  // Protecting someone never ends by itself, so they have somewhere to be.
  const escort = goal === 'protect' ? [objective('escort', { goal: 'reach', unit })] : [];
  return [objective(goal, { goal, rounds, unit }), ...escort];
}

export function deployJob(
  tables: JobTables,
  job: Job,
  members: readonly Fighter[],
  terrain: JobTerrain,
  spots: FreeSpots,
): PlainObject[] {
  const { area, near, far } = terrain;
  if (spots.all.filter((at) => boxHolds(area, at)).length < FEWEST_SPOTS) throw new NoRoom();
  const defends = partyDefends(job);
  // Room is kept for the largest party, so that the enemy is the same for any.
  const party = huddle(spots, defends ? boxMiddle(area) : near, LARGEST_PARTY + 1);
  const [leader, clientsPlace, ...rest] = party;
  const client = job.goal === 'protect' ? [job.unit!] : [];
  const names = [...members, ...(job.unit ? [job.unit] : [])].map(({ name }) => name);
  const random = new Random(job.seed, 'units');
  const isDark = job.night || isAlwaysDark(terrain.canvas.set.setting);
  return [
    ...squadObjects('party', members, [leader!, ...rest], defends ? far : boxMiddle(area)),
    ...client.map(({ name, kind, health }) =>
      pointObject('Unit', name, clientsPlace!, { side: 'neutral', kind, health, follows: true }),
    ),
    ...(isDark && !job.unseen ? [pointObject('Light', 'Lantern', leader!, LANTERN)] : []),
    ...enemyObjects(job, new EnemyPosts(terrain, spots, random, party, job.unseen), random, names),
    ...objectiveObjects(tables.objectives, job, terrain),
  ];
}

/** Room is kept for the largest party, so that the map is the same for any squads up to that size. */
export function deployDuel(
  squads: Readonly<Record<'party' | 'enemy', readonly Fighter[]>>,
  { near, far }: JobTerrain,
  spots: FreeSpots,
): PlainObject[] {
  const at = (side: 'party' | 'enemy', end: Point, other: Point): PlainObject[] =>
    squadObjects(side, squads[side], huddle(spots, end, Math.max(LARGEST_PARTY, squads[side].length)), other);
  return [...at('party', near, far), ...at('enemy', far, near)];
}
