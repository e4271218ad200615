// The keys to the two overlays.
import type { JSX } from 'preact';
import type { Purpose, Reason, Thinking } from '../../ai/decision.ts';
import { type Sight, type Verdict } from '../../visibility/full-check.ts';

const VERDICTS: Readonly<Record<Verdict, string>> = {
  clear: 'The centre ray met no block.',
  blocker: 'It met a block, but a ray gets through.',
  wall: 'Every ray is stopped.',
};

export function SightCard({ sight }: { sight?: Sight }): JSX.Element {
  return (
    <section class="panel overlay-card" aria-label="Sight">
      <h3>Sight: {sight?.verdict ?? 'point at something'}</h3>
      {sight && (
        <p>
          {VERDICTS[sight.verdict]} {sight.rays} of 10 cast.
        </p>
      )}
      <p class="faint">
        Blue is navigation blocks, lines are true outlines, squares are Bresenham's cells. A dashed ray is
        stopped.
      </p>
    </section>
  );
}

const REASONS: Partial<Record<Reason, string>> = {
  offence: 'Damage it can do',
  flank: 'Getting round cover',
  overwatch: 'Shots on watch',
  aid: 'Help to its side',
  exposure: 'Damage it risks',
  crossfire: "In a friend's line",
  advance: 'Ground gained',
  spacing: 'Keeping apart',
  ground: 'What is on the ground',
  effort: 'Cost of moving',
  reply: 'Your best reply',
};

const purposeWords = (purpose: Purpose): string =>
  purpose === 'ability' ? 'use an ability' : purpose.replace('-', ' ');

export function ThinkingCard({ thinking }: { thinking?: Thinking }): JSX.Element {
  return (
    <section class="panel overlay-card" aria-label="The enemy's thinking">
      <h3>{thinking ? `${thinking.unit}: ${purposeWords(thinking.purpose)}` : "The enemy's thinking"}</h3>
      <table class="outcomes">
        <tbody>
          {thinking?.reasons.map(({ what, score }) => (
            <tr key={what}>
              <th scope="row">{REASONS[what] ?? what}</th>
              <td>{score.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="faint">
        {thinking
          ? `It weighed ${thinking.spots.length} places: the larger the dot, the better.`
          : 'Shown once a veteran or an elite has acted in your sight.'}
      </p>
    </section>
  );
}
