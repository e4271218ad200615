import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayAt, dayNumbered, dayNumberOf } from '../../save/days.ts';
import { dayStatus, type Ledger, streakOf } from '../../save/ledger.ts';
import { CALENDAR_TEXT as TEXT, dayWords, monthWords } from '../../text/daily.ts';
import { streakWords } from '../../text/title.ts';
import { Icon } from '../icon.tsx';

const STATUS_ICONS = { won: 'check', lost: 'cross', begun: 'pause' } as const;
/** The first of January 1970 was a Thursday. */
const FIRST_WEEKDAY = 3;

/** The first day of the month that a numbered day is in. */
function monthOf(number: number): number {
  return dayNumberOf(`${dayNumbered(number).slice(0, 8)}01`);
}

interface Props {
  readonly ledger: Ledger;
  readonly shown: string;
  readonly onDay: (day: string) => void;
}

export function Calendar({ ledger, shown, onDay }: Props): JSX.Element {
  const [first, setFirst] = useState(monthOf(dayNumberOf(shown)));
  const [today, next] = [dayAt(Date.now()), monthOf(first + 31)];
  const streak = streakOf(ledger, today);
  const days = Array.from({ length: next - first }, (_, n) => dayNumbered(first + n));
  return (
    <section class="calendar" aria-label={TEXT.title}>
      <header>
        <button aria-label={TEXT.earlier} disabled={first <= 0} onClick={() => setFirst(monthOf(first - 1))}>
          {'<'}
        </button>
        <p>
          {monthWords(days[0]!)} {streak > 0 && <small>{streakWords(streak)}</small>}
        </p>
        <button aria-label={TEXT.later} disabled={dayNumbered(next) > today} onClick={() => setFirst(next)}>
          {'>'}
        </button>
      </header>
      {TEXT.weekdays.map((name) => (
        <small key={name} aria-hidden="true">
          {name}
        </small>
      ))}
      {days.map((day, n) => {
        const status = dayStatus(ledger, day);
        return (
          <button
            key={day}
            class={`${status} ${day === today ? 'today' : ''}`}
            style={n === 0 ? { gridColumnStart: ((first + FIRST_WEEKDAY) % 7) + 1 } : undefined}
            aria-label={`${dayWords(day)}${TEXT.statuses[status]}`}
            aria-pressed={day === shown}
            disabled={day > today && status === 'open'}
            onClick={() => onDay(day)}
          >
            {n + 1}
            {status !== 'open' && <Icon name={STATUS_ICONS[status]} />}
          </button>
        );
      })}
    </section>
  );
}
