// Staging, as it is listed among a conversation's lines. The rules have already done whatever a step shows.
import type { Point } from '../../geometry/point.ts';

export const FADES = ['out', 'in'] as const;

/** `from` is the way that the unit faced before. */
export type StagingStep =
  | { readonly type: 'camera'; readonly at: Point; readonly unit?: string }
  | { readonly type: 'walk'; readonly unit: string; readonly from: Point; readonly route: readonly Point[] }
  | { readonly type: 'face'; readonly unit: string; readonly from: Point; readonly facing: Point }
  | { readonly type: 'wait'; readonly seconds: number }
  | { readonly type: 'fade'; readonly to: (typeof FADES)[number] }
  | { readonly type: 'fire'; readonly at: Point }
  | { readonly type: 'sound'; readonly name: string }
  | { readonly type: 'music'; readonly name: string };

const STEP_TYPES: readonly string[] = ['camera', 'walk', 'face', 'wait', 'fade', 'fire', 'sound', 'music'];

export function isStagingStep(saying: { readonly type: string }): saying is StagingStep {
  return STEP_TYPES.includes(saying.type);
}
