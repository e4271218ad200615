import type { JSX } from 'preact';
import { clipOf, type FormBook, lastMoveBefore } from '../../game/form-book.ts';
import { encodeGame } from '../../save/encode.ts';
import type { SavedGame } from '../../save/format/game.ts';
import type { Clip } from '../../save/replay.ts';
import { BOOK_TEXT as TEXT, momentWords, splitOf, swingWords, verdictWords } from '../../text/form-book.ts';
import { MenuPage } from '../modal.tsx';
import { ChanceGraph } from './graph.tsx';
import type { BookSource } from './source.ts';
import { bookFor } from './work-out.ts';
import './book.css';

function Split({ book }: { book: FormBook }): JSX.Element {
  return (
    <span class="split">
      {splitOf(book).map(({ name, figure, sign }) => (
        <span key={name}>
          <small>{name}</small> <b class={sign > 0 ? 'good' : sign < 0 ? 'warning' : ''}>{figure}</b>{' '}
        </span>
      ))}
    </span>
  );
}

/** For an end screen. It takes the same room before the book is ready, so that no button moves. */
export function BookSummary({
  source,
  onOpen,
}: {
  source: BookSource;
  onOpen: () => void;
}): JSX.Element | null {
  const book = bookFor(source);
  if (book === 'refused') return null;
  return (
    <button class="book-summary" aria-label={TEXT.title} onClick={onOpen}>
      <span class="ap">{TEXT.title}</span>
      {book === 'working' ? <small>{TEXT.working}</small> : <ChanceGraph book={book} />}
      {book !== 'working' && <Split book={book} />}
    </button>
  );
}

interface PageProps {
  readonly source: BookSource;
  readonly onWatch?: (clip: Clip) => void;
  /** Left out for a scored game. */
  readonly onPlayOn?: (from: SavedGame) => void;
  readonly onClose: () => void;
}

function TurningPoints({
  source: { scenario, fight },
  book,
  onWatch,
  onPlayOn,
}: PageProps & { book: FormBook }): JSX.Element {
  return (
    <ul class="turning-points" aria-label={TEXT.turningPoints}>
      {book.turningPoints.map((moment, n) => (
        <li key={moment.place}>
          <b class={`turning-mark ${moment.swing > 0 ? 'up' : 'down'}`}>{n + 1}</b>
          <p>
            {momentWords(scenario.content, book.side, moment)}
            <small>{swingWords(moment)}</small>
          </p>
          <div class="row">
            {onWatch && (
              <button onClick={() => onWatch(clipOf(scenario, fight, book, moment))}>{TEXT.watch}</button>
            )}
            {onPlayOn && (
              <button onClick={() => onPlayOn(encodeGame(scenario, lastMoveBefore(book, moment)))}>
                {TEXT.playOn}
              </button>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function BookPage(props: PageProps): JSX.Element {
  const book = bookFor(props.source);
  return (
    <MenuPage title={TEXT.title} class="form-book" onClose={props.onClose}>
      {typeof book === 'string' ? (
        <p role="status">{TEXT[book]}</p>
      ) : (
        <div class="scroller" tabIndex={0}>
          <div>
            <small>{TEXT.about}</small>
            <ChanceGraph book={book} />
            <Split book={book} />
            <p>
              {verdictWords(book)} <small>{TEXT.splitAbout}</small>
            </p>
          </div>
          <TurningPoints {...props} book={book} />
        </div>
      )}
    </MenuPage>
  );
}
