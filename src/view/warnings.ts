import type Phaser from 'phaser';
import type { Point } from '../geometry/point.ts';
import { hazardsOf, windingUp } from '../rules/effects/hazards.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { abilityArea, circleOf } from './areas.ts';
import { COLOUR } from './colours.ts';
import { Pen } from './pen.ts';
import { DEPTH } from './scale.ts';

const PULSE_MS = 1100;

/** What will happen next turn: where fire will spread, what it will set off, and where wound-up attacks will fall. */
export class WarningsView {
  private readonly stage: Stage;
  private readonly pen: Pen;
  /** All that the drawing depends on. */
  private drawn: readonly unknown[] = [];

  constructor(scene: Phaser.Scene, stage: Stage) {
    this.stage = stage;
    this.pen = new Pen(scene, DEPTH.fog + 1);
  }

  draw(known: Knowledge, clock: number): void {
    const { stage, pen } = this;
    pen.graphics.setAlpha(0.8 + 0.2 * Math.cos((2 * Math.PI * clock) / PULSE_MS));
    const [world, { zones, abilities }] = [stage.world(known), stage.content];
    const key = [
      world,
      JSON.stringify([known.zones, windingUp(known).map(({ at, windUp }) => [at, windUp])]),
    ];
    if (key.every((part, n) => part === this.drawn[n])) return;
    this.drawn = key;
    pen.clear();
    const warn = (rim: readonly Point[], colour: number, alpha: number): void => {
      pen.fill(rim, colour, alpha);
      pen.line([...rim, rim[0]!], { colour, edged: true, dashed: true, width: 1.2 });
    };
    for (const { type, name, at, from } of hazardsOf(stage, known)) {
      if (type === 'zone') continue;
      const area =
        type === 'spread'
          ? circleOf(world, at, zones[name]!.radius)
          : abilityArea(world, abilities[name]!, from, at);
      if (!area) pen.cross(at, 4, { colour: COLOUR.danger, edged: true });
      else if (type === 'spread') warn(area, COLOUR.gold, 0.14);
      else warn(area, COLOUR.danger, 0.22);
    }
  }

  destroy(): void {
    this.pen.destroy();
  }
}
