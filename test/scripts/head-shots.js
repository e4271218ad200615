// Every shot is at the head. Someone with nothing to shoot with strikes plain blows.
import { bestAttack, isMelee, playing } from './common-sense.js';

export default playing(
  (view, me, place, ap) => bestAttack(view, me, place, ap, { part: isMelee(me) ? 'body' : 'head' }),
  { needsRange: true },
);
