// Each unit uses its first ability that can be aimed at an enemy whenever it can.
// It attacks only when it has none, has used it up, or has nobody to use it on.
import { apart, best, bestAttack, playing } from './common-sense.js';

/** For each enemy reached. It outbids any attack. */
const WORTH = 100;

function bestUse(view, me, place, { name, aim, range, radius, affects }) {
  const uses = view.seen
    .filter((foe) => apart(place, foe) <= range)
    .flatMap((foe) => {
      const command = {
        type: 'use',
        ability: name,
        ...(aim === 'unit' ? { target: foe.name } : { at: { x: foe.x, y: foe.y } }),
      };
      const isReached = (other) => apart(other, foe) <= radius;
      const friends = [place, ...view.mine.filter((friend) => friend !== me)];
      if (affects === 'all' && friends.some(isReached)) return [];
      if (view.refusal({ ...command, unit: me.name }, { from: place })) return [];
      return [{ command, worth: WORTH * view.seen.filter(isReached).length - foe.health / foe.maxHealth }];
    });
  return best(uses);
}

export default playing((view, me, place, ap) => {
  const ability = me.abilities.find(({ hostile, aim }) => hostile && aim !== 'self');
  const use = ability?.left > 0 && ability.ap <= ap && bestUse(view, me, place, ability);
  return use || bestAttack(view, me, place, ap);
});
