import type { ReadonlySignal } from '@preact/signals';
import type { Session } from '../../game/session.ts';
import { isOver, opponentPlaces } from '../../rules/state/state.ts';
import { isUp } from '../../rules/state/unit.ts';
import type { Screen } from '../screen.ts';

/** Milliseconds for which tension outlasts its cause, so that a passing glance does not flip the music to and fro. */
const TENSION_LINGERS = 8000;

/** It goes by what the viewer knows, so it gives nobody away. */
export function musicOf({ scene, adventure, shown }: Pick<Session, 'scene' | 'adventure' | 'shown'>): string {
  if (scene.music) return scene.music;
  if (adventure.ending !== undefined) return 'ending';
  if (isOver(shown)) return 'silence';
  if (shown.phase === 'combat') return 'fight';
  const guards = shown.units.filter((unit) => unit.side === 'enemy' && isUp(unit));
  const isHunted = shown.alarm !== 'quiet' && opponentPlaces(shown, 'party').length > 0;
  return isHunted || guards.some(({ suspicion, task }) => suspicion > 0 || task) ? 'tension' : 'exploring';
}

/** Gives a function that says which piece suits the screen. While loading it names none. */
export function musicChooser(
  current: ReadonlySignal<Screen>,
  musicOfPlace: (place: string) => string | undefined,
): () => string | undefined {
  let tenseAt = -Infinity;
  return () => {
    const screen = current.peek();
    if (screen.name === 'loading') return undefined;
    if (screen.name !== 'battle')
      return screen.name === 'title' || screen.name === 'jobs' ? 'title' : 'silence';
    const { session } = screen.battle.controls;
    const name = musicOf(session);
    if (name !== 'exploring') tenseAt = name === 'tension' ? performance.now() : -Infinity;
    if (performance.now() - tenseAt < TENSION_LINGERS) return 'tension';
    return name === 'exploring' && !session.scene.music ? (musicOfPlace(session.place) ?? name) : name;
  };
}
