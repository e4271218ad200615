// The broken run, or give up.
import { distance } from '../../geometry/point.ts';
import { interrupt } from '../effects/status.ts';
import { knowledgeOf } from '../perception/knowledge.ts';
import { SIGHT_RANGE } from '../perception/sight.ts';
import type { MapDraft } from '../state/draft.ts';
import { fighters, opponentPlaces, type PlayingSide } from '../state/state.ts';
import { addStress, breakChance, isShaken, STRESS } from '../state/stress.ts';
import { isUp } from '../state/unit.ts';
import { takeOut } from './harm.ts';
import { march } from './march.ts';
import { metresFor } from './move.ts';
import { answerFromOverwatch, drawsFire } from './overwatch.ts';
import { routeToSafety } from './safe-ground.ts';

/** The most metres that anyone runs, and the stress that a run takes off. */
const RUN = { metres: 8, relief: 20 } as const;

/** As far as it can get from the nearest opponent that its side knows of. That is its whole turn. */
function runAway(draft: MapDraft, name: string, side: PlayingSide): void {
  interrupt(draft, name);
  const unit = draft.update(name, { broken: 'ran', stance: 'standing' });
  const known = knowledgeOf(draft.state, side);
  const feared = opponentPlaces(known, side);
  const route = routeToSafety(
    draft.stage,
    known,
    unit,
    Math.min(RUN.metres, metresFor(unit)),
    (at) => -Math.min(SIGHT_RANGE, ...feared.map((other) => distance(at, other))),
  );
  draft.update(name, { ap: 0 });
  addStress(draft, name, -RUN.relief);
  const walked = route && march(draft, name, route, () => drawsFire(draft, name));
  if (walked?.halt === 'overwatch') answerFromOverwatch(draft, name);
}

/** As a side's turn begins. Whoever breaks for a second time, or with no friend left, gives up. */
export function testNerve(draft: MapDraft, side: PlayingSide): void {
  // Each rolls at the chance that was shown, though one who gives up shakes the rest.
  for (const unit of fighters(draft.state, side)) {
    const [{ name }, chance] = [unit, breakChance(unit)];
    if (chance === 0 || !isUp(draft.unit(name))) continue;
    const broke = draft.happens(chance);
    draft.emit({ type: 'nerve', unit: name, chance, broke });
    if (!broke) continue;
    if (unit.broken || fighters(draft.state, side).length === 1) takeOut(draft, name, 'gave-up');
    else runAway(draft, name, side);
  }
}

/** As a side's turn ends. This spares the other side a hunt for the last one. */
export function wearDownTheLast(draft: MapDraft, side: PlayingSide): void {
  const [last, ...others] = fighters(draft.state, side);
  if (last && others.length === 0 && isShaken(last)) addStress(draft, last.name, STRESS.alone);
}
