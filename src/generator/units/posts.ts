// Where the enemy stands: each squad at posts near one another, and none too near the party.
import { spanInBox } from '../../geometry/box.ts';
import { type Point, between, direction, distance, distanceToSegment, moved } from '../../geometry/point.ts';
import { GUARD_RANGE } from '../../rules/perception/light.ts';
import { sees } from '../../visibility/full-check.ts';
import { glance } from '../../visibility/glance.ts';
import { findRoute } from '../../world/route.ts';
import { type Random, sortedBy } from '../random.ts';
import { boxMiddle } from '../terrain/canvas.ts';
import type { JobTerrain } from '../terrain/lay-out.ts';
import { type FreeSpots, type GuardPost, NoRoom } from './spots.ts';

// All in metres, and pairs are the least and the most.
/** From the party to any enemy. Unseen, that is beyond a guard's sight. */
const KEEP_OFF = { unseen: GUARD_RANGE + 1, underFire: 9 } as const;
/** From the party's leader to the enemy who has seen it, at most. */
const SPOTTER_RANGE = 12.5;
/** How much farther a fighter will go for a post that a piece marks. */
const MARKED_WORTH = 3;
/** From the objective to the enemy who is to be defeated, at most. */
const HIDEOUT_RANGE = 8;
const PATROL = [4, 9] as const;
/** How far a squad may be from the straight way to the objective, and inside the edge when it arrives. */
const FLANK = 7;
const EDGE = 1;
/** Shares of the way from the party to the objective. */
const ON_THE_WAY = [0.55, 0.85] as const;

/** Whatever it gives is taken from the free spots. Throws `NoRoom`. */
export class EnemyPosts {
  readonly leader: Point;
  readonly objective: Point;
  /** Places on the map's edge, those beyond a train's line first, and then about the farthest from the party. */
  readonly entries: readonly Point[];
  readonly #spots: FreeSpots;
  readonly #random: Random;
  readonly #party: readonly Point[];
  readonly #keepOff: number;
  readonly #posts: readonly GuardPost[];

  /** `party` is every place that it might take, the leader's first. */
  constructor(
    terrain: JobTerrain,
    spots: FreeSpots,
    random: Random,
    party: readonly Point[],
    unseen: boolean,
  ) {
    const { canvas, frame, area, near, far } = terrain;
    [this.#spots, this.#random, this.#party] = [spots, random, party];
    [this.leader, this.objective] = [party[0]!, boxMiddle(area)];
    this.#keepOff = unseen ? KEEP_OFF.unseen : KEEP_OFF.underFire;
    this.#posts = spots.posts(canvas, this.leader).filter(this.#isClear);
    const { length, breadth, isTall, onMap } = frame;
    const ends = [near, far].map(({ x, y }, n) => onMap({ x: n ? length - EDGE : EDGE, y: isTall ? x : y }));
    const sides = [EDGE, breadth - EDGE].map((y) => onMap({ x: length * random.real(0.2, 0.8), y }));
    const isOverLine = (at: Point): boolean => spots.lines.some((line) => spanInBox(line, at, this.leader));
    this.entries = sortedBy(
      [...ends, ...sides],
      (at) => random.real(0, FLANK) - distance(at, this.leader) - (isOverLine(at) ? length : 0),
    ).slice(0, -1);
  }

  readonly #isClear = (at: Point): boolean =>
    this.#party.every((member) => distance(member, at) >= this.#keepOff);

  /** A place for a squad to guard, which is not itself taken. */
  onTheWay(): Point {
    const { x, y } = direction(this.leader, this.objective);
    const along = between(this.leader, this.objective, this.#random.real(...ON_THE_WAY));
    return moved(along, { x: -y, y: x }, this.#random.real(-FLANK, FLANK));
  }

  spotNear(wanted: Point): Point {
    return this.#spots.take(wanted, Infinity, this.#isClear);
  }

  postNear(wanted: Point): Point {
    const vacant = this.#posts.filter((post) => this.#spots.isVacant(post));
    const [best] = sortedBy(vacant, (post) => distance(post, wanted) - (post.marked ? MARKED_WORTH : 0));
    return this.spotNear(best ?? wanted);
  }

  /** The spot nearest the objective that is far from the party, and that none of it can see. */
  hideout(): Point {
    const isHidden = (at: Point): boolean =>
      this.#party.every(
        (member) => distance(member, at) >= KEEP_OFF.unseen && !sees(this.#spots.world, member, at),
      );
    return this.#spots.take(this.objective, HIDEOUT_RANGE, isHidden);
  }

  /** A post, or failing that any spot, from which the party's leader is in plain sight. */
  spotter(): Point {
    const suits = (at: Point): boolean =>
      distance(at, this.leader) <= SPOTTER_RANGE &&
      this.#isClear(at) &&
      glance(this.#spots.world, at, this.leader);
    const at =
      this.#random.shuffled(this.#posts).find(suits) ?? this.#random.shuffled(this.#spots.all).find(suits);
    if (!at) throw new NoRoom();
    return this.#spots.take(at);
  }

  /** Another post that a guard can walk to and from without coming near the party. */
  patrolFrom(from: Point): Point | undefined {
    const { world } = this.#spots;
    const keepsOff = (route: readonly Point[]): boolean =>
      route.every((at, n) =>
        this.#party.every((member) => distanceToSegment(member, route[n - 1] ?? from, at) >= this.#keepOff),
      );
    const to = this.#random.shuffled(this.#posts).find((post) => {
      const metres = distance(from, post);
      if (metres < PATROL[0] || metres > PATROL[1] || !this.#spots.isVacant(post)) return false;
      const route = glance(world, from, post) ? findRoute({ world, bodies: [] }, from, post) : undefined;
      return route !== undefined && keepsOff(route);
    });
    return to && this.#spots.take(to);
  }
}
