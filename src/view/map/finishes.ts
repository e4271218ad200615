import { EYE_HEIGHT } from '../../world/measures.ts';
import type { Shape } from '../../world/shape.ts';
import { blankCanvas, type Brush } from './canvas.ts';
import { recordOf } from '../../content/content.ts';

/** How a plain block is coloured. */
export interface Finish {
  readonly top: string;
  readonly face: string;
  readonly edge: string;
  readonly opacity?: number;
  /** Lines that repeat every metre, as an SVG path in sixteenths of a metre. */
  readonly topGrain?: string;
  readonly faceGrain?: string;
}

const BRICKS = 'M0 2H16M0 6H16M0 10H16M0 14H16M2 2v4m8-4v4M6 6v4m8-4v4M2 10v4m8-4v4M6 14v2m8-2v2M6 0v2m8-2v2';
const BOARDS = 'M2 0V16M6 0V16M10 0V16M14 0V16';
const PLANKS = 'M0 2H16M0 6H16M0 10H16M0 14H16';
const BAGS =
  'M0 2q4 2 8 0q4 2 8 0M0 6q2 1 4 0q4 2 8 0q2 1 4 0M0 10q4 2 8 0q4 2 8 0M0 14q2 1 4 0q4 2 8 0q2 1 4 0M4 3v3m8-3v3M8 7v3M4 11v3m8-3v3';
const LEAVES =
  'M1 3q1.5-2 3 0M9 2q1.5-2 3 0M5 7q1.5-2 3 0M12 7q1.5-2 3 0M1 11q1.5-2 3 0M8 11q1.5-2 3 0M4 15q1.5-2 3 0M12 14q1.5-2 3 0';
const TREAD = 'M1 3l2-2M5 5l2 2M9 3l2-2M13 5l2 2M1 11l2-2M5 13l2 2M9 11l2-2M13 13l2 2';

export const FINISHES = {
  wall: { top: '#d3cbb8', face: '#8f8778', edge: '#3b3630', faceGrain: BRICKS },
  lowWall: { top: '#aea693', face: '#7c7566', edge: '#3b3630', faceGrain: BRICKS },
  lintel: { top: '#6fb4d4', face: '#8f8778', edge: '#3b3630', opacity: 0.4 },
  door: { top: '#a8703e', face: '#7d4f29', edge: '#33200f', faceGrain: BOARDS },
  cover: { top: '#c2a878', face: '#8a7450', edge: '#40341f' },
  wood: { top: '#cf9c58', face: '#966734', edge: '#462c14', topGrain: PLANKS, faceGrain: BOARDS },
  sandbag: { top: '#d2c08e', face: '#a08e60', edge: '#4d422a', topGrain: BAGS, faceGrain: BAGS },
  metal: { top: '#a3b1bb', face: '#66747f', edge: '#272f36', topGrain: TREAD, faceGrain: BOARDS },
  hedge: {
    top: '#6b9c4c',
    face: '#426e38',
    edge: '#203a20',
    topGrain: LEAVES,
    faceGrain: LEAVES,
    opacity: 0.85,
  },
  glass: { top: '#dcf3f7', face: '#93d2e4', edge: '#3d7c92', faceGrain: 'M2 7l4-5M9 14l4-5', opacity: 0.6 },
  water: {
    top: '#47799a',
    face: '#47799a',
    edge: '#b4d6e2',
    topGrain: 'M1 4q1.5 1 3 0t3 0M9 12q1.5 1 3 0t3 0',
  },
  ice: { top: '#cfe7ef', face: '#cfe7ef', edge: '#7fa9bd', topGrain: 'M1 5l4-2l3 3M9 13l3-3l3 1' },
  floor: { top: '#a98559', face: '#a98559', edge: '#462c14', topGrain: BOARDS },
  roof: { top: '#9c5a44', face: '#9c5a44', edge: '#47241b', topGrain: BRICKS },
} as const satisfies Record<string, Finish>;

export function finishOf(shape: Shape): Finish {
  if (shape.kind === 'blocker') return FINISHES.water;
  if (shape.kind === 'cover') {
    const own = recordOf<Finish>(FINISHES, shape.material);
    if (own) return own;
    // The more that shots pass through it, the more the ground shows through it.
    return shape.cover < 1 ? { ...FINISHES.hedge, opacity: 0.55 + 0.45 * shape.cover } : FINISHES.cover;
  }
  // A lintel is seen through, or it would hide the window under it.
  if (shape.elevation > EYE_HEIGHT) return FINISHES.lintel;
  return shape.elevation + shape.height < EYE_HEIGHT ? FINISHES.lowWall : FINISHES.wall;
}

const GRAIN_PIXELS = 64;
const grains = new Map<string, CanvasPattern>();

/** Fills a path, in metres, with a grain that is fixed to the ground, so that neighbours line up. */
export function fillGrain(brush: Brush, path: Path2D, grain: string | undefined, colour: string): void {
  if (!grain) return;
  if (!grains.has(colour + grain)) {
    const swatch = blankCanvas({ width: GRAIN_PIXELS, height: GRAIN_PIXELS });
    swatch.scale(GRAIN_PIXELS / 16, GRAIN_PIXELS / 16);
    Object.assign(swatch, { strokeStyle: colour, lineWidth: 0.5, globalAlpha: 0.35 });
    swatch.stroke(new Path2D(grain));
    const pattern = swatch.createPattern(swatch.canvas, 'repeat')!;
    pattern.setTransform(new DOMMatrix().scale(1 / GRAIN_PIXELS));
    grains.set(colour + grain, pattern);
  }
  brush.fillStyle = grains.get(colour + grain)!;
  brush.fill(path, 'evenodd');
}
