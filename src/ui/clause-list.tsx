// Clauses as the player reads them, and picks them.
import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { crewClauses } from '../content/content.ts';
import { MOST_CLAUSES } from '../content/schema/people.ts';
import type { HeldClause } from '../rules/state/state.ts';
import { perkAbout } from '../text/abilities.ts';
import { CLAUSE_TEXT } from '../text/clauses.ts';
import { ContentContext, Icon } from './icon.tsx';
import { MenuPage } from './modal.tsx';

export function ClauseFace({ name, note }: { name: string; note?: string }): JSX.Element {
  const content = useContext(ContentContext);
  const clause = content.clauses[name]!;
  return (
    <>
      <Icon name={clause.look} />
      <span>
        <b>{name}</b> {note && <span class="faint">{note}</span>}
        <small>{perkAbout(content, clause)}</small>
      </span>
    </>
  );
}

export function ClauseList({
  clauses,
}: {
  clauses: readonly Pick<HeldClause, 'name' | 'boss'>[];
}): JSX.Element {
  return (
    <div class="card-list">
      {clauses.map(({ name, boss }, n) => (
        <p key={n} class="card clause">
          <ClauseFace name={name} note={boss && CLAUSE_TEXT.whileStands(boss)} />
        </p>
      ))}
    </div>
  );
}

interface PickerProps {
  readonly held: readonly string[];
  readonly onChange: (clauses: string[]) => void;
  readonly onClose: () => void;
}

/** Every clause that a crew may hold, by its way of playing. */
export function ClausePicker({ held, onChange, onClose }: PickerProps): JSX.Element {
  const content = useContext(ContentContext);
  const names = crewClauses(content);
  const groupOf = (name: string): string => content.clauses[name]!.group;
  return (
    <MenuPage title={CLAUSE_TEXT.title} class="clause-picker" onClose={onClose}>
      <small role="status">{CLAUSE_TEXT.room(held.length)}</small>
      <div class="scroller columns">
        {[...new Set(names.map(groupOf))].map((group) => (
          <section key={group} class="card-list" aria-label={group}>
            <h3>{group}</h3>
            {names
              .filter((name) => groupOf(name) === group)
              .map((name) => (
                <button
                  key={name}
                  class="card clause"
                  aria-pressed={held.includes(name)}
                  disabled={held.length >= MOST_CLAUSES && !held.includes(name)}
                  onClick={() =>
                    onChange(held.includes(name) ? held.filter((other) => other !== name) : [...held, name])
                  }
                >
                  <ClauseFace name={name} />
                </button>
              ))}
          </section>
        ))}
      </div>
    </MenuPage>
  );
}

/** A button that opens the picker. That keeps its own list while it is open, as a server may be slow to answer. */
export function ChooseClauses({
  held,
  onChange,
  disabled,
}: Omit<PickerProps, 'onClose'> & { readonly disabled?: boolean }): JSX.Element {
  const [picked, setPicked] = useState<readonly string[]>();
  const pick = (clauses: string[]): void => {
    setPicked(clauses);
    onChange(clauses);
  };
  return (
    <>
      <button disabled={disabled} onClick={() => setPicked(held)}>
        {CLAUSE_TEXT.choose}
      </button>
      {picked && <ClausePicker held={picked} onChange={pick} onClose={() => setPicked(undefined)} />}
    </>
  );
}
