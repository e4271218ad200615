// Carries out a chain: the passives and free attacks that something has set off, and those that they set off in turn.
import type { PassiveTrigger } from '../../content/schema/abilities.ts';
import { isReached } from '../../shot/blast.ts';
import { EYE_HEIGHT } from '../../world/measures.ts';
import { payFor, whyUnusable } from '../actions/abilities.ts';
import { fire } from '../actions/fire.ts';
import { runEffects } from '../effects/effects.ts';
import { scopeOf } from '../effects/scope.ts';
import type { MapDraft, Reaction } from '../state/draft.ts';
import { fighters, type PlayingSide } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { freeAttackTable } from './free-attack.ts';
import { triggerPassives } from './triggers.ts';

/** The free attacks that one chain has room for. */
export const MOST_FREE_ATTACKS = 3;

/** Its owner, or else the other person, if there is one. A reply to a wound does not find them through a wall. */
function aimOf(draft: MapDraft, on: PassiveTrigger, user: Unit, other: Unit | undefined): Unit | undefined {
  if (on === 'turn' || on === 'fall') return user;
  return other && (on !== 'hurt' || isReached(draft.world, user.at, other, EYE_HEIGHT)) ? other : undefined;
}

/** One that would do nothing is not seen, and costs nothing. */
function runPassive(draft: MapDraft, { unit, ability: name, other }: Reaction): void {
  const { stage } = draft;
  const [ability, user] = [stage.content.abilities[name]!, draft.unit(unit)];
  if ((!isUp(user) && ability.on !== 'fall') || whyUnusable(stage, draft.state, user, name)) return;
  const clause = user.clauses.find((one) => stage.content.clauses[one]!.abilities.includes(name));
  const [before, events, waiting] = [draft.snapshot(), draft.events.length, draft.reactions.length];
  const aim = aimOf(draft, ability.on!, user, other === undefined ? undefined : draft.unit(other));
  draft.emit({ type: 'triggered', unit, ability: name, clause });
  if (aim && ability.radius > 0 && ability.look.burst === 'explosion')
    draft.emit({ type: 'burst', ability: name, at: aim.at });
  const effects = ability.effects.filter(({ to }) => aim !== undefined || to === 'user');
  runEffects(draft, scopeOf(stage, draft.state, user, name, aim ?? user), effects);
  if (draft.state !== before || draft.reactions.length > waiting) payFor(draft, unit, name);
  else draft.events.length = events;
}

/** A passive fires once in a chain for each owner and other person, so every chain ends. */
export function runReactions(draft: MapDraft): void {
  const fired = new Set<string>();
  let attacks = 0;
  for (let next = draft.reactions.shift(); next; next = draft.reactions.shift()) {
    const key = JSON.stringify([next.unit, next.ability, next.other]);
    if (next.type === 'passive') {
      if (!fired.has(key)) runPassive(draft, next);
      fired.add(key);
    } else if (attacks < MOST_FREE_ATTACKS) {
      const [attacker, target] = [draft.unit(next.unit), draft.unit(next.other)];
      const table = freeAttackTable(draft.stage, draft.state, attacker, target, next.chance);
      if (!table) continue;
      attacks++;
      fire(draft, attacker.name, target, table, { free: true });
    }
  }
}

/** As a side's turn begins, each unit's in a chain of its own. A forecast leaves them out, as no order is behind them. */
export function runTurnPassives(draft: MapDraft, side: PlayingSide): void {
  for (const { name } of draft.isForecast ? [] : fighters(draft.state, side)) {
    triggerPassives(draft, 'turn', { user: draft.unit(name) });
    runReactions(draft);
  }
}
