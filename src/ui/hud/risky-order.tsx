// The questions that are asked before an order hurts a friend.
import type { JSX } from 'preact';
import type { CommandQueue, Question } from '../../input/command-queue.ts';
import { RISKY_SHOT_TEXT } from '../../text/preview.ts';
import { SURROUNDINGS_TEXT } from '../../text/surroundings.ts';
import { Modal } from '../modal.tsx';

interface Wording {
  readonly title: string;
  readonly lines: readonly string[];
  readonly cancel: string;
  readonly confirm: string;
}

function wordingOf({ preview, onTheLine = [] }: Question): Wording {
  if (!preview)
    return { ...SURROUNDINGS_TEXT.onTheLine, lines: onTheLine.map(SURROUNDINGS_TEXT.onTheLine.words) };
  const { atRisk, intent } = preview;
  const isOwn = atRisk.every(({ name }) => name === intent.unit);
  const lines = atRisk.map((risk) => RISKY_SHOT_TEXT.risk(intent, risk));
  return { ...(isOwn ? RISKY_SHOT_TEXT.own : RISKY_SHOT_TEXT), lines };
}

export function RiskyOrder({ commands }: { commands: CommandQueue }): JSX.Element | null {
  if (!commands.confirming) return null;
  const question = wordingOf(commands.confirming);
  return (
    <Modal title={question.title} class="question" onClose={() => commands.answer(false)}>
      {question.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="row">
        <button onClick={() => commands.answer(false)}>{question.cancel}</button>
        <button class="danger" onClick={() => commands.answer(true)}>
          {question.confirm}
        </button>
      </div>
    </Modal>
  );
}
