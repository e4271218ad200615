// Steps call people, doors, carts, containers and exits by their names in Tiled, in any case. Commands need them exact, or ids.
import { isSameName } from '../../adventure/adventure.ts';
import { NO_FEATURES } from '../../rules/state/features.ts';
import type { Level } from '../../rules/state/level.ts';
import type { State } from '../../rules/state/state.ts';
import { didYouMean } from '../../content/near-miss.ts';
import { quoted } from '../../tiled/problems.ts';

interface Named {
  readonly name: string;
  /** Its object in Tiled, such as `#12`. Carts are counted instead: `cart 2`. */
  readonly id?: string;
  /** What a command calls it. */
  readonly value: string | number;
}

/** Why a step names nothing, or more than one thing. */
export interface BadName {
  readonly reason: 'no-such-name' | 'ambiguous-name';
  readonly cause: string;
}

function namedBy(field: string, level: Level, state: State): Named[] | undefined {
  const { containers, exits } = level.features ?? NO_FEATURES;
  if (field === 'unit' || field === 'target') return state.units.map(({ name }) => ({ name, value: name }));
  if (field === 'door')
    return level.doors.map(({ id, shape }) => ({ id, name: level.shapes[shape]!.name, value: shape }));
  if (field === 'cart')
    return level.shapes
      .filter(({ rolls }) => rolls)
      .map(({ id, name }, n) => ({ id: `${name} ${n + 1}`, name, value: id }));
  const things = field === 'container' ? containers : field === 'exit' ? exits : undefined;
  return things?.map(({ id, name }) => ({ id, name, value: id }));
}

/** The step with each name as the rules have it. */
export function withExactNames<Typed extends object>(
  step: Typed,
  level: Level,
  state: State,
): Typed | BadName {
  const exact: Record<string, string | number> = {};
  for (const [field, typed] of Object.entries(step)) {
    const all = namedBy(field, level, state);
    if (!all || typeof typed !== 'string') continue;
    const same = all.filter(({ name, id }) => name === typed || id === typed);
    const found = same.length > 0 ? same : all.filter(({ name }) => isSameName(name, typed));
    if (found.length === 0) {
      const meant = didYouMean(
        typed,
        all.map(({ name }) => name),
      );
      return { reason: 'no-such-name', cause: `This map has no ${field} ${quoted(typed)}.${meant}` };
    }
    const ids = [...new Set(found.map(({ id, name }) => quoted(id ?? name)))];
    if (ids.length > 1)
      return { reason: 'ambiguous-name', cause: `For ${quoted(typed)}, write one of ${ids.join(', ')}.` };
    exact[field] = found[0]!.value;
  }
  return { ...step, ...exact };
}
