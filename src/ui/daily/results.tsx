// The player's own result, and a friend's.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayedGo } from '../../jobs/daily/go.ts';
import type { TicketEntry } from '../../save/format/ledger.ts';
import {
  type AttackMark,
  attackMarks,
  DAILY_TEXT as TEXT,
  GO_FAULTS,
  luckWords,
  outcomeWords,
  resultLines,
} from '../../text/daily.ts';
import { BookPage } from '../form-book/book.tsx';
import type { BookSource } from '../form-book/source.ts';
import { bookFor } from '../form-book/work-out.ts';
import { ShareText } from '../share.tsx';
import { ticketLink } from './address.ts';
import type { DailySession } from './daily-session.ts';

function sourceOf({ ticket }: DailySession, fight: PlayedGo): BookSource {
  return { scenario: ticket.start.scenario, fight, side: 'party' };
}

/** Drawn, as the emoji that are pasted look different on every device. */
function AttackMarks({ marks }: { marks: readonly AttackMark[] }): JSX.Element {
  return (
    <>
      <p class="attack-marks" role="group" aria-label={TEXT.attacks}>
        {marks.map((mark, n) => (
          <i key={n} class={mark} role="img" aria-label={TEXT.marks[mark]} />
        ))}
      </p>
      <small class="attack-marks" aria-hidden="true">
        {[...new Set(marks)].sort().map((mark) => (
          <span key={mark}>
            <i class={mark} /> {TEXT.marks[mark]}
          </span>
        ))}
      </small>
    </>
  );
}

/** A go from another version of the game cannot be gone over, so its link leads only to the ticket. */
export function OwnResult({
  session,
  result,
}: {
  session: DailySession;
  result: NonNullable<TicketEntry['result']>;
}): JSX.Element {
  const [showsBook, showBook] = useState(false);
  const { ticket } = session;
  const played = result.go === undefined ? 'version' : session.checked(result.go);
  const source = typeof played === 'string' ? undefined : sourceOf(session, played);
  const progress = source && bookFor(source);
  const book = typeof progress === 'object' ? progress : undefined;
  const lines = resultLines(ticket, result, book);
  const link = ticketLink({ day: ticket.day, go: source && result.go });
  return (
    <section class="panel stack result" aria-label={TEXT.yourResult}>
      <h3>{outcomeWords(ticket, result)}</h3>
      {book && <p>{luckWords(book)}</p>}
      {book && <AttackMarks marks={attackMarks(book)} />}
      {played === 'checking' || progress === 'working' ? (
        <p class="faint" role="status">
          {TEXT.checking}
        </p>
      ) : (
        <ShareText text={[...lines, link].join('\n')} />
      )}
      {book && <small>{TEXT.linkAbout}</small>}
      {typeof played !== 'string' && (
        <div class="row">
          <button onClick={() => showBook(true)}>{TEXT.formBook}</button>
          <button onClick={() => session.watchWhole(played)}>{TEXT.watchOwn}</button>
        </div>
      )}
      {source && showsBook && (
        <BookPage source={source} onWatch={(clip) => session.watch(clip)} onClose={() => showBook(false)} />
      )}
    </section>
  );
}

/** It can be watched once the player's own try is over, as it would give away the dice. */
export function FriendsResult({
  session,
  go,
  isOpen,
}: {
  session: DailySession;
  go: string;
  isOpen: boolean;
}): JSX.Element {
  const played = session.checked(go);
  return (
    <section class="panel stack result" aria-label={TEXT.friendsGo}>
      <h3>{TEXT.friendsGo}</h3>
      {typeof played === 'string' ? (
        <p class={played === 'checking' ? 'faint' : 'warning'} role="status">
          {played === 'checking' ? TEXT.checking : GO_FAULTS[played]}
        </p>
      ) : (
        <>
          <p>
            {outcomeWords(session.ticket, played)} <small class="good">{TEXT.checked}</small>
          </p>
          <button disabled={!isOpen} onClick={() => session.watchWhole(played)}>
            {isOpen ? TEXT.watchTheirs : TEXT.watchLater}
          </button>
        </>
      )}
    </section>
  );
}
