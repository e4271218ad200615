// Runs one line of fire through what it hits, in order of flight.
import { power } from '../geometry/exact.ts';
import type { Rectangle } from './cells.ts';
import { type Crossing, entryOf } from './crossings.ts';
import type { Occluder } from './occluders.ts';
import type { View } from './silhouette.ts';
import type { Passage } from './tally.ts';

/**
 * Metres of flight through one material that count as one layer of cover, however many shapes it is drawn in.
 * It is a little over a tile's diagonal.
 */
export const LAYER = 1.5;

/**
 * The chance that a shot strikes a layer. For porous cover it grows with the metres still to fly, as a small
 * deflection then matters more.
 */
function densityOf({ cover }: Occluder, metresToGo: number): number {
  return cover >= 1 || metresToGo <= 1 ? cover : 1 - power(1 - cover, metresToGo);
}

/** Runs lines from one view. It keeps each occluder's last density, which the next line mostly shares. */
export class Gauntlet {
  private readonly view: View;
  private readonly damage: number;
  private readonly starts: number[];
  private readonly densities: number[];
  /** For each material, the metres from the muzzle to the end of its last layer on the line being followed. */
  private readonly laid: Float64Array;

  constructor(view: View, damage: number) {
    this.view = view;
    this.damage = damage;
    this.starts = view.silhouettes.map(() => NaN);
    this.densities = view.silhouettes.map(() => NaN);
    this.laid = new Float64Array(
      view.silhouettes.reduce((most, { occluder }) => Math.max(most, occluder.material + 1), 0),
    );
  }

  /** The share of a cell's shots that get past everything. */
  passing(cell: Rectangle, hits: readonly Crossing[]): number {
    this.lay(hits);
    return this.follow(cell, hits, 0, 0, 1, this.damage, undefined);
  }

  /** Adds every way in which a cell's shots end to the tally of `start`, `chance` in all. */
  run(cell: Rectangle, hits: Crossing[], chance: number, start: Passage): void {
    this.lay(hits);
    if (hits.some((crossing, n) => n > 0 && crossing.enter < hits[n - 1]!.leave)) {
      const z = (cell.bottom + cell.top) / 2;
      hits.sort((a, b) => entryOf(this.view, a, z) - entryOf(this.view, b, z));
    }
    this.follow(cell, hits, 0, 0, chance, this.damage, start);
  }

  /** Divides each material on the line into as few layers as hold it, so more of a material never gives fewer layers. */
  private lay(hits: readonly Crossing[]): void {
    const { laid } = this;
    for (let material = 0; material < laid.length; material++) laid[material] = -Infinity;
    for (const crossing of hits) {
      const { near, far, occluder } = crossing;
      const start = near > laid[occluder.material]! ? near : laid[occluder.material]!;
      crossing.start = start;
      crossing.layers = far < start ? 0 : 1 + (((far - start) / LAYER) | 0);
      laid[occluder.material] = start + crossing.layers * LAYER;
    }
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
   * Follows a line from hit `first` onwards, and gives the chance that gets through. Porous cover is pierced
   * at most once in a flight, as each piercing adds rows to the table.
   */
  private follow(
    cell: Rectangle,
    hits: readonly Crossing[],
    first: number,
    firstLayer: number,
    chance: number,
    left: number,
    passage: Passage | undefined,
  ): number {
    let arrived = 0;
    for (let n = first; n < hits.length; n++) {
      const { occluder, layers, start } = hits[n]!;
      const { cover, soak, deflection } = occluder;
      if (cover < 1) {
        for (let layer = n === first ? firstLayer : 0; layer < layers; layer++) {
          const struck = chance * this.density(occluder, start + layer * LAYER);
          const entered = struck * (1 - deflection);
          chance -= struck;
          if (deflection > 0) passage?.end(cell, struck - entered, occluder, true);
          if (firstLayer > 0 || soak >= left) passage?.end(cell, entered, occluder);
          else
            arrived += this.follow(
              cell,
              hits,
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
      if (deflection > 0) passage?.end(cell, chance - entered, occluder, true);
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
