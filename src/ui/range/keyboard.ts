import { ammoFor } from '../../content/content.ts';
import { moved, type Point } from '../../geometry/point.ts';
import { actionFor, type Action } from '../../input/keys.ts';
import type { Range } from '../../range/range.ts';
import { unitNamed } from '../../rules/state/state.ts';
import { weaponOf } from '../../rules/state/stats.ts';
import { AIM_SCALE } from '../../shot/aim.ts';
import { PARTS } from '../../shot/mark.ts';
import { settings } from '../settings.ts';
import type { RangeScreen } from './range-screen.ts';

/** Metres that a key moves something, without Shift and with it. */
const NUDGE = { coarse: 0.25, fine: 0.02 } as const;
export const TURN_DEGREES = 15;
const PAN_PIXELS = 48;
const WAYS: Readonly<Partial<Record<string, Point>>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

function after<T>(list: readonly T[], now: T | undefined, step = 1): T {
  return list.at(Math.max(-1, list.findIndex((one) => one === now) + step) % list.length)!;
}

/** What the game's keys do on the range. Shift makes a move finer, or cycles backwards. */
function keyHandlers(
  screen: RangeScreen,
  range: Range,
  shift: boolean,
): Partial<Record<Action, () => unknown>> {
  const { camera } = screen.canvas;
  const { selected, setup, duel } = range;
  const { name, weapon } = duel.shooter;
  const { content } = duel.stage;
  const person = (typeof selected === 'string' && unitNamed(duel.state, selected)) || duel.shooter;
  const step = shift ? -1 : 1;
  const thing = selected ?? name;
  const ways = Object.entries(WAYS).flatMap(([action, way]): [string, () => void][] => [
    [action, () => range.move(thing, moved(range.placeOf(thing), way!, shift ? NUDGE.fine : NUDGE.coarse))],
    [`pan-${action}`, () => camera.drag(-way!.x * PAN_PIXELS, -way!.y * PAN_PIXELS)],
  ]);
  return {
    ...Object.fromEntries(ways),
    'next-target': () => (range.selected = after(range.things, selected, step)),
    cancel: () => (selected === undefined ? screen.leave() : (range.selected = undefined)),
    reload: () => range.turn(thing, step * TURN_DEGREES),
    stance: () =>
      range.equip(person.name, { stance: person.stance === 'standing' ? 'crouched' : 'standing' }),
    swap: () => range.equip(name, { weapon: after(Object.keys(content.weapons), weapon.item, step) }),
    ammo: () =>
      range.equip(name, {
        ammo: after(ammoFor(content, weaponOf(duel.stage, duel.shooter)), weapon.ammo, step),
      }),
    aim: () => range.change({ aim: after([...AIM_SCALE.keys()], setup.aim, step) }),
    part: () => range.change({ part: after(PARTS, setup.part, step) }),
    'end-turn': () => range.fire(),
    rays: () => (range.showsRays = !range.showsRays),
    'zoom-in': () => camera.zoom(1),
    'zoom-out': () => camera.zoom(-1),
    centre: () => screen.centre(),
  };
}

/** Whether the control that has the focus has a use of its own for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('input[type=text]')) return true;
  if (target.matches('button')) return key === 'Enter' || key === ' ';
  return target.matches('select, input') && /^(Arrow.*|Home|End|Enter)$/.test(key);
}

/** Gives a function that stops listening. */
export function watchRangeKeys(screen: RangeScreen): () => void {
  const down = (event: KeyboardEvent): void => {
    const range = screen.range.peek();
    if (isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(settings.peek().keys, event.code);
    if (!range) return action === 'cancel' ? screen.leave() : undefined;
    const handler = action && keyHandlers(screen, range, event.shiftKey)[action];
    if (handler) {
      event.preventDefault();
      if (!event.repeat || /^(pan-|reload$)/.test(action) || action in WAYS) handler();
    } else if ((event.key === 'Delete' || event.key === 'Backspace') && range.selected !== undefined)
      range.remove(range.selected);
  };
  addEventListener('keydown', down);
  return () => removeEventListener('keydown', down);
}
