// The party's chance to win. docs/opponents.md says what it sees, and how it is fitted.
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { isOver } from '../../rules/state/state.ts';
import { chanceFrom } from './model.ts';
import type { Roster } from './roster.ts';
import { surveyOf } from './survey.ts';
import { CHANCE_WEIGHTS } from './weights.ts';

/** As either side can judge it. `roster` lists that side's opponents, and is given only where they are public. */
export function winChance(stage: Stage, known: Knowledge, roster?: Roster): number {
  if (isOver(known)) return Number(known.phase === 'won');
  return chanceFrom(surveyOf(stage, known, roster), CHANCE_WEIGHTS);
}
