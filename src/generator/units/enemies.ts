// Each squad takes posts near one another, with its front rank towards the party.
import { type Point, between, direction, distance, distanceToSegment, moved } from '../../geometry/point.ts';
import { freeName, titleOf } from '../../level/units.ts';
import { plain } from '../../level/values.ts';
import { CONE } from '../../rules/perception/alarm.ts';
import { glance } from '../../visibility/glance.ts';
import { findRoute } from '../../world/route.ts';
import type { Job } from '../job.ts';
import type { PlainObject, PlainProperties } from '../pieces/piece.ts';
import { type Random, sortedBy } from '../random.ts';
import { middleOf } from '../terrain/canvas.ts';
import type { JobTerrain } from '../terrain/lay-out.ts';
import { bearingTo, pointObject, routeObject } from './markers.ts';
import { type FreeSpots, type GuardPost, NoRoom } from './spots.ts';

// All in metres, and pairs are the least and the most.
/** From the party to any enemy. Unseen, that is beyond a guard's sight in any light. */
const KEEP_OFF = { unseen: CONE.range + 1, underFire: 9 } as const;
/** From the party's leader to the enemy who has seen it. */
const SPOTTER = [9, 12.5] as const;
/** How much farther a fighter will go for a post that a piece marks. */
const MARKED_WORTH = 3;
const PATROL = [4, 9] as const;
/** How far a squad may be from the straight way to the objective, and inside the edge when it arrives. */
const FLANK = 7;
const EDGE = 1;
/** Degrees by which a guard who suspects nothing may look aside, and the seconds that a patrol pauses. */
const LOOKS_ASIDE = [-90, -45, 0, 0, 45, 90, 180];
const PATROL_WAIT = 2;

export interface Deployment {
  readonly terrain: JobTerrain;
  readonly spots: FreeSpots;
  readonly random: Random;
  /** Every place that the party might take, the leader's first. */
  readonly party: readonly Point[];
  /** Whether the party starts at the objective. */
  readonly defends: boolean;
  /** The names that are in use. */
  readonly names: readonly string[];
}

/** A post, or failing that any spot, from which the party's leader is in plain sight. */
function spotterPost({ spots, party, random }: Deployment, posts: readonly Point[]): Point {
  const suits = (at: Point): boolean =>
    distance(at, party[0]!) <= SPOTTER[1] &&
    party.every((member) => distance(member, at) >= SPOTTER[0]) &&
    spots.isVacant(at) &&
    glance(spots.world, at, party[0]!);
  const post = random.shuffled(posts).find(suits) ?? random.shuffled(spots.all).find(suits);
  if (!post) throw new NoRoom();
  return post;
}

/** Places at the middle of each edge and at the road's ends, away from the party. */
function entries({ terrain: { canvas, near, far }, party, random }: Deployment): Point[] {
  const ends = [near, far].map(({ x, y }) => ({ x: x < canvas.width / 2 ? EDGE : canvas.width - EDGE, y }));
  const sides = [EDGE, canvas.height - EDGE].map((y) => ({ x: canvas.width * random.real(0.2, 0.8), y }));
  return sortedBy([...ends, ...sides], (at) => random.real(0, FLANK) - distance(at, party[0]!));
}

/** Units, and the routes of their patrols. Throws `NoRoom`. */
export function enemyObjects(job: Job, deployment: Deployment): PlainObject[] {
  const { terrain, spots, random, party, defends } = deployment;
  const [leader, objective] = [party[0]!, middleOf(terrain.area)];
  const keepOff = job.unseen ? KEEP_OFF.unseen : KEEP_OFF.underFire;
  const isClear = (at: Point): boolean => party.every((member) => distance(member, at) >= keepOff);
  const posts = spots.posts(terrain.canvas, leader).filter(isClear);
  const takePost = (wanted: Point): Point => {
    const cost = (post: GuardPost): number => distance(post, wanted) - (post.marked ? MARKED_WORTH : 0);
    return spots.take(
      sortedBy(
        posts.filter((post) => spots.isVacant(post)),
        cost,
      )[0] ?? wanted,
      Infinity,
      isClear,
    );
  };

  const objects: PlainObject[] = [];
  const names = new Set(deployment.names.map(plain));
  const nameFor = (kind: string): string => {
    const name = freeName(titleOf(kind), (wanted) => names.has(wanted));
    names.add(plain(name));
    return name;
  };
  const add = (name: string, kind: string, at: Point, more: PlainProperties = {}): void => {
    const aside = job.unseen && !more.arrives ? random.pick(LOOKS_ASIDE) : 0;
    const facing = (bearingTo(at, leader) + aside + 360) % 360;
    objects.push(
      pointObject('Unit', name, at, { side: 'enemy', kind, skill: job.skill, ai: job.ai, facing, ...more }),
    );
  };
  const patrolFrom = (name: string, at: Point): PlainProperties => {
    const suits = (to: Point): boolean =>
      distance(at, to) >= PATROL[0] &&
      distance(at, to) <= PATROL[1] &&
      spots.isVacant(to) &&
      party.every((member) => distanceToSegment(member, at, to) >= keepOff) &&
      glance(spots.world, at, to) &&
      (findRoute({ world: spots.world, bodies: [] }, at, to)?.every(isClear) ?? false);
    const to = random.shuffled(posts).find(suits);
    if (!to) return {};
    objects.push(routeObject(`${name}'s patrol`, at, spots.take(to)));
    return { patrol: `${name}'s patrol`, wait: PATROL_WAIT };
  };

  const present = job.squads.filter(({ arrives }) => !arrives);
  const spotter = job.unseen ? undefined : spots.take(spotterPost(deployment, posts));
  if (job.goal === 'defeat') add(job.unit!.name, job.unit!.kind, takePost(objective));
  const ways = entries(deployment);
  const across = direction({ x: leader.y, y: objective.x }, { x: objective.y, y: leader.x });
  for (const [n, { kinds }] of present.entries()) {
    // The first squad is the one that has seen the party. The last guards the objective, and any others the way there.
    const isFirst = n === 0 && spotter !== undefined;
    const onTheWay = moved(
      between(leader, objective, random.real(0.55, 0.85)),
      across,
      random.real(-FLANK, FLANK),
    );
    const rally = isFirst
      ? spotter
      : defends
        ? between(leader, ways[n % ways.length]!, 0.8)
        : n === present.length - 1
          ? objective
          : onTheWay;
    const places = kinds.map((_, rank) => (isFirst && rank === 0 ? spotter : takePost(rally)));
    for (const [rank, at] of sortedBy(places, (place) => distance(place, leader)).entries()) {
      const name = nameFor(kinds[rank]!);
      add(name, kinds[rank]!, at, {
        ...(job.unseen && rank === 0 && patrolFrom(name, at)),
        ...(job.goal === 'protect' && n === 0 && rank === 0 && { hunts: job.unit!.name }),
      });
    }
  }
  for (const [n, { kinds, arrives }] of job.squads.filter((squad) => squad.arrives).entries())
    for (const kind of kinds)
      add(nameFor(kind), kind, spots.take(ways[n % (ways.length - 1)]!, Infinity, isClear), { arrives });
  return objects;
}
