// The two windows that a fight itself opens.
import type { JSX } from 'preact';
import type { Orders } from '../../game/orders.ts';
import type { Preview } from '../../input/preview.ts';
import type { State } from '../../rules/state.ts';
import { isUp } from '../../rules/unit.ts';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import { percent } from '../words/percent.ts';

export function RiskyShot({
  orders,
  preview: { atRisk, blast },
}: {
  orders: Orders;
  preview: Preview;
}): JSX.Element {
  return (
    <Modal title="A friend is in the way" class="question" onClose={() => orders.answer(false)}>
      {atRisk.map(({ name, chance }) => (
        <p key={name}>
          {blast
            ? `The blast will hurt ${name}.`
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

export function Ending({ app, state: { phase, round, units } }: { app: App; state: State }): JSX.Element {
  const standing = units.filter((unit) => unit.side === 'party' && isUp(unit)).map(({ name }) => name);
  const rounds = round === 0 ? 'without a fight' : `in ${round} ${round === 1 ? 'round' : 'rounds'}`;
  return (
    <Modal title={phase === 'won' ? 'Victory' : 'Defeat'} class={`ending ${phase}`}>
      <p>
        {phase === 'won'
          ? `Won ${rounds}. Still standing: ${standing.join(', ')}.`
          : `The party fell ${rounds}.`}
      </p>
      <div class="row">
        <button class="primary" onClick={() => app.restart()}>
          Restart
        </button>
        <button onClick={() => app.show({ name: 'title' })}>Main menu</button>
      </div>
    </Modal>
  );
}
