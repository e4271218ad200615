import type Phaser from 'phaser';
import { spreadOf } from '../rules/effects/fire-spread.ts';
import { windingUp } from '../rules/effects/hazards.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { burstAbilityOf } from '../content/content.ts';
import type { Point } from '../geometry/point.ts';
import { abilityArea, circleOf } from './areas.ts';
import { COLOUR } from './colours.ts';
import { Pen } from './pen.ts';
import { DEPTH } from './scale.ts';

const PULSE_MS = 1100;

/** What will happen next turn: where fire will spread, and where wound-up attacks will fall. */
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
    for (const { zone, shape } of spreadOf(stage, known)) {
      const { radius } = zones[zone.name]!;
      const burst = shape.brittle ? burstAbilityOf(stage.content, shape.material) : undefined;
      warn(circleOf(world, zone.at, radius), COLOUR.gold, 0.14);
      if (burst) warn(circleOf(world, zone.at, abilities[burst]!.radius), COLOUR.danger, 0.2);
    }
    for (const { at, windUp } of windingUp(known)) {
      const area = abilityArea(world, abilities[windUp!.ability]!, at, windUp!.at);
      if (area) warn(area, COLOUR.danger, 0.25);
      else pen.cross(windUp!.at, 4, { colour: COLOUR.danger, edged: true });
    }
  }

  destroy(): void {
    this.pen.destroy();
  }
}
