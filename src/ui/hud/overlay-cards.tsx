// The legends of the sight and thinking overlays.
import type { JSX } from 'preact';
import type { Thinking } from '../../ai/decision.ts';
import type { ShownSight } from '../../visibility/full-check.ts';
import { SIGHT_TEXT, THINKING_TEXT } from '../../text/overlays.ts';

/** Less would be shown as 0.0. */
const LEAST_SHOWN = 0.05;

export function SightCard({ sight }: { sight?: ShownSight }): JSX.Element {
  return (
    <section class="panel overlay-card" aria-label={SIGHT_TEXT.title}>
      <h3>{SIGHT_TEXT.heading(sight)}</h3>
      {sight && <p>{SIGHT_TEXT.verdict(sight)}</p>}
      <p class="faint">{SIGHT_TEXT.legend}</p>
    </section>
  );
}

export function ThinkingCard({ thinking }: { thinking?: Thinking }): JSX.Element {
  return (
    <section class="panel overlay-card" aria-label={THINKING_TEXT.title}>
      <h3>{thinking ? THINKING_TEXT.heading(thinking) : THINKING_TEXT.title}</h3>
      <table class="outcomes">
        <tbody>
          {thinking?.reasons
            .filter(({ score }) => Math.abs(score) >= LEAST_SHOWN)
            .map(({ what, score }) => (
              <tr key={what}>
                <th scope="row">{THINKING_TEXT.reason(thinking, what)}</th>
                <td>{THINKING_TEXT.score(score)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="faint">{thinking ? THINKING_TEXT.legend(thinking) : THINKING_TEXT.empty}</p>
    </section>
  );
}
