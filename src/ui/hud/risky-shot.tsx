import type { JSX } from 'preact';
import type { CommandQueue } from '../../input/command-queue.ts';
import type { Preview } from '../../input/preview.ts';
import { Modal } from '../modal.tsx';
import { RISKY_SHOT_TEXT } from '../../text/preview.ts';

export function RiskyShot({
  commands,
  preview: { atRisk, intent },
}: {
  commands: CommandQueue;
  preview: Preview;
}): JSX.Element {
  const isOwn = atRisk.every(({ name }) => name === intent.unit);
  const { title, cancel, confirm } = isOwn ? RISKY_SHOT_TEXT.own : RISKY_SHOT_TEXT;
  return (
    <Modal title={title} class="question" onClose={() => commands.answer(false)}>
      {atRisk.map((risk) => (
        <p key={risk.name}>{RISKY_SHOT_TEXT.risk(intent, risk)}</p>
      ))}
      <div class="row">
        <button onClick={() => commands.answer(false)}>{cancel}</button>
        <button class="danger" onClick={() => commands.answer(true)}>
          {confirm}
        </button>
      </div>
    </Modal>
  );
}
