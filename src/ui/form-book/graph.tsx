import type { JSX } from 'preact';
import type { FormBook } from '../../game/form-book.ts';
import { BOOK_TEXT as TEXT } from '../../text/form-book.ts';
import { percent } from '../../text/numbers.ts';

/** The win chance from order to order. The other side's turns are shaded, and the turning points numbered. */
export function ChanceGraph({ book }: { book: FormBook }): JSX.Element {
  const { opening, closing, moments, turningPoints, side } = book;
  const width = Math.max(1, moments.length);
  const line = [opening, ...moments.map(({ chance }) => chance)]
    .map((chance, n) => `${n},${1 - chance}`)
    .join(' ');
  const placed = (n: number): { left: string } => ({ left: `${(100 * n) / width}%` });
  const roundOf = (n: number): number | undefined => moments[n]?.before.state.round;
  return (
    <div class="chance-graph" role="img" aria-label={TEXT.graph(opening, closing)}>
      <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none">
        {moments.map(
          ({ before }, n) => before.state.turn !== side && <rect key={n} x={n} width="1" height="1" />,
        )}
        <polygon points={`0,1 ${line} ${moments.length},1`} />
        <line x2={width} y1="0.5" y2="0.5" />
        <polyline points={line} />
        {turningPoints.map((moment) => {
          const [n, { chance, swing }] = [moments.indexOf(moment), moment];
          return (
            <line
              key={n}
              class={swing > 0 ? 'up' : 'down'}
              x1={n}
              y1={1 - chance + swing}
              x2={n + 1}
              y2={1 - chance}
            />
          );
        })}
      </svg>
      <small class="scale">
        <span>{percent(1)}</span>
        <span>{percent(0.5)}</span>
        <span>{percent(0)}</span>
      </small>
      {moments.map(
        (_, n) =>
          roundOf(n)! > 0 &&
          roundOf(n) !== roundOf(n - 1) && (
            <small key={n} class="round" style={placed(n)}>
              {roundOf(n)}
            </small>
          ),
      )}
      {turningPoints.map((moment, n) => (
        <b
          key={moment.place}
          class={`turning-mark ${moment.swing > 0 ? 'up' : 'down'}`}
          style={{
            ...placed(moments.indexOf(moment) + 0.5),
            bottom: `${100 * (moment.chance - moment.swing / 2)}%`,
          }}
        >
          {n + 1}
        </b>
      ))}
    </div>
  );
}
