// Runs one line of fire through what it strikes, in order of flight.
import { power } from '../geometry/exact.ts';
import type { Cell } from './cells.ts';
import { type Crossing, entryOf } from './crossings.ts';
import type { Occluder } from './occluders.ts';
import type { View } from './silhouette.ts';
import type { Passage } from './tally.ts';

/**
 * Cover acts once for each stretch of the flight this long, in metres, that has its material in it, however many
 * shapes that is drawn in. It is a little over a tile's diagonal.
 */
export const LAYER = 1.5;

/** A crossing, the layers that begin in it, and the metres from the muzzle to the first. */
interface Strike {
  readonly crossing: Crossing;
  readonly layers: number;
  readonly start: number;
}

/** Lays as few layers as will hold each material, so more of a material never makes fewer. */
function strikesOf(hits: readonly Crossing[]): Strike[] {
  const strikes: Strike[] = [];
  for (const crossing of hits) {
    let n = strikes.length - 1;
    while (n >= 0 && strikes[n]!.crossing.occluder.material !== crossing.occluder.material) n--;
    const laid = n < 0 ? -Infinity : strikes[n]!.start + strikes[n]!.layers * LAYER;
    const start = Math.max(crossing.near, laid);
    strikes.push({ crossing, start, layers: Math.max(0, 1 + Math.floor((crossing.far - start) / LAYER)) });
  }
  return strikes;
}

/** Porous cover turns a shot a little, which matters more the farther the shot still has to go. */
export function densityOf({ cover }: Occluder, metresToGo: number): number {
  return cover >= 1 || metresToGo <= 1 ? cover : 1 - power(1 - cover, metresToGo);
}

/** Runs lines from one view. It keeps each occluder's last density, which the next line mostly shares. */
export class Gauntlet {
  private readonly view: View;
  private readonly damage: number;
  private readonly starts: number[];
  private readonly densities: number[];

  constructor(view: View, damage: number) {
    this.view = view;
    this.damage = damage;
    this.starts = view.silhouettes.map(() => NaN);
    this.densities = view.silhouettes.map(() => NaN);
  }

  /** The share of a cell's shots that get past everything. */
  passing(cell: Cell): number {
    return this.follow(cell, strikesOf(cell.hits), 0, 0, 1, this.damage, undefined);
  }

  /** Adds every way in which a cell's shots end to a tally, `chance` in all. */
  run(cell: Cell, chance: number, tally: Passage): void {
    const strikes = strikesOf(cell.hits);
    if (strikes.some(({ crossing }, n) => n > 0 && crossing.enter < strikes[n - 1]!.crossing.leave)) {
      const z = (cell.bottom + cell.top) / 2;
      strikes.sort((a, b) => entryOf(this.view, a.crossing, z) - entryOf(this.view, b.crossing, z));
    }
    this.follow(cell, strikes, 0, 0, chance, this.damage, tally);
  }

  density(occluder: Occluder, start: number): number {
    const { index } = occluder;
    if (this.starts[index] !== start) {
      this.starts[index] = start;
      this.densities[index] = densityOf(occluder, this.view.metres - start);
    }
    return this.densities[index]!;
  }

  /**
   * From a layer of a strike onwards; gives the chance that arrives. Porous cover is pierced only once in a flight,
   * since each such piercing splits the table.
   */
  private follow(
    cell: Cell,
    strikes: readonly Strike[],
    first: number,
    firstLayer: number,
    chance: number,
    left: number,
    passage: Passage | undefined,
  ): number {
    let arrived = 0;
    for (let n = first; n < strikes.length; n++) {
      const { crossing, layers, start } = strikes[n]!;
      const { occluder } = crossing;
      const { cover, soak, deflection } = occluder;
      if (cover < 1) {
        for (let layer = n === first ? firstLayer : 0; layer < layers; layer++) {
          const struck = chance * this.density(occluder, start + layer * LAYER);
          const entered = struck * (1 - deflection);
          chance -= struck;
          passage?.end(cell, struck - entered, occluder, true);
          if (firstLayer > 0 || soak >= left) passage?.end(cell, entered, occluder);
          else
            arrived += this.follow(
              cell,
              strikes,
              n,
              layer + 1,
              entered,
              left - soak,
              passage?.pierce(occluder, 1),
            );
        }
        continue;
      }
      let entered = chance;
      for (let layer = 0; layer < layers; layer++) entered *= 1 - deflection;
      passage?.end(cell, chance - entered, occluder, true);
      if (soak >= this.damage || soak * layers >= left) {
        passage?.end(cell, entered, occluder);
        return arrived;
      }
      chance = entered;
      left -= soak * layers;
      passage = passage?.pierce(occluder, layers);
    }
    passage?.end(cell, chance);
    return arrived + chance;
  }
}
