// What an attack would do, at a glance: the bar, and the figures over it.
import type { ComponentChildren, JSX } from 'preact';
import { barOf, GRADES, type Bar, type Grade, type Grading } from '../shot/bar.ts';
import type { OutcomeTable } from '../shot/outcome.ts';
import { figuresOf, GRADE_WORDS } from '../text/bar.ts';
import { CLAUSE_TEXT } from '../text/clauses.ts';
import { percent } from '../text/numbers.ts';
import { ODDS_TEXT } from '../text/odds.ts';
import { chiefReasonOf } from '../text/shot.ts';
import { Icon } from './icon.tsx';

/** Each piece has a pattern as well as a colour. The piece that is `lit` is the one that came up. */
export function OddsBar({
  bar,
  lit,
  children,
}: {
  bar: Bar;
  lit?: Grade;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <span class={`odds-bar ${lit ? 'decided' : ''}`} aria-hidden="true">
      {GRADES.filter((grade) => bar[grade] > 0).map((grade) => (
        <span
          key={grade}
          class={`piece ${grade} ${grade === lit ? 'lit' : ''}`}
          style={{ width: `${100 * bar[grade]}%` }}
        />
      ))}
      {children}
    </span>
  );
}

/** What a card leads with. With `missHurts`, something other than the attack harms the target when that fails. */
export function Headline({
  table,
  grading,
  missHurts = false,
}: {
  table: OutcomeTable;
  grading: Grading;
  missHurts?: boolean;
}): JSX.Element {
  const bar = barOf(table.outcomes, grading);
  const plain = table.modified?.plain ?? table.hit;
  return (
    <div class="headline">
      <ul aria-label={ODDS_TEXT.headline}>
        {figuresOf(table, grading).map(({ grade, chance, damage }) => (
          <li key={grade} class={bar[grade] > 0 ? grade : 'none'}>
            <strong>{chance}</strong>{' '}
            <span>{grade === 'nothing' && missHurts ? ODDS_TEXT.misses : GRADE_WORDS[grade]}</span>{' '}
            {damage && <small>{damage}</small>}
          </li>
        ))}
      </ul>
      <OddsBar bar={bar} />
      <p class="faint">
        <span>
          {percent(table.hit)} {ODDS_TEXT.toHit}
          {percent(plain) !== percent(table.hit) && `, ${CLAUSE_TEXT.plain(plain)}`}
        </span>{' '}
        <span>{chiefReasonOf(table, grading)}</span>
      </p>
    </div>
  );
}

/** Over a target's head. */
export function OddsChip({ table, grading }: { table: OutcomeTable; grading: Grading }): JSX.Element {
  const bar = barOf(table.outcomes, grading);
  const figures = figuresOf(table, grading).filter(({ grade }) => grade !== 'nothing' && bar[grade] > 0);
  const telling = figures.filter(({ grade }) => grade !== 'scratch');
  return (
    <span class="chip big odds-chip">
      {(telling.length > 0 ? telling : figures).map(({ grade, chance }) => (
        <span key={grade} class={grade}>
          {grade !== 'scratch' && <Icon name={grade === 'kill' ? 'skull' : 'blood'} />}
          {chance}
        </span>
      ))}
      <OddsBar bar={bar} />
    </span>
  );
}
