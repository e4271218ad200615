import type { Thinking } from '../ai/decision.ts';
import { COLOUR } from './colours.ts';
import type { Pen } from './pen.ts';

/** Each position that an enemy weighed: the better, the larger and brighter. The one chosen is ringed. */
export function drawThinking(pen: Pen, { spots, chosen }: Thinking): void {
  const ranked = spots.toSorted((a, b) => a.score - b.score);
  ranked.forEach(({ at }, rank) => {
    const merit = (rank + 1) / ranked.length;
    pen.disc(
      at,
      0.07 + 0.15 * merit,
      merit > 0.75 ? COLOUR.good : merit > 0.35 ? COLOUR.gold : COLOUR.enemy,
      0.45 + 0.45 * merit,
    );
  });
  pen.ring(chosen, 0.4, { colour: COLOUR.white, width: 1.5, edged: true });
}
