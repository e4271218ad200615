import type { JSX } from 'preact';
import type { Orders } from '../../game/orders.ts';
import type { Preview } from '../../input/preview.ts';
import { Modal } from '../modal.tsx';
import { percent } from '../words/percent.ts';

export function RiskyShot({
  orders,
  preview: { atRisk, wish },
}: {
  orders: Orders;
  preview: Preview;
}): JSX.Element {
  return (
    <Modal title="A friend is in the way" class="question" onClose={() => orders.answer(false)}>
      {atRisk.map(({ name, chance }) => (
        <p key={name}>
          {wish.type === 'use'
            ? `The ${wish.ability} will hurt ${name}.`
            : `This shot strikes ${name} ${percent(chance)} of the time.`}
        </p>
      ))}
      <div class="row">
        <button onClick={() => orders.answer(false)}>Hold fire</button>
        <button class="danger" onClick={() => orders.answer(true)}>
          Fire anyway
        </button>
      </div>
    </Modal>
  );
}
