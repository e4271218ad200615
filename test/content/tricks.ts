// A pack with every way of aiming and every effect that the game's own leaves out.
import { contentWith } from '../room.ts';

export const TRICKS = {
  statuses: {
    poisoned: { turns: 2, ap: -2, effects: [{ type: 'harm', damage: 5, soakScale: 0 }] },
    rallied: { ap: 3, armour: 2 },
  },
  zones: { embers: { radius: 2, effects: [{ type: 'harm', damage: 6 }] } },
  abilities: {
    venom: { aim: 'unit', ap: 3, affects: 'enemies', effects: [{ type: 'status', status: 'poisoned' }] },
    sting: { on: 'hit', effects: [{ type: 'status', status: 'poisoned' }] },
    'fire pot': { aim: 'spot', ap: 3, effects: [{ type: 'zone', zone: 'embers' }] },
    bellows: { aim: 'cone', ap: 1, range: 5, effects: [{ type: 'push', metres: 4 }] },
    leap: { aim: 'spot', ap: 2, effects: [{ type: 'move' }] },
    cheer: { ap: 1, effects: [{ type: 'status', status: 'rallied' }] },
  },
};

/** The kind `trickster` has these abilities. */
export function withTrick(...abilities) {
  return contentWith({ ...TRICKS, kinds: { trickster: { weapon: 'rifle', abilities } } });
}
