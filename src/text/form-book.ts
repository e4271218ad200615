// The form book of a fight.
import type { Content } from '../content/content.ts';
import type { FormBook, Moment } from '../game/form-book.ts';
import { knownTo } from '../rules/perception/knowledge.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import { lineFor } from './log.ts';
import { percent } from './numbers.ts';

/** Lines of the log that tell of a turning point, unless more people fell. */
const MOST_LINES = 3;
/** Points of the win chance within which the dice are called fair. */
const FAIR = 10;

export const BOOK_TEXT = {
  title: 'Form book',
  working: 'Going over the rolls…',
  refused: 'The game has changed since this fight began, so it cannot be gone over.',
  about:
    "Your chance to win, order by order. The numbers below are rounds, and the other side's turns are shaded.",
  graph: (opening: number, closing: number): string =>
    `The win chance, from ${percent(opening)} to ${percent(closing)}`,
  splitAbout:
    'Luck adds up the points of win chance by which each roll beat its odds or fell short. Play is the rest: what both sides chose, and your clauses.',
  turningPoints: 'Turning points',
  watch: 'Watch',
  playOn: 'Play on from here',
} as const;

function pointsOf(chance: number): number {
  return Math.round(100 * chance);
}

function signedPoints(chance: number): string {
  const points = pointsOf(chance);
  return `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points)}`;
}

/** As they are shown, the first three add up to the last. A fight that was conceded stops short of certainty. */
export function splitOf({
  opening,
  luck,
  closing,
  isResumed,
}: FormBook): { name: string; figure: string; sign: number }[] {
  const play = (pointsOf(closing) - pointsOf(opening) - pointsOf(luck)) / 100;
  return [
    { name: isResumed ? 'Loaded at' : 'Start', figure: `${pointsOf(opening)}%`, sign: 0 },
    { name: 'Luck', figure: signedPoints(luck), sign: pointsOf(luck) },
    { name: 'Play', figure: signedPoints(play), sign: play },
    { name: Number.isInteger(closing) ? 'End' : 'Stopped at', figure: `${pointsOf(closing)}%`, sign: 0 },
  ];
}

export function verdictWords({ luck, play }: FormBook): string {
  const [dice, choices] = [pointsOf(luck), pointsOf(play)];
  const diceWords =
    dice >= FAIR
      ? 'The dice were with you'
      : dice <= -FAIR
        ? 'The dice were against you'
        : 'The dice were about fair';
  if (Math.abs(choices) < FAIR) return `${diceWords}, and the play made little difference.`;
  const isOpposed = Math.abs(dice) >= FAIR && dice * choices < 0;
  return `${diceWords}, ${isOpposed ? 'but' : 'and'} the play went ${choices > 0 ? 'your' : 'their'} way.`;
}

function quietWords({ command, before, after }: Moment, side: PlayingSide): string {
  if (after.state.phase === 'combat' && before.state.phase !== 'combat') return 'The fight begins.';
  if (command.type === 'end-turn') return before.state.turn === side ? 'Your turn ends.' : 'Their turn ends.';
  if (before.state.turn !== side) return 'The other side moves.';
  return 'unit' in command ? `${command.unit} moves.` : 'Time passes.';
}

/** Only what the side saw. Neither the first attack nor any fall is left out. */
export function momentWords(content: Content, side: PlayingSide, moment: Moment): string {
  const { events } = knownTo(side, { state: moment.after.state, events: moment.events });
  const lines = events.flatMap((recorded) => {
    const line = lineFor(content, recorded);
    return line ? { ...line, isAttack: recorded.event.type === 'landed' } : [];
  });
  const first = lines.find(({ isAttack }) => isAttack) ?? lines[0];
  const needed = new Set(lines.filter((line) => line === first || line.tone === 'grave'));
  const kept = [...new Set([...needed, ...lines])].slice(0, Math.max(MOST_LINES, needed.size));
  const told = lines.filter((line) => kept.includes(line)).map(({ text }) => text);
  const isPlain = lines.length === 0 || moment.command.type === 'end-turn' || moment.command.type === 'move';
  return [...(isPlain ? [quietWords(moment, side)] : []), ...told].join(' ');
}

export function swingWords({ before, chance, swing, luck }: Moment): string {
  const when = before.state.phase === 'combat' ? `Round ${before.state.round}: ` : '';
  const cause = pointsOf(luck) === 0 ? '' : `, of which ${signedPoints(luck)} was luck`;
  return `${when}${percent(chance - swing)} to ${percent(chance)}${cause}.`;
}
