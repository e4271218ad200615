// Walks until it has someone in its sights, and then attacks only from overwatch.
import { bestAttack, playing } from './common-sense.js';

/** Points of health. A watcher holds fire on a poor chance, so it walks on until it has a fair shot. */
const LEAST_DAMAGE = 2.5;

function watch(view, me, place, ap) {
  const shot = bestAttack(view, me, place, ap, { aims: [0] });
  return shot?.damage >= LEAST_DAMAGE ? { command: { type: 'overwatch' }, worth: shot.damage } : undefined;
}

export default playing(watch, { needsRange: true });
