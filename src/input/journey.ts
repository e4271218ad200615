// A walk to another map: the leader is sent to one exit after another, by the orders that a player would give.
import { exitToward } from '../adventure/travel/roads.ts';
import { isHalted } from '../adventure/adventure.ts';
import { makeObservable } from '../game/observable.ts';
import type { Session } from '../game/session.ts';
import { centreOf, encloses } from '../geometry/outline.ts';
import { type Point, distance } from '../geometry/point.ts';
import { routeFor } from '../rules/actions/routes.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Controls } from './controls.ts';
import { isSneaking } from './usables.ts';

/** Why the party cannot set out, or has stopped on the way. */
export type JourneyRefusal =
  | 'already-there'
  | 'watching'
  | 'fighting'
  | 'talking'
  | 'no-road'
  | 'in-exit'
  | 'blocked'
  | 'guarded';

/** Metres from the place that was ordered, beyond which a walk's end is another order's. */
const SAME_PLACE = 0.01;

/** Where the leader is to walk on this map. */
function nextStop(session: Session, goal: string): Point | JourneyRefusal {
  const { scenario, adventure, stage, state } = session;
  if (goal === adventure.place) return 'already-there';
  if (!session.playable) return 'watching';
  if (state.phase !== 'exploring') return 'fighting';
  if (isHalted(adventure)) return 'talking';
  const exit = exitToward(scenario, adventure, goal);
  if (!exit) return 'no-road';
  const leader = unitNamed(state, state.leader)!;
  if (encloses(exit.outline, leader.at)) return 'in-exit';
  const end = routeFor(stage, state, leader, centreOf(exit.outline)).at(-1)!;
  return encloses(exit.outline, end) ? end : 'blocked';
}

/** It outlasts each map's session. A fight, a conversation, another order or a load ends it. */
export class Journey {
  goal: string | undefined;
  /** Why it could not go on from the map that the party has just come to. */
  stopped: JourneyRefusal | undefined;
  private session: Session | undefined;
  private stop: Point | undefined;

  constructor() {
    makeObservable(this, ['goal', 'stopped']);
  }

  start({ session, commands }: Controls, goal: string): JourneyRefusal | undefined {
    const stop = nextStop(session, goal);
    if (typeof stop === 'string') return stop;
    commands.plan.cancel();
    commands.give({ type: 'go', unit: session.state.leader, to: stop });
    [this.goal, this.stopped, this.session, this.stop] = [goal, undefined, session, stop];
    return undefined;
  }

  /** Call every frame in which the game runs. */
  update(controls: Controls): void {
    const { session, commands } = controls;
    if (session !== this.session && !(this.session?.departed && this.goal !== undefined)) return this.end();
    const { goal } = this;
    if (goal === undefined || session.departed) return;
    if (session.state.phase !== 'exploring' || isHalted(session.adventure)) return this.end();
    if (!session.ready || commands.buffer.queued?.intent.type === 'go') return;
    if (session !== this.session) return this.goOn(controls, goal);
    const end = unitNamed(session.state, session.state.leader)!.walk?.at(-1);
    if (!end || distance(end, this.stop!) > SAME_PLACE) this.end();
  }

  /** The party is never walked past guards unasked. */
  private goOn(controls: Controls, goal: string): void {
    const { session } = controls;
    this.end();
    if (session.place === goal) return;
    this.session = session;
    this.stopped = isSneaking(session) ? 'guarded' : this.start(controls, goal);
  }

  private end(): void {
    this.goal = this.stopped = this.session = undefined;
  }
}
