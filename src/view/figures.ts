import type Phaser from 'phaser';
import type { Content } from '../content/content.ts';
import { releaseOf } from '../display/timing.ts';
import type { Playing } from '../game/playback.ts';
import type { Pose } from '../game/poses.ts';
import { boxHolds, grown, type Box } from '../geometry/box.ts';
import { direction } from '../geometry/point.ts';
import type { Preview } from '../input/preview.ts';
import { actorOf } from '../rules/perception/knowledge.ts';
import { leanOf } from '../shot/five-rays.ts';
import type { World } from '../world/world.ts';
import type { Act } from './act.ts';
import { Figure } from './figure.ts';
import { recoilOf } from './recoil.ts';

const ACT_MS = { followThrough: 380, flinch: 300, thrown: 760, fall: 620, busy: 380 } as const;

/** Everyone who is in sight and on the screen. */
export class FiguresView {
  private readonly scene: Phaser.Scene;
  private readonly content: Content;
  private readonly figures = new Map<string, Figure>();

  constructor(scene: Phaser.Scene, content: Content) {
    this.content = content;
    this.scene = scene;
  }

  /** Without `world`, as for reduced motion, nobody is knocked back. */
  witness(playing: Playing, world?: World): void {
    const {
      recorded: { event },
      start,
    } = playing;
    const unit = actorOf(playing.recorded);
    const figure = unit && this.figures.get(unit.name);
    if (!figure) return;
    if (event.type === 'fired' || event.type === 'used') {
      const release = releaseOf(playing);
      const lean = event.type === 'fired' ? event.lean : undefined;
      const towards = unit.facing;
      figure.begin({
        kind: 'attack',
        start: Math.min(start, release - 200),
        release,
        end: release + ACT_MS.followThrough,
        towards,
        lean,
      });
    } else if (event.type === 'hurt' || event.type === 'fell') {
      const recoil = world && recoilOf(this.content, world, playing, unit);
      const kind = event.type === 'hurt' ? 'flinch' : 'fall';
      figure.begin({ kind, start, end: start + (recoil?.height ? ACT_MS.thrown : ACT_MS[kind]), recoil });
    } else if (event.type === 'moved') figure.begin(undefined);
    else if (event.type === 'reloaded' || event.type === 'swapped')
      figure.begin({ kind: 'busy', start, end: start + ACT_MS.busy });
  }

  draw(
    poses: readonly Pose[],
    view: Box,
    clock: number,
    preview?: Pick<Preview, 'unit' | 'from' | 'table'>,
  ): void {
    const near = grown(view, 2);
    const drawn = new Set<string>();
    for (const pose of poses) {
      if (!boxHolds(near, pose.at)) continue;
      const { name } = pose.unit;
      if (!this.figures.has(name)) this.figures.set(name, new Figure(this.scene, this.content));
      this.figures.get(name)!.draw(pose, clock, name === preview?.unit.name ? aimingOf(preview) : undefined);
      drawn.add(name);
    }
    for (const [name, figure] of this.figures) {
      if (drawn.has(name)) continue;
      figure.destroy();
      this.figures.delete(name);
    }
  }

  destroy(): void {
    for (const figure of this.figures.values()) figure.destroy();
  }
}

/** While a shot is previewed, the shooter takes aim and leans as the shot would. */
function aimingOf({ unit, from, table }: Pick<Preview, 'unit' | 'from' | 'table'>): Act | undefined {
  if (!table?.possible || from !== unit.at) return undefined;
  const lean = table.rays.length > 0 ? leanOf(table.rays, table.fired) : undefined;
  return {
    kind: 'aim',
    start: -Infinity,
    end: Infinity,
    towards: direction(table.fired.from, table.fired.to),
    lean,
  };
}
