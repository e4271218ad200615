// The clauses in force: each crew's own, and that of each boss who stands.
import type { MapDraft } from './draft.ts';
import { type HeldClause, type PlayingSide, type State, playingSideOf } from './state.ts';
import { type Unit, isUp } from './unit.ts';

/** Without its bosses'. */
export function clausesOf({ clauses }: State, side: PlayingSide): string[] {
  return clauses.filter((one) => one.side === side && one.boss === undefined).map(({ name }) => name);
}

/** Sets them, and brings each unit's list into step. */
function setClauses(draft: MapDraft, clauses: readonly HeldClause[]): void {
  const { content } = draft.stage;
  if (JSON.stringify(clauses) !== JSON.stringify(draft.state.clauses)) draft.set({ clauses });
  for (const unit of draft.state.units) {
    if (clauses.length + unit.clauses.length === 0) continue;
    const own = clauses.filter(
      ({ name, side }) => side === unit.side && (content.clauses[name]!.kinds?.includes(unit.kind) ?? true),
    );
    const names = [...new Set(own.map(({ name }) => name))];
    if (names.join('\n') !== unit.clauses.join('\n')) draft.update(unit.name, { clauses: names });
  }
}

export function setCrewClauses(draft: MapDraft, side: PlayingSide, names: readonly string[]): void {
  const others = draft.state.clauses.filter((one) => one.side !== side || one.boss !== undefined);
  setClauses(draft, [...names.map((name) => ({ name, side })), ...others]);
}

/** After people have come, gone or changed sides. It needs the true state, as a boss may be out of sight. */
export function updateClauses(draft: MapDraft): void {
  const { clauses, units } = draft.state;
  const bosses = units.filter((unit) => unit.clause !== undefined && unit.side !== 'neutral' && isUp(unit));
  setClauses(draft, [
    ...clauses.filter(({ boss }) => boss === undefined),
    ...bosses.map((unit) => ({ name: unit.clause!, side: playingSideOf(unit), boss: unit.name })),
  ]);
}

/** A boss's clause falls with them, and everyone knows it. */
export function lapseClause(draft: MapDraft, { name }: Unit): void {
  const held = draft.state.clauses.find(({ boss }) => boss === name);
  if (!held) return;
  setClauses(
    draft,
    draft.state.clauses.filter((one) => one !== held),
  );
  draft.emit({ type: 'lapsed', clause: held.name });
}
