import type { JSX } from 'preact';
import type { CommandQueue } from '../../input/command-queue.ts';
import type { Preview } from '../../input/preview.ts';
import { Modal } from '../modal.tsx';
import { percent } from '../../text/numbers.ts';

export function RiskyShot({
  commands,
  preview: { atRisk, intent },
}: {
  commands: CommandQueue;
  preview: Preview;
}): JSX.Element {
  return (
    <Modal title="A friend is in the way" class="question" onClose={() => commands.answer(false)}>
      {atRisk.map(({ name, chance }) => (
        <p key={name}>
          {intent.type === 'use'
            ? `The ${intent.ability} will hurt ${name}.`
            : `This shot strikes ${name} ${percent(chance)} of the time.`}
        </p>
      ))}
      <div class="row">
        <button onClick={() => commands.answer(false)}>Hold fire</button>
        <button class="danger" onClick={() => commands.answer(true)}>
          Fire anyway
        </button>
      </div>
    </Modal>
  );
}
