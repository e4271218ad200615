// A job's enemies as Tiled objects, with the routes of their patrols.
import { type Point, between, distance } from '../../geometry/point.ts';
import { freeName, titleOf } from '../../level/units.ts';
import { plain } from '../../level/values.ts';
import type { Job } from '../job.ts';
import type { PlainObject, PlainProperties } from '../pieces/piece.ts';
import { type Random, sortedBy } from '../random.ts';
import { bearingTo, pointObject, routeObject } from './markers.ts';
import type { EnemyPosts } from './posts.ts';

/** Degrees by which a guard who suspects nothing may look away from the party. */
const LOOKS_ASIDE = [0, 0, 45, 90, 180, 270, 315];
/** Seconds at each end of a patrol. */
const PATROL_WAIT = 2;
/** How far a squad that closes in on the party starts from it, as a share of the way to the edge. */
const CLOSING_IN = 0.8;

/** Whether the party starts at the objective, which is then in the middle of the map. */
export function partyDefends({ goal, unseen }: Job): boolean {
  return goal === 'survive' || (goal === 'hold' && !unseen);
}

/** No enemy gets one of the `taken` names. Throws `NoRoom`. */
export function enemyObjects(
  job: Job,
  posts: EnemyPosts,
  random: Random,
  taken: readonly string[],
): PlainObject[] {
  const { leader, objective, entries } = posts;
  const objects: PlainObject[] = [];
  const names = new Set(taken.map(plain));
  const nameFor = (kind: string): string => {
    const name = freeName(titleOf(kind), (wanted) => names.has(wanted));
    names.add(plain(name));
    return name;
  };
  const add = (name: string, kind: string, at: Point, more: PlainProperties = {}): void => {
    const facing =
      (bearingTo(at, leader) + (job.unseen && !more.arrives ? random.pick(LOOKS_ASIDE) : 0)) % 360;
    const { skill, ai } = job;
    objects.push(pointObject('Unit', name, at, { side: 'enemy', kind, skill, ai, facing, ...more }));
  };
  const patrol = (name: string, from: Point): PlainProperties => {
    const to = posts.patrolFrom(from);
    if (to) objects.push(routeObject(`${name}'s patrol`, from, to));
    return to ? { patrol: `${name}'s patrol`, wait: PATROL_WAIT } : {};
  };

  const spotter = job.unseen ? undefined : posts.spotter();
  if (job.goal === 'defeat')
    add(job.unit!.name, job.unit!.kind, posts.hideout(), { health: job.unit!.health });
  const present = job.squads.filter(({ arrives }) => !arrives);
  const stationOf = (squad: number): Point => {
    if (partyDefends(job)) return between(leader, entries[squad % entries.length]!, CLOSING_IN);
    return squad === present.length - 1 ? objective : posts.onTheWay();
  };
  for (const [squad, { kinds }] of present.entries()) {
    // Under fire, the first squad is the one that has seen the party.
    const first = (squad === 0 && spotter) || posts.postNear(stationOf(squad));
    const places = [first, ...kinds.slice(1).map(() => posts.postNear(first))];
    for (const [rank, at] of sortedBy(places, (place) => distance(place, leader)).entries()) {
      const name = nameFor(kinds[rank]!);
      add(name, kinds[rank]!, at, {
        ...(job.unseen && rank === 0 && patrol(name, at)),
        ...(job.goal === 'protect' && squad === 0 && rank === 0 && { hunts: job.unit!.name }),
      });
    }
  }
  for (const [squad, { kinds, arrives }] of job.squads.filter((one) => one.arrives).entries()) {
    for (const kind of kinds)
      add(nameFor(kind), kind, posts.spotNear(entries[squad % entries.length]!), { arrives });
  }
  return objects;
}
