import type Phaser from 'phaser';
import type { Point } from '../geometry/point.ts';
import { hazardsOf, windingUp } from '../rules/effects/hazards.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { trainsComing } from '../rules/state/timetable.ts';
import { abilityArea, circleOf } from './areas.ts';
import { COLOUR } from './colours.ts';
import { Pen } from './pen.ts';
import { DEPTH } from './scale.ts';

const PULSE_MS = 1100;

/** What will happen next turn: where fire and smoke will go, what will go off or break, wound-up attacks and trains. */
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
      JSON.stringify([
        trainsComing(stage.level, known).map(({ id }) => id),
        known.zones,
        windingUp(known).map(({ at, windUp }) => [at, windUp]),
      ]),
    ];
    if (key.every((part, n) => part === this.drawn[n])) return;
    this.drawn = key;
    pen.clear();
    const warn = (rim: readonly Point[], colour: number, alpha: number): void => {
      pen.fill(rim, colour, alpha);
      pen.line([...rim, rim[0]!], { colour, edged: true, dashed: true, width: 1.2 });
    };
    for (const { type, name, at, from, area: ground, hostile } of hazardsOf(stage, known)) {
      if (type === 'zone') continue;
      const isZone = type === 'spread' || type === 'blown';
      const area = isZone
        ? circleOf(world, at, zones[name]!.radius)
        : (ground?.points ?? abilityArea(world, abilities[name]!, from, at));
      if (!area) pen.cross(at, 4, { colour: COLOUR.danger, edged: true });
      else if (isZone) warn(area, hostile ? COLOUR.gold : COLOUR.white, 0.14);
      else warn(area, COLOUR.danger, 0.22);
    }
  }

  destroy(): void {
    this.pen.destroy();
  }
}
