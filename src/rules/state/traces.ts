// What a command did that no side is told of as an event. Triggers and forecasts read it.
import type { Point } from '../../geometry/point.ts';
import type { Task } from './unit.ts';

/** What a guard makes of something: a task, the alarm, or no more than a glimpse. */
export type Notice = Task['type'] | 'alerted' | 'glimpse';

export type Trace =
  /** A body went from one place straight to another, by any means. */
  | { readonly type: 'stride'; readonly unit: string; readonly from: Point; readonly to: Point }
  /** A `loud` one alerts those who hear it. Otherwise it only draws them. */
  | { readonly type: 'sound'; readonly at: Point; readonly metres: number; readonly loud: boolean }
  /** The party attacked an enemy, hit or miss. */
  | { readonly type: 'attacked'; readonly unit: string }
  /** `seenAt` is where the guard saw one of the party. */
  | { readonly type: 'noticed'; readonly unit: string; readonly notice: Notice; readonly seenAt?: Point };

export type TraceOf<Type extends Trace['type']> = Extract<Trace, { type: Type }>;
