// The first half of the resolver: whether a shot is allowed, which way it goes and how often it hits.
import { distance } from '../geometry/point.ts';
import { sees } from '../visibility/full-check.ts';
import type { World } from '../world/world.ts';
import { followAimed } from './aimed.ts';
import { type Course, bestCourse, chanceOnMark } from './course.ts';
import { criticalChance, woundOf } from './damage.ts';
import { type Ray, castFiveRays, lineOf } from './five-rays.ts';
import { markOn } from './mark.ts';
import { type Occluder, occludersBefore } from './occluders.ts';
import type { Shot } from './shot.ts';
import type { NoShot, NoShotReason, Odds, Outcome, Path } from './outcome.ts';
import type { Person } from './person.ts';
import type { Landing } from './tally.ts';

export interface ShotOdds extends Odds {
  /** The outcomes that end in the mark, and the others that are not misses. */
  readonly hits: readonly Outcome[];
  readonly stopped: readonly Outcome[];
  /** The chance of a miss. */
  readonly missed: number;
}

export function oddsOf(world: World, shot: Shot): ShotOdds | NoShot {
  const rays = castFiveRays(world, shot.shooter, shot.mark);
  const { course, reason } = judge(world, shot, rays);
  const { landings, hitList } = course ? followAimed(shot, course) : { landings: [], hitList: [] };
  const path: Path = {
    line: lineOf(rays),
    rays,
    fired: course?.exposure.ray ?? rays[0]!,
    leansRound: course?.leansRound?.name,
    hitList,
  };
  if (!course || reason) return { possible: false, reason: reason!, ...path };

  const [hits, stopped]: [Outcome[], Outcome[]] = [[], []];
  for (const landing of landings) {
    if (landing.occluder) stopped.push(outcomeOf(shot, landing, course));
    else for (const hit of hitsBy(shot, landing)) hits.push({ landing, course, ...hit });
  }
  hits.sort((a, b) => a.through.length - b.through.length);
  stopped.sort((a, b) => b.landing!.occluder!.index - a.landing!.occluder!.index);
  const expectedDamage = hits.reduce((total, { chance, damage }) => total + chance * damage, 0);
  const capped = (1 - (course.loss?.share ?? 0)) * (1 - course.cap);
  const missed = (1 - course.clip) * (1 - chanceOnMark(course) * (1 - capped));
  return {
    possible: true,
    base: course.base * course.cap,
    hit: course.hit,
    expectedDamage,
    hits,
    stopped,
    missed,
    ...path,
  };
}

/** The course that a shot would take, if it has one, and why it is refused, if it is. */
function judge(world: World, shot: Shot, rays: readonly Ray[]): { course?: Course; reason?: NoShotReason } {
  const { shooter, mark } = shot;
  if (!sees(world, shooter.at, mark.at)) return { reason: 'no-sight' };
  if (distance(shooter.at, mark.at) > shot.range) return { reason: 'out-of-range' };
  const occluders = occludersBefore(world, shot);
  if (!occluders) return { reason: 'cluttered' };

  const course = courseOf(world, shot, rays, occluders);
  const reason = !course ? 'blocked' : mark.person && whyNot(world, shot, mark.person, course, occluders);
  const standing =
    reason && shooter.stance === 'crouched' && !whyRefused(world, { ...shot, shooter: stood(shooter) });
  return { course, reason: standing ? 'stand-up' : reason };
}

function whyRefused(world: World, shot: Shot): NoShotReason | undefined {
  return judge(world, shot, castFiveRays(world, shot.shooter, shot.mark)).reason;
}

function stood(person: Person): Person {
  return { ...person, stance: 'standing' };
}

/**
 * A crouched target is never easier to hit than a standing one. The chance is capped, as the lower rays can
 * find a gap that the higher ones miss.
 */
function courseOf(
  world: World,
  shot: Shot,
  rays: readonly Ray[],
  occluders: readonly Occluder[],
): Course | undefined {
  const course = bestCourse(world, shot, rays, occluders);
  const { person } = shot.mark;
  if (!course || course.hit === 0 || person?.stance !== 'crouched') return course;
  const standing = { ...shot, mark: markOn(stood(person)) };
  const limit = chanceOf(
    world,
    standing,
    shot.mark.part === 'body' ? occluders : occludersBefore(world, standing),
  );
  return course.hit <= limit ? course : { ...course, cap: limit / course.hit, hit: limit };
}

function chanceOf(world: World, shot: Shot, occluders: readonly Occluder[] | undefined): number {
  return (
    (occluders && courseOf(world, shot, castFiveRays(world, shot.shooter, shot.mark), occluders)?.hit) ?? 0
  );
}

function whyNot(
  world: World,
  shot: Shot,
  target: Person,
  course: Course,
  occluders: readonly Occluder[],
): NoShotReason | undefined {
  if (course.hit === 0) return 'covered';
  if (shot.mark.part !== 'body') return whyRefused(world, { ...shot, mark: markOn(target) });
  // Shots must be mutual: refuse this one if walls would stop the target, standing, from shooting back.
  const walls = occluders.filter(({ kind }) => kind === 'wall').map((wall, index) => ({ ...wall, index }));
  const reply = { ...shot, shooter: stood(target), mark: markOn(shot.shooter) };
  return walls.length === 0 || chanceOf(world, reply, walls) > 0 ? undefined : 'sliver';
}

/** For lines that do not end in the mark. Misses have no course. */
export function outcomeOf({ round }: Shot, landing: Landing, course?: Course): Outcome {
  const { occluder, deflected, through, left, chance } = landing;
  const person = occluder?.person;
  return {
    end: person ? 'unit' : course ? 'obstacle' : 'stray',
    name: occluder?.name ?? 'ground',
    through,
    chance,
    damage: person ? woundOf(person, round, left) : occluder && !deflected ? left : 0,
    deflected,
    shape: occluder?.shape,
    landing,
    course,
  };
}

export function hitsBy(
  { mark, round }: Pick<Shot, 'mark' | 'round'>,
  { through, left, chance }: Pick<Landing, 'through' | 'left' | 'chance'>,
): Outcome[] {
  const { person, part } = mark;
  if (!person) return [{ end: 'target', name: 'ground', through, chance, damage: 0 }];
  const critical = criticalChance(round, part);
  return [false, true]
    .map((isCritical): Outcome => ({
      end: 'target',
      name: person.name,
      through,
      chance: chance * (isCritical ? critical : 1 - critical),
      damage: woundOf(person, round, left, part, isCritical),
      critical: isCritical,
    }))
    .filter((outcome) => outcome.chance > 0);
}
