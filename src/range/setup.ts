import { centreOf, rectangle } from '../geometry/outline.ts';
import { type Point, distance } from '../geometry/point.ts';
import type { LoadedMap } from '../level/load-map.ts';
import { isMelee, oddsFor } from '../rules/actions/aiming.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import type { Part } from '../shot/mark.ts';
import { type Duel, setUpDuel } from './duel.ts';
import { type Prop, propsOf, shapesOfProp } from './props.ts';
import { type Content, kindsFor } from '../content/content.ts';

/** Everything about the firing range that bears on the shot. */
export interface Setup {
  readonly props: readonly Prop[];
  readonly people: readonly Placement[];
  readonly shooter: string;
  readonly target: string;
  readonly aim: number;
  readonly part: Part;
}

/** Enough for any attack, since nobody takes turns here. */
const AMPLE_AP = 40;
/** Metres between the pair that a map opens on, if there is a choice, and how many pairs are tried. */
const OPENING = { metres: 10, tries: 80 } as const;

/** A new person, with a name that nobody on the map has. */
export function newcomer(
  content: Content,
  people: readonly Placement[],
  called: string,
  at: Point,
): Placement {
  let name = called;
  for (let n = 2; people.some((other) => other.name === name); n++) name = `${called} ${n}`;
  return {
    name,
    side: 'neutral',
    kind: kindsFor(content, 'neutral')[0] ?? Object.keys(content.kinds)[0]!,
    at,
    skill: 50,
    stance: 'standing',
    wait: 0,
  };
}

export function duelOf(
  { bounds, content }: Level,
  { props, people, shooter, target, aim, part }: Setup,
): Duel {
  const shapes = props.flatMap(shapesOfProp).map((shape, id) => (shape.id === id ? shape : { ...shape, id }));
  const units = people.map((person) => ({ ...person, ap: AMPLE_AP }));
  const { kind, weapon } = people.find(({ name }) => name === shooter)!;
  const terms =
    content.weapons[weapon ?? content.kinds[kind]!.weapon]!.projectile === 'blow' ? {} : { aim, part };
  return setUpDuel({ bounds, shapes, doors: [], units, content }, { name: shooter }, { name: target }, terms);
}

/** The map as it was made. It opens on one of the party and an enemy, unless only other pairs have a shot. */
export function setupOf(loaded: LoadedMap): Setup {
  const { level } = loaded;
  const people = [...level.units];
  while (people.length < 2) {
    const { x, y } = people[0]?.at ?? centreOf(rectangle(level.bounds));
    people.push(newcomer(level.content, people, 'dummy', { x: x + OPENING.metres / 2, y }));
  }
  const rankOf = ([from, to]: readonly [Placement, Placement]): number =>
    Math.abs(distance(from.at, to.at) - OPENING.metres) -
    (from.side === 'party' && to.side === 'enemy' ? OPENING.metres : 0);
  const pairs = people
    .flatMap((from) => people.filter((to) => to !== from).map((to) => [from, to] as const))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, OPENING.tries)
    .map(([from, to]) => ({ shooter: from.name, target: to.name }));
  const setup = { props: propsOf(loaded), people, aim: 0, part: 'body', ...pairs[0]! } as const;
  if (people.length === 2) return setup;

  const { stage, state } = duelOf(level, setup);
  const hasShot = (pair: Pick<Setup, 'shooter' | 'target'>): boolean => {
    const [from, to] = [pair.shooter, pair.target].map((name) =>
      state.units.find((one) => one.name === name),
    );
    return !isMelee(stage, from!) && oddsFor(stage, state, from!, to!).possible;
  };
  return { ...setup, ...pairs.find(hasShot) };
}
