// An effect is first turned into changes, with no dice. The preview shows them, the AI weighs them, and the rules make them.
import type { Effect } from '../../content/schema/effects.ts';
import type { Point } from '../../geometry/point.ts';
import type { Stage } from '../state/stage.ts';
import type { PlacedZone, RaisedCover, State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';

/** Where effects fall, and on whom. */
export interface Scope {
  readonly stage: Stage;
  readonly state: State;
  /** The name of the ability, status or zone. */
  readonly source: string;
  /** Missing for a status, a zone, or what goes off by itself. */
  readonly user?: Unit;
  readonly at: Point;
  /** 0 unless it bursts. */
  readonly radius: number;
  /** The fallen are among them. */
  readonly units: readonly Unit[];
  /** Those whose middles lie in its area. */
  readonly zones?: readonly PlacedZone[];
}

export type Change =
  /** `shielded` is the share of the damage that walls and cover kept off. */
  | { readonly type: 'harm'; readonly unit: string; readonly damage: number; readonly shielded: number }
  | { readonly type: 'wear'; readonly shape: number; readonly damage: number }
  /** `wasted` is the share of it that the unit has no room for. */
  | { readonly type: 'heal'; readonly unit: string; readonly health: number; readonly wasted: number }
  | { readonly type: 'status'; readonly unit: string; readonly status: string }
  | { readonly type: 'stress'; readonly unit: string; readonly points: number }
  | { readonly type: 'drift'; readonly zone: PlacedZone; readonly to: Point }
  /** Something goes off, and the changes after it are its own. */
  | { readonly type: 'burst'; readonly ability: string; readonly at: Point }
  | { readonly type: 'move'; readonly unit: string; readonly to: Point }
  /** `units` stand in it now. */
  | { readonly type: 'zone'; readonly zone: PlacedZone; readonly units: readonly string[] }
  | { readonly type: 'cover'; readonly cover: RaisedCover }
  | { readonly type: 'takedown'; readonly unit: string }
  | { readonly type: 'noise' | 'lure'; readonly at: Point; readonly metres: number };

export type ChangeOf<Type extends Change['type']> = Extract<Change, { type: Type }>;

/** What one type of effect would change. */
export type Forecast<Type extends Effect['type']> = (
  scope: Scope,
  effect: Extract<Effect, { type: Type }>,
) => Change[];
