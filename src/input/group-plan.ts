import { makeObservable } from '../game/observable.ts';
import type { Session } from '../game/session.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/state/commands.ts';
import { unitNamed } from '../rules/state/state.ts';
import { MOST_APPROACHES, stepsFor, type Intent, type UnitIntent } from './intent.ts';
import {
  actsOf,
  commandsBefore,
  newRiskIn,
  plannedState,
  withOrder,
  type PlannedOrder,
} from './planned-orders.ts';
import type { Preview } from './preview.ts';
import type { Sketch } from './sketch.ts';

/** These take no time and make no noise, so while planning they are done at once. */
const AT_ONCE: readonly Intent['type'][] = ['stance', 'hold', 'lead', 'swap', 'reload'];

function isPlanned(intent: Intent): intent is UnitIntent {
  return !AT_ONCE.includes(intent.type) && 'unit' in intent;
}

/** Orders for several members, given while time stands still. All walk at once, and act when the last is in place. */
export class GroupPlan {
  stage: 'none' | 'planning' | 'running' = 'none';
  orders: readonly PlannedOrder[] = [];

  private readonly session: Session;
  private readonly onRefusal: (refusal: Refusal) => void;
  /** The walks that each has begun towards their act. */
  private readonly approaches = new Map<string, number>();

  constructor(session: Session, onRefusal: (refusal: Refusal) => void) {
    this.session = session;
    this.onRefusal = onRefusal;
    makeObservable(this, ['stage', 'orders']);
  }

  /** Stops time, or starts it again with the orders that have been given. */
  toggle(): void {
    if (this.stage !== 'planning') {
      this.cancel();
      this.session.send({ type: 'steer' });
      this.stage = 'planning';
      return;
    }
    const { stage } = this.session;
    this.stage = 'running';
    this.session.held = false;
    for (const { unit, to } of this.orders) {
      this.stop(unit);
      const walk = to && stepsFor(stage, this.session.state, { type: 'go', unit, to }).walk;
      if (walk) this.session.send({ type: 'move', unit, route: walk });
    }
  }

  cancel(): void {
    this.release();
    [this.stage, this.orders] = ['none', []];
    this.approaches.clear();
  }

  /** The state that an order would find, and the commands of others that would be given before it. */
  settingFor(act: UnitIntent): Pick<Sketch, 'known' | 'first'> {
    const { stage, state } = this.session;
    return this.stage === 'planning'
      ? {
          known: plannedState(state, this.orders, act),
          first: commandsBefore(stage, state, this.orders, act),
        }
      : { known: state, first: [] };
  }

  /** The preview of an act that would come to put a friend at risk if this order were added. */
  riskOf(intent: Intent): Preview | undefined {
    if (this.stage !== 'planning' || !isPlanned(intent)) return undefined;
    const { stage, state } = this.session;
    const orders = withOrder(stage, state, this.orders, intent);
    return isRefusal(orders) ? undefined : newRiskIn(stage, state, orders, this.orders);
  }

  /** Notes an order if time stands still for that. Any other order ends a plan that is running. */
  takes(intent: Intent): boolean {
    if (!isPlanned(intent)) return false;
    if (this.stage === 'running') this.cancel();
    if (this.stage === 'none') return false;
    const orders = withOrder(this.session.stage, this.session.state, this.orders, intent);
    if (isRefusal(orders)) this.onRefusal(orders);
    else this.orders = orders;
    return true;
  }

  update(): void {
    const { session } = this;
    if (this.stage !== 'none' && session.state.phase !== 'exploring') this.cancel();
    if (!session.ready) return;
    // A fight that cut a plan short had to end first.
    if (this.stage !== 'running') return this.release();
    const progress = this.orders.map((order) => this.advance(order));
    const refusal = progress.find((one) => typeof one === 'object');
    if (!refusal && progress.includes('walking')) return;
    const acts = refusal ? [] : actsOf(session.stage, session.state, this.orders);
    this.cancel();
    if (refusal) this.onRefusal(refusal);
    for (const act of acts) {
      const refused = act.type !== 'go' && session.send(act);
      if (refused) this.onRefusal(refused);
    }
  }

  /** Someone whom the player had told to hold goes on holding after the plan. */
  private stop(unit: string): void {
    const { session } = this;
    session.send({ type: 'hold', unit, holding: unitNamed(session.state, unit)!.holding || 'plan' });
  }

  private release(): void {
    const { phase, units } = this.session.state;
    for (const { name, holding } of phase === 'exploring' ? units : [])
      if (holding === 'plan') this.session.send({ type: 'hold', unit: name, holding: false });
  }

  private advance({ unit, to, act }: PlannedOrder): 'walking' | 'ready' | Refusal {
    const { session } = this;
    const [walker, begun] = [unitNamed(session.state, unit)!, this.approaches.get(unit) ?? 0];
    if (walker.walk && to && begun === 0) return 'walking';
    if (!act) return 'ready';
    const { walk, ready = [], command, refusal } = stepsFor(session.stage, session.state, act);
    if (command && !walk) {
      if (walker.walk) this.stop(unit);
      for (const order of ready) session.send(order);
      return 'ready';
    }
    if (walker.walk) return 'walking';
    if (!walk || begun >= MOST_APPROACHES) return refusal ?? { reason: 'too-far' };
    this.approaches.set(unit, begun + 1);
    return session.send({ type: 'move', unit, route: walk }) ?? 'walking';
  }
}
