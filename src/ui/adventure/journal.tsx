import type { JSX } from 'preact';
import type { Quest } from '../../adventure/adventure.ts';
import { MenuPage } from '../modal.tsx';
import { JOURNAL_TEXT } from '../../text/story.ts';

export function Journal({
  journal,
  onClose,
}: {
  journal: readonly Quest[];
  onClose: () => void;
}): JSX.Element {
  const quests = journal.toSorted((a, b) => Number(a.status !== 'open') - Number(b.status !== 'open'));
  return (
    <MenuPage title={JOURNAL_TEXT.title} class="journal" closedBy="journal" onClose={onClose}>
      <div class="scroller" tabIndex={0}>
        {quests.length === 0 && <p class="faint">{JOURNAL_TEXT.empty}</p>}
        {quests.map(({ title, steps, status }) => (
          <section key={title} class={status}>
            <h3>
              {title}{' '}
              {status !== 'open' && (
                <span class={status === 'done' ? 'good' : 'warning'}>{JOURNAL_TEXT.status(status)}</span>
              )}
            </h3>
            {steps.toReversed().map((step, n) => (
              <p key={n} class={n === 0 && status === 'open' ? '' : 'faint'}>
                {step}
              </p>
            ))}
          </section>
        ))}
      </div>
    </MenuPage>
  );
}
