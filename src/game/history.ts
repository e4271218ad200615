// What has been said in conversations, to be read again.
import drawn from '../../assets/content/drawn.json' with { type: 'json' };
import type { Adventure, Saying } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import { hasSubject } from '../adventure/known-adventure.ts';
import { isStagingStep } from '../adventure/story/steps.ts';
import { type Content, recordOf } from '../content/content.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Save } from '../save/format/game.ts';

/** A line with how its speaker looks, a piece of news, or what the player answered. */
export type Said = NonNullable<Save['history']>[number];

const HISTORY_KEPT = 500;

/** Without the staging. */
export function saidBy(cast: readonly Unit[], sayings: readonly Saying[]): Said[] {
  return sayings.flatMap((saying) => {
    if (isStagingStep(saying)) return [];
    const unit = cast.find((one) => hasSubject(saying, one));
    return { saying, unit: unit && { side: unit.side, kind: unit.kind, figure: unit.sheet.figure } };
  });
}

/** Lines go into the history when they are answered or closed. `before` is the game that `command` was carried out on. */
export function historyAfter(history: readonly Said[], before: Adventure, command: Command): readonly Said[] {
  const { talk, state, memory } = before;
  if (!talk || (command.type !== 'choose' && command.type !== 'close')) return history;
  const answers = command.type === 'choose' ? [talk.choices[command.choice]!.text] : [];
  return [
    ...history,
    ...saidBy([...state.units, ...memory.absentUnits], talk.sayings),
    ...answers.map((text): Said => ({ saying: { type: 'answer', text } })),
  ].slice(-HISTORY_KEPT);
}

/** Without a conversation that loading has undone. A speaker who can no longer be drawn loses their portrait. */
export function restoreHistory({ kinds }: Content, { history = [], game }: Save, loaded: Adventure): Said[] {
  const undone = (game.talk?.earlier ?? 0) - (loaded.talk?.earlier ?? 0);
  const isDrawn = ({ kind, figure }: NonNullable<Said['unit']>): boolean =>
    recordOf(kinds, kind) !== undefined && (figure === undefined || drawn.figures.includes(figure));
  return history
    .slice(0, Math.max(0, history.length - undone))
    .map((said) => (!said.unit || isDrawn(said.unit) ? said : { saying: said.saying }));
}
