// The first half of the resolver: whether a shot is allowed, which way it goes and how often it hits.
import { distance } from '../geometry/point.ts';
import { sees } from '../visibility/full-check.ts';
import type { World } from '../world/world.ts';
import { baseChance } from './aim.ts';
import { criticalChance, woundOf } from './damage.ts';
import { type Ray, castFiveRays, lineOf } from './five-rays.ts';
import { type Gauntlet, type Passage, runGauntlet } from './gauntlet.ts';
import { type Obstacle, hitListOf } from './hit-list.ts';
import { markOn } from './mark.ts';
import type { NoShot, NoShotReason, Odds, Outcome, Path, Person, Shot } from './shot.ts';

/** Cover within this many metres of someone is their own: a step takes them out from behind it. */
const OWN_COVER = 2;

/** Which obstacles to reckon with. */
type Counts = (obstacle: Obstacle) => boolean;

interface Course extends Path, Gauntlet {
  readonly base: number;
  readonly hit: number;
}

export interface ShotOdds extends Odds, Gauntlet {
  /** The outcomes that end in the mark. */
  readonly hits: readonly Outcome[];
}

export function oddsOf(world: World, shot: Shot): ShotOdds | NoShot {
  const { shooter, mark } = shot;
  const rays = castFiveRays(world, shooter, mark);
  const refuse = (reason: NoShotReason, path?: Path): NoShot => ({
    possible: false,
    reason,
    line: lineOf(rays),
    rays,
    fired: path?.fired ?? rays[0]!,
    hitList: path?.hitList ?? [],
  });
  if (!sees(world, shooter.at, mark.at)) return refuse('no-sight');
  if (distance(shooter.at, mark.at) > shot.range) return refuse('out-of-range');

  const course = courseOf(world, shot, rays);
  const reason = !course ? 'blocked' : mark.person && whyNot(world, shot, mark.person, course);
  if (!course || reason) {
    const standing =
      shooter.stance === 'crouched' && oddsOf(world, { ...shot, shooter: stood(shooter) }).possible;
    return refuse(standing ? 'stand-up' : reason!, course);
  }
  const hits = course.passages.flatMap((passage) => hitsBy(shot, passage, course.base));
  const expectedDamage = hits.reduce((total, { chance, damage }) => total + chance * damage, 0);
  return { possible: true, hits, expectedDamage, ...course };
}

function stood(person: Person): Person {
  return { ...person, stance: 'standing' };
}

/** The centreline when it is free; otherwise whichever free ray gives the best chance. */
function bestCourse(world: World, shot: Shot, rays: readonly Ray[], counts?: Counts): Course | undefined {
  const free = rays.filter((ray) => ray.stops.length === 0);
  const base = baseChance(shot.mark, shot.spread, distance(shot.shooter.at, shot.mark.at));
  let best: Course | undefined;
  for (const fired of free[0]?.name === 'centre' ? free.slice(0, 1) : free) {
    const hitList = hitListOf(world, shot, rays, fired).filter(counts ?? (() => true));
    const gauntlet = runGauntlet(shot, hitList);
    const hit = base * gauntlet.passages.reduce((total, passage) => total + passage.chance, 0);
    if (!best || hit > best.hit) best = { line: lineOf(rays), rays, fired, hitList, base, hit, ...gauntlet };
  }
  return best;
}

/** Lower rays can find a way round that higher ones did not look for, so a crouched mark is capped at a standing one. */
function courseOf(world: World, shot: Shot, rays: readonly Ray[], counts?: Counts): Course | undefined {
  const course = bestCourse(world, shot, rays, counts);
  const { person } = shot.mark;
  if (!course || person?.stance !== 'crouched') return course;
  const limit = chanceOf(world, { ...shot, mark: markOn(stood(person)) }, counts);
  return course.hit <= limit ? course : { ...course, base: (course.base * limit) / course.hit, hit: limit };
}

function chanceOf(world: World, shot: Shot, counts?: Counts): number {
  return courseOf(world, shot, castFiveRays(world, shot.shooter, shot.mark), counts)?.hit ?? 0;
}

function whyNot(world: World, shot: Shot, target: Person, course: Course): NoShotReason | undefined {
  if (course.hit === 0) return 'covered';
  if (shot.mark.part !== 'body') {
    const plain = oddsOf(world, { ...shot, mark: markOn(target) });
    return plain.possible ? undefined : plain.reason;
  }
  // Nobody shoots from where they cannot be shot: the target, standing and with the same weapon, could reply.
  const metres = distance(shot.shooter.at, target.at);
  const reply = chanceOf(
    world,
    { ...shot, shooter: stood(target), mark: markOn(shot.shooter), bystanders: [] },
    (obstacle) =>
      obstacle.kind === 'wall' || metres - obstacle.distanceToTarget > Math.min(OWN_COVER, metres / 2),
  );
  return reply > 0 ? undefined : 'sliver';
}

export function hitsBy(
  { mark, round }: Pick<Shot, 'mark' | 'round'>,
  { through, left, chance }: Passage,
  base: number,
): Outcome[] {
  const { person, part } = mark;
  if (!person) return [{ end: 'target', name: 'ground', through, chance: chance * base, damage: 0 }];
  const critical = criticalChance(round, part);
  return [false, true]
    .map((isCritical): Outcome => ({
      end: 'target',
      name: person.name,
      through,
      chance: chance * base * (isCritical ? critical : 1 - critical),
      damage: woundOf(person, round, left, part, isCritical),
      critical: isCritical,
    }))
    .filter((outcome) => outcome.chance > 0);
}
