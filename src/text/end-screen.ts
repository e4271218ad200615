import { levelOf } from '../adventure/party/growth.ts';
import { type Feat, type FighterTally, bestOf } from '../adventure/tally.ts';
import type { Difficulty } from '../content/growth.ts';
import type { Session } from '../game/session.ts';
import { losesGame, objectivesOf } from '../rules/objectives/progress.ts';
import { isOver, winnerOf } from '../rules/state/state.ts';
import { isUp } from '../rules/state/unit.ts';
import { percent } from './numbers.ts';
import { objectiveName, objectiveNews } from './objectives.ts';
import { sideName } from './sides.ts';

export const END_TEXT = {
  toCheckpoint: 'Go back to before the fight',
  retry: 'Try the fight again',
  settleUp: 'Settle up',
  formBook: 'Form book',
  noBook: 'There is no form book, as a save does not hold the rolls that led to it.',
  toResult: 'Share the result',
  back: 'Back',
  load: 'Load a game',
  exportReplay: 'Export the replay',
  retryOn: (difficulty: Difficulty): string => `Go back, on ${difficulty}`,
} as const;

export const FIGHT_REPORT_TEXT = {
  best: 'Who did best',
  fell: 'Fell',
  knockedOut: 'Knocked out',
  gaveUp: 'Gave up',
} as const;

export const FEAT_TEXT: Readonly<Record<Feat, { title: string; figure: (tally: FighterTally) => string }>> = {
  damage: { title: 'Most damage', figure: ({ damage }) => `${damage} dealt` },
  downed: { title: 'Most foes felled', figure: ({ downed }) => `${downed} in all` },
  longShot: { title: 'Longest odds', figure: ({ longShot }) => `hit at ${percent(longShot)}` },
};

/** For a fight in an adventure, which has no end screen. */
export function bestWords(tallies: readonly FighterTally[]): string {
  const [best] = bestOf(tallies);
  return best
    ? `${FEAT_TEXT[best.feat].title}: ${best.tally.unit}, ${FEAT_TEXT[best.feat].figure(best.tally)}.`
    : '';
}

export function questsFinished(done: number, taken: number): string {
  if (taken === 0) return '';
  if (taken === 1) return `You ${done === 1 ? 'finished' : 'did not finish'} the one quest that you took on.`;
  if (done === taken) return `You finished ${taken === 2 ? 'both' : `all ${taken}`} quests that you took on.`;
  return `You finished ${done === 0 ? 'none' : done} of the ${taken} quests that you took on.`;
}

/** Undefined while the game goes on. */
export function gameOverWords(session: Session): [title: string, text: string] | undefined {
  const { adventure, shown, replayer } = session;
  const { round, units, side } = shown;
  const { ending, talk, journal, xp, difficulty } = adventure;
  if (replayer?.verified !== undefined) {
    return [
      'End of the replay',
      replayer.verified
        ? 'It ended exactly as it was recorded.'
        : 'It did not go as recorded: the maps or the game have changed since.',
    ];
  }
  if (replayer || talk) return undefined;
  const done = journal.filter(({ status }) => status === 'done').length;
  if (ending !== undefined)
    return [
      ending,
      `The end, at level ${levelOf(xp)} on ${difficulty}. ${questsFinished(done, journal.length)}`.trim(),
    ];
  const winner = winnerOf(shown);
  if (!isOver(shown)) return undefined;
  const standing = units.filter((unit) => unit.side === side && isUp(unit)).map(({ name }) => name);
  const rounds = round === 0 ? 'without a fight' : `in ${round} ${round === 1 ? 'round' : 'rounds'}`;
  if (!winner) return ['A draw', `Both sides fell together, ${rounds}.`];
  const decisive = objectivesOf(session.stage, shown).findLast((objective) =>
    winner === 'party' ? !objective.optional && objective.status === 'done' : losesGame(shown, objective),
  );
  const cause = decisive && `${objectiveNews(objectiveName(decisive), winner === 'party')}.`;
  const name = sideName(session, winner);
  if (name) return [`${name} wins`, cause ?? `The other side fell ${rounds}.`];
  return winner === side
    ? ['Victory', `${cause ? `${cause} ` : ''}Won ${rounds}. Still standing: ${standing.join(', ')}.`]
    : ['Defeat', cause ?? `${side === 'party' ? 'The party' : 'Your side'} fell ${rounds}.`];
}
