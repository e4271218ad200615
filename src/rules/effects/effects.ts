// The table that carries effects out, and all that they set off. Previews and the AI run this same code.
import { burstAbilityOf } from '../../content/content.ts';
import type { Effect } from '../../content/schema/effects.ts';
import { centreOf, encloses } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { Shape } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import { breakShapes, wornOut } from '../actions/harm.ts';
import { runAttack } from '../passives/free-attack.ts';
import { alertWitnesses, makeNoise, makeSound } from '../perception/alarm.ts';
import type { Refusal } from '../state/commands.ts';
import type { MapDraft } from '../state/draft.ts';
import type { GameEvent } from '../state/events.ts';
import { isImmune } from '../state/givers.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { addStress } from '../state/stress.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { runCover, runZone, whyNoCover } from './ground.ts';
import { runHarm, runHeal } from './health.ts';
import { washAshore } from './ice.ts';
import { runLeap, runPush, runSwap, whyNoLeap, whyNoSwap } from './motion.ts';
import { runRestore } from './restore.ts';
import { scopeFor, scopeOf, type EffectRun, type Scope } from './scope.ts';
import { setStatus } from './status.ts';
import { runTakedown, whyNoTakedown } from './takedown.ts';

interface EffectRules<Type extends Effect['type']> {
  readonly run: EffectRun<Type>;
  /** Why an ability that has it cannot be aimed so, by what its user knows. */
  readonly whyNot?: (stage: Stage, state: State, scope: Scope) => Refusal | undefined;
  /** Why it does nothing to the one at whom it is aimed. */
  readonly whyIdle?: (user: Unit, target: Unit) => Refusal | undefined;
}

const EFFECT_RULES: { readonly [Type in Effect['type']]: EffectRules<Type> } = {
  harm: { run: runHarm },
  heal: { run: runHeal, whyIdle: () => ({ reason: 'unhurt' }) },
  status: {
    run: (draft, { units }, { status }) => units.forEach(({ name }) => setStatus(draft, name, status)),
  },
  stress: {
    run: (draft, { units, source }, { points }) =>
      units.forEach(({ name }) => addStress(draft, name, points, source)),
  },
  push: { run: runPush },
  zone: { run: runZone },
  noise: {
    run: (draft, { user, at }, { metres }) => makeNoise(draft, user && draft.unit(user.name), at, metres),
  },
  lure: { run: (draft, { at }, { metres }) => makeSound(draft, at, metres) },
  cover: { run: runCover, whyNot: whyNoCover },
  move: { run: runLeap, whyNot: whyNoLeap },
  swap: { run: runSwap, whyNot: whyNoSwap },
  takedown: { run: runTakedown, whyIdle: whyNoTakedown },
  attack: { run: runAttack },
  restore: { run: runRestore },
};

export function rulesOf({ type }: Effect): EffectRules<Effect['type']> {
  return EFFECT_RULES[type] as EffectRules<Effect['type']>;
}

function runEach(draft: MapDraft, scope: Scope, effects: readonly Effect[]): void {
  const { stage } = draft;
  for (const effect of effects) {
    const own = scopeFor(stage, draft.state, scope, effect);
    const units = own?.units.filter((unit) => !isImmune(stage.content, unit, scope.source));
    if (own) rulesOf(effect).run(draft, { ...own, units: units! }, effect);
  }
}

/** An ability goes off with nobody to use it. That is loud enough for both sides to know of. */
export function burst(draft: MapDraft, ability: string, at: Point): void {
  draft.emit({ type: 'burst', ability, at });
  const scope = scopeOf(draft.stage, draft.state, undefined, ability, at);
  runEach(draft, scope, draft.stage.content.abilities[ability]!.effects);
}

/** An ability's effects fall on those of `units` who are up, whatever its aim. `user` is whoever is behind it. */
export function inflict(draft: MapDraft, source: string, units: readonly Unit[], user?: Unit): void {
  const { effects } = draft.stage.content.abilities[source]!;
  for (const unit of units.filter(isUp))
    runEffects(draft, { source, user, at: unit.at, radius: 0, units: [unit] }, effects);
}

/** `before` is the ground as it was with the ice whole. */
function fallThrough(draft: MapDraft, sheets: readonly Shape[], before: World): void {
  const fallen = draft.state.units.flatMap((unit) => {
    const under = sheets.find(({ outline }) => encloses(outline, unit.at));
    return under && isUp(unit) ? { name: unit.name, source: under.ice!.ability } : [];
  });
  washAshore(draft, before);
  for (const { name, source } of fallen) {
    const unit = draft.unit(name);
    runEach(
      draft,
      { source, at: unit.at, radius: 0, units: [unit] },
      draft.stage.content.abilities[source]!.effects,
    );
  }
}

/** Breaks `shapes`, and all that is worn out. Kegs go off in waves, each of which may wear out the next. */
export function breakCover(draft: MapDraft, shapes: readonly Shape[] = []): void {
  for (let wave = [...shapes, ...wornOut(draft)]; wave.length > 0; wave = wornOut(draft)) {
    const [sheets, { terrain }] = [wave.filter(({ ice }) => ice), draft.state];
    breakShapes(draft, wave);
    if (sheets.length > 0) fallThrough(draft, sheets, draft.stage.lastingWays({ terrain }));
    for (const { material, outline } of wave) {
      const ability = burstAbilityOf(draft.stage.content, material);
      if (ability !== undefined) burst(draft, ability, centreOf(outline));
    }
  }
}

/** The name of the one to whom an effect did it, if it is such an event. */
export function touchedIn(event: GameEvent): string | undefined {
  switch (event.type) {
    case 'hurt':
    case 'stress':
      return event.by === undefined ? undefined : event.unit;
    case 'fell':
      return event.knockedOut ? event.unit : undefined;
    case 'healed':
    case 'status':
    case 'displaced':
    case 'restored':
      return event.unit;
    default:
      return undefined;
  }
}

/** Effects happen in their order. A guard who is touched by the party's knows it, and so does any who sees that. */
export function runEffects(draft: MapDraft, scope: Scope, effects: readonly Effect[]): void {
  const [{ user }, first] = [scope, draft.events.length];
  draft.causedBy(user ? { unit: user.name } : draft.cause, () => {
    runEach(draft, scope, effects);
    breakCover(draft);
  });
  if (!user) return;
  for (const name of new Set(draft.events.slice(first).flatMap(({ event }) => touchedIn(event) ?? [])))
    alertWitnesses(draft, draft.unit(name), draft.unit(user.name));
}
