import type Phaser from 'phaser';
import type { Picture } from '../../display/display.ts';
import type { Range } from '../../range/range.ts';
import { direction } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import type { Impact } from '../../rules/state/events.ts';
import { drawAim } from '../aim-marks.ts';
import { COLOUR } from '../colours.ts';
import { FiguresView } from '../figures.ts';
import { type MapImages, MapView } from '../map/map-view.ts';
import { visibleParts } from '../occlusion.ts';
import { Pen } from '../pen.ts';
import { DEPTH } from '../scale.ts';
import { aimCamera } from '../screen.ts';
import { drawBlocks, drawSight } from '../sight-overlay.ts';
import { drawLandings, drawTracers } from './landings.ts';
import { PropsView } from './props-view.ts';
import type { ViewSettings } from '../../display/view-settings.ts';

/** The ring round someone's feet: its radius in metres, and how flat it lies. */
const RING = { metres: 0.42, squash: 0.6 } as const;

/** Draws the firing range in the scene: by day, and with no fog. */
export class RangeView implements Picture {
  private readonly scene: Phaser.Scene;
  private readonly range: Range;
  private readonly camera: Camera;
  private readonly map: MapView;
  private readonly props: PropsView;
  private readonly figures: FiguresView;
  private readonly pens: Readonly<Record<'ground' | 'landings' | 'lines', Pen>>;
  private plotted: readonly Impact[] | undefined;

  constructor(scene: Phaser.Scene, range: Range, camera: Camera, images: MapImages) {
    this.scene = scene;
    this.range = range;
    this.camera = camera;
    this.map = new MapView(scene, range.loaded, images);
    this.props = new PropsView(scene, this.map, range.loaded, images, range.start.props);
    this.figures = new FiguresView(scene, range.duel.stage.content);
    this.pens = {
      ground: new Pen(scene, DEPTH.marks),
      landings: new Pen(scene, DEPTH.effects),
      lines: new Pen(scene, DEPTH.overlay),
    };
  }

  draw({ reducedMotion }: ViewSettings): void {
    const { scene, range, camera, pens } = this;
    const { stage, state, shooter, target, table } = range.duel;
    aimCamera(scene, camera);
    this.props.update(range.setup.props);
    this.map.fadeOver(state.units.map(({ at }) => at));
    this.map.update(reducedMotion ? 0 : scene.time.now, scene.cameras.main);
    const poses = state.units.map((unit) => {
      const facing = direction(unit.at, (unit === shooter ? target : shooter).at);
      return { unit, at: unit.at, facing, moving: false };
    });
    this.figures.draw(poses, camera.view, scene.time.now, { unit: shooter, from: shooter.at, table });

    this.drawSelection(pens.ground.clear(), pens.lines.clear());
    this.drawLines(pens.lines);
    if (!reducedMotion) drawTracers(pens.lines, stage.world(state), range.volley?.fresh ?? []);
    if (this.plotted !== range.volley?.impacts) {
      this.plotted = range.volley?.impacts;
      drawLandings(pens.landings.clear(), stage.world(state), this.plotted ?? []);
    }
  }

  destroy(): void {
    for (const part of [this.map, this.props, this.figures, ...Object.values(this.pens)]) part.destroy();
  }

  private drawSelection(ground: Pen, above: Pen): void {
    const { duel, selected } = this.range;
    for (const { name, at, side } of duel.state.units) {
      const colour = name === selected ? COLOUR.gold : COLOUR[side];
      ground.ring(at, RING.metres, { colour, width: name === selected ? 1.6 : 1, edged: true }, RING.squash);
    }
    const shape = this.range.shapeOf(selected);
    if (shape) above.outline(shape.outline, { colour: COLOUR.gold, width: 1.4, edged: true });
  }

  private drawLines(pen: Pen): void {
    const { stage, state, shooter, target, table } = this.range.duel;
    if (this.range.showsRays) {
      drawBlocks(pen, stage.world(state), this.camera.view);
      drawSight(pen, stage.world(state), shooter.at, target.at);
    }
    // In a battle, the outer rays are drawn only when one meets a wall.
    if (table.rays.every(({ stops }) => stops.length === 0)) {
      const rays = table.rays.flatMap(({ from, to }) => visibleParts(stage.world(state), from, to));
      pen.lines(rays, { colour: COLOUR.white, alpha: 0.4, width: 0.6 });
    }
    drawAim(pen, stage.world(state), table);
  }
}
