// What can be told of each type of effect from the records alone. rules/effects/effects.ts carries them out.
import { bonusWorth, isDrawback } from './bonuses.ts';
import type { Records } from './content.ts';
import type { Ability } from './schema/abilities.ts';
import type { Effect } from './schema/effects.ts';

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

interface Traits<Type extends Effect['type']> {
  /** The least that can cause it: a status or a zone, something that bursts at a place, or someone's ability. */
  readonly cause: 'any' | 'burst' | 'user';
  /** The `aim` that its ability must have. */
  readonly aim?: 'spot' | 'unit';
  /** It falls on the people whom it reaches, so at a spot it needs a radius. */
  readonly touches?: true;
  readonly movesUser?: true;
  /** Whether it is an attack on those whom it falls on, not counting what it leads to. */
  readonly isHostile?: (content: Records, effect: EffectOf<Type>) => boolean;
  readonly leadsTo?: (content: Records, effect: EffectOf<Type>) => readonly Effect[];
  /** Points of health to someone whom it falls on, below 0 for what hurts. Only the AI reads it. */
  readonly worth?: (content: Records, effect: EffectOf<Type>) => number;
}

const always = (): boolean => true;
/** Points of health: about a whole life, and for a point of stress, an attack, an AP, a charge and a cooldown. */
const WORTH = { life: 40, stress: -0.15, attack: -13, ap: 2.5, charge: 6, cooldown: 3 } as const;

export const EFFECT_TRAITS: { readonly [Type in Effect['type']]: Traits<Type> } = {
  harm: { cause: 'any', touches: true, isHostile: always, worth: (_, { damage }) => -damage },
  heal: { cause: 'any', touches: true, worth: (_, { health }) => health },
  status: {
    cause: 'any',
    touches: true,
    isHostile: ({ statuses }, { status }) => statuses[status]!.interrupts || isDrawback(statuses[status]!),
    leadsTo: ({ statuses }, { status }) => statuses[status]!.effects,
    // A status that it sets is left out, as that may lead back to this one.
    worth: (content, { status: name }) => {
      const status = content.statuses[name]!;
      const each = status.effects.filter(({ type }) => type !== 'status');
      return (
        status.ai.worth ?? Math.max(1, status.turns) * (bonusWorth(status) + effectsWorth(content, each))
      );
    },
  },
  stress: {
    cause: 'any',
    touches: true,
    isHostile: (_, { points }) => points > 0,
    worth: (_, { points }) => WORTH.stress * points,
  },
  push: { cause: 'burst', touches: true, isHostile: always, worth: (_, { metres }) => -metres },
  zone: {
    cause: 'burst',
    leadsTo: (content, { zone }) => {
      const { leaves } = content.zones[zone]!;
      return [...zoneEffects(content, zone), ...(leaves ? [{ type: 'zone', zone: leaves } as const] : [])];
    },
    // To someone who stays in it. Other zones are left out likewise.
    worth: (content, { zone }) =>
      effectsWorth(
        content,
        zoneEffects(content, zone).filter(({ type }) => type !== 'zone'),
      ),
  },
  noise: { cause: 'burst' },
  lure: { cause: 'user' },
  cover: { cause: 'user', aim: 'spot' },
  move: { cause: 'user', aim: 'spot', movesUser: true },
  swap: { cause: 'user', aim: 'unit', movesUser: true, isHostile: always },
  takedown: { cause: 'user', isHostile: always, worth: () => -WORTH.life },
  attack: { cause: 'user', touches: true, isHostile: always, worth: () => WORTH.attack },
  restore: {
    cause: 'user',
    touches: true,
    worth: (_, { ap = 0, charges = 0, ability }) =>
      WORTH.ap * ap + WORTH.charge * charges + (ability === undefined ? 0 : WORTH.cooldown),
  },
};

export function traitsOf({ type }: Effect): Traits<Effect['type']> {
  return EFFECT_TRAITS[type] as Traits<Effect['type']>;
}

/** Those of an ability's effects that are not for its own user. */
export function outwardEffects({ effects }: Ability): Effect[] {
  return effects.filter(({ to }) => to !== 'user');
}

/** Each turn's, and those of its burst. */
function zoneEffects({ zones, abilities }: Records, name: string): Effect[] {
  const { effects, bursts } = zones[name]!;
  return [...effects, ...(bursts === undefined ? [] : abilities[bursts]!.effects)];
}

/** Whether any of them is hostile, or leads to one that is. */
export function areHostile(content: Records, effects: readonly Effect[]): boolean {
  const [waiting, followed] = [[...effects], new Set<string>()];
  for (const effect of waiting) {
    const { isHostile, leadsTo } = traitsOf(effect);
    if (isHostile?.(content, effect)) return true;
    if (!leadsTo || followed.has(JSON.stringify(effect))) continue;
    followed.add(JSON.stringify(effect));
    waiting.push(...leadsTo(content, effect));
  }
  return false;
}

export function effectsWorth(content: Records, effects: readonly Effect[]): number {
  return effects.reduce((sum, effect) => sum + (traitsOf(effect).worth?.(content, effect) ?? 0), 0);
}
