// Runs a shot down the hit list in order of flight, so that only what got past one thing can strike the next.
import { MOST_PIERCED, soakOf, woundOf } from './damage.ts';
import { facetsOf } from './facets.ts';
import { type Obstacle, chanceToStrike } from './hit-list.ts';
import type { Outcome, Round, Shot } from './shot.ts';

/** One way of getting all the way to the mark's distance. */
export interface Passage {
  readonly through: readonly Obstacle[];
  /** Points of damage that the round has left. */
  readonly left: number;
  readonly chance: number;
}

export interface Gauntlet {
  /** Nearest the target first. */
  readonly stopped: readonly Outcome[];
  readonly passages: readonly Passage[];
}

/** A passage so far: `chances` has one entry for each facet of the mark. */
interface Underway extends Omit<Passage, 'chance'> {
  readonly chances: number[];
}

const sum = (chances: readonly number[]): number => chances.reduce((total, chance) => total + chance, 0);

export function runGauntlet({ mark, round }: Shot, hitList: readonly Obstacle[]): Gauntlet {
  const facets = facetsOf(
    mark,
    hitList.flatMap((obstacle) => obstacle.patches),
  );
  const underway: Underway[] = [
    { through: [], left: round.damage, chances: facets.map((facet) => facet.share) },
  ];
  const stopped: Outcome[] = [];

  for (const obstacle of hitList.toReversed()) {
    const strikes = facets.map(({ aside, z }) => chanceToStrike(obstacle, aside, z));
    const pierced: Underway[] = [];
    for (const { through, left, chances } of underway) {
      const struck = chances.map((chance, n) => chance * strikes[n]!);
      const chance = sum(struck);
      if (chance === 0) continue;
      strikes.forEach((strike, n) => (chances[n]! *= 1 - strike));

      const { name, person, shape } = obstacle;
      if (person) {
        stopped.push({ end: 'unit', name, obstacle, through, chance, damage: woundOf(person, round, left) });
        continue;
      }
      const ending = (share: number, damage: number): Outcome => ({
        end: 'obstacle',
        name,
        obstacle,
        shape,
        through,
        chance: chance * share,
        damage,
      });
      const deflection = obstacle.kind === 'wall' ? 0 : shape!.deflection;
      if (deflection > 0) stopped.push({ deflected: true, ...ending(deflection, 0) });
      if (deflection === 1) continue;
      if (pierces(obstacle, round, left) && through.length < MOST_PIERCED) {
        const onward = struck.map((share) => share * (1 - deflection));
        pierced.push({
          through: [...through, obstacle],
          left: left - soakOf(shape!, round),
          chances: onward,
        });
      } else stopped.push(ending(1 - deflection, left));
    }
    underway.push(...pierced);
  }

  const passages = underway.map(({ through, left, chances }) => ({ through, left, chance: sum(chances) }));
  return { stopped: stopped.toReversed(), passages: passages.filter((passage) => passage.chance > 0) };
}

export function pierces({ shape }: Obstacle, round: Round, left = round.damage): boolean {
  return shape !== undefined && shape.deflection < 1 && soakOf(shape, round) < left;
}
