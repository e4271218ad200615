// What records do, in words that follow from their fields.
import { COIN, itemOf, recordOf, type Content } from '../content/content.ts';
import type { EffectOf } from '../content/effect-traits.ts';
import type { Effect } from '../content/schema/effects.ts';
import type { Bonus } from '../content/schema/fields.ts';
import type { RuleChanges } from '../content/schema/modifiers.ts';
import { weaponNamed } from '../rules/state/stats.ts';
import { modifierWords } from './conditions.ts';
import { apWords, capital, listWords, percent } from './numbers.ts';

const signed = (number: number): string => (number > 0 ? `+${number}` : `${number}`);
const turnsWords = (turns: number): string => (turns === 1 ? '1 turn' : `${turns} turns`);

function listed(parts: readonly (string | false | undefined | 0)[]): string {
  return parts.filter(Boolean).join(', ');
}

export function bonusWords({
  health,
  armour,
  shield,
  ap,
  pace = 1,
  stealth = 1,
  healing,
  charges,
  edge = {},
  modifiers = [],
  immune,
}: Bonus & RuleChanges): string {
  const scaled = (factor: number, more: string, less: string): string | false =>
    factor !== 1 && (factor > 1 ? more : less);
  return listed([
    health && `${signed(health)} health`,
    armour && `${armour} armour`,
    shield && (shield > 0 ? `${shield} armour in front` : 'no shield'),
    ap && `${signed(ap)} AP`,
    scaled(
      pace,
      `${Math.round(100 * (1 - 1 / pace))}% slower`,
      `${Math.round(100 * (1 / pace - 1))}% faster`,
    ),
    scaled(stealth, 'harder to notice', 'easier to notice'),
    healing && `${signed(healing)} healing`,
    charges && `${signed(charges)} charges`,
    edge.damage && `${signed(edge.damage)} damage`,
    (edge.damageScale ?? 1) !== 1 && `${edge.damageScale} times the damage`,
    edge.ap && `${signed(edge.ap)} AP an attack`,
    scaled(edge.spread ?? 1, 'worse aim', 'truer aim'),
    edge.critical && `${edge.critical > 0 ? '+' : '-'}${percent(Math.abs(edge.critical))} criticals`,
    scaled(edge.soakScale ?? 1, 'pierces less', 'pierces more'),
    edge.magazine && `${signed(edge.magazine)} shots`,
    ...modifiers.map(modifierWords),
    immune?.length && `immune to ${listWords(immune)}`,
  ]);
}

export function statusAbout(content: Content, name: string): string {
  const status = content.statuses[name]!;
  const { about, effects, abilities, interrupts, until } = status;
  const each = effects.map((effect) =>
    effect.type === 'status' ? effect.status : effectWords(content, effect),
  );
  return (
    about ??
    listed([
      bonusWords(status),
      each.length > 0 && `${listed(each)} each turn`,
      ...abilities,
      interrupts && 'ends overwatch and wind-ups',
      until === 'healed' && 'ends if healed',
    ])
  );
}

export function zoneAbout(content: Content, name: string): string {
  const { about, effects, turns, hides, spreads, bursts } = content.zones[name]!;
  const words = (all: readonly Effect[]): string =>
    listed(all.map((effect) => (effect.type === 'zone' ? effect.zone : effectWords(content, effect))));
  return (
    about ??
    listed([
      effects.length > 0 && `${words(effects)} on starting a turn in it`,
      hides && 'stops sight',
      spreads && 'spreads',
      bursts
        ? `after ${turnsWords(turns)}: ${words(content.abilities[bursts]!.effects)}`
        : `for ${turnsWords(turns)}`,
    ])
  );
}

/** What goes off as an ability: a zone such as dynamite, or else the ability itself. */
export function burstName({ zones }: Content, ability: string): string {
  return Object.keys(zones).find((name) => zones[name]!.bursts === ability) ?? ability;
}

/** What so many of them do. Not all explode: a roof fall does not. */
export function burstVerb({ abilities }: Content, ability: string, count = 1): string {
  const [one, many] =
    abilities[ability]!.look.burst === 'explosion' ? ['goes off', 'go off'] : ['hits', 'hit'];
  return count > 1 ? `${count} ${many}` : one;
}

function lastsWords({ turns, until }: Content['statuses'][string]): string {
  if (until === 'hit' || until === 'miss') return `until a ${until}`;
  return until === 'attack' ? 'for one attack' : turns === 0 ? 'for this turn' : `for ${turnsWords(turns)}`;
}

/** A sentence with no capital or full stop. Without `whom`, it is as short as it can be. */
export function effectWords(content: Content, effect: Effect, whom?: string): string {
  const them = whom ?? 'them';
  switch (effect.type) {
    case 'harm':
      return whom ? `does ${effect.damage} damage to ${whom}` : `${effect.damage} damage`;
    case 'heal':
      return `heals ${whom ? `${whom} by ` : ''}${effect.health}${effect.revives ? `, or gets a fallen friend up with ${effect.revives}` : ''}`;
    case 'status': {
      const does = statusAbout(content, effect.status);
      return `leaves ${them} ${effect.status} ${lastsWords(content.statuses[effect.status]!)}${does && ` (${does})`}`;
    }
    case 'push':
      return `pushes ${them} back by ${effect.metres} m${effect.damage ? `, for ${effect.damage} damage if something stops them` : ''}`;
    case 'attack':
      return `makes a free attack on ${them}${effect.targets > 1 ? `, up to ${effect.targets}` : ''}`;
    case 'restore':
      return `gives ${them} back ${restoredWords(effect)}`;
    case 'move':
      return 'you leap there';
    case 'swap':
      return `you change places with ${them}`;
    case 'stress':
      return `${effect.points > 0 ? 'shakes' : 'steadies'} ${whom ?? 'nerve'}`;
    case 'zone':
      return `leaves ${effect.zone} there (${zoneAbout(content, effect.zone)})`;
    case 'cover':
      return `raises cover ${effect.height} m high and ${effect.length} m long for ${turnsWords(effect.turns)}`;
    case 'lure':
      return `draws the nearest guard within ${effect.metres} m`;
    case 'takedown':
      return `knocks ${them} out from behind, unless they are wary`;
    case 'noise':
      return `can be heard ${effect.metres} m away`;
  }
}

export function restoredWords({
  ap,
  charges,
  ability,
}: Pick<EffectOf<'restore'>, 'ap' | 'charges' | 'ability'>): string {
  return listed([
    ap && apWords(ap),
    charges && (charges === 1 ? 'a charge' : `${charges} charges`),
    ability && capital(ability),
  ]);
}

export function itemWords(content: Content, name: string, count: number): string {
  const { one, many = name } = itemOf(content, name) ?? {};
  if (count !== 1 || name === COIN) return `${count} ${many}`;
  return one === undefined ? name : `1 ${one}`;
}

/** What a round is good for, and its figures. */
export function roundAbout(content: Content, name: string): string {
  const { about, woundScale, soakScale, abilities } = content.ammo[name]!;
  const change = (scale: number): string =>
    `${Math.round(100 * Math.abs(scale - 1))}% ${scale > 1 ? 'more' : 'less'}`;
  const figures = listed([
    woundScale !== 1 && `wounds ${change(woundScale)}`,
    soakScale !== 1 && `cover and armour soak ${change(soakScale)}`,
    ...abilities,
  ]);
  return [about, figures && `${capital(figures)}.`].filter(Boolean).join(' ');
}

/** What an item does, in a few words. */
export function itemAbout(content: Content, name: string): string {
  const item = itemOf(content, name);
  const about = item?.about ?? recordOf(content.ammo, name)?.about;
  if (!item || (about !== undefined && item.kind !== 'weapon' && item.kind !== 'armour')) return about ?? '';
  const withAbout = (figures: string): string =>
    about === undefined ? figures : `${about.replace(/\.$/, '')}. ${figures}`;
  const rest =
    about === undefined
      ? [bonusWords({ modifiers: item.modifiers, immune: item.immune }), ...item.abilities]
      : [];
  if (item.kind !== 'weapon')
    return withAbout(listed([bonusWords({ ...item, modifiers: [], immune: [] }), ...rest]));
  const { damage, ap, magazine, abilities } = weaponNamed(content, name);
  const { spread = 1, critical = 0 } = item.edge ?? {};
  return withAbout(
    listed([
      `${damage} dmg`,
      `${ap} AP`,
      magazine > 0 && `${magazine} shots`,
      spread !== 1 && (spread < 1 ? 'truer' : 'looser'),
      critical > 0 && 'more criticals',
      ...abilities,
      ...rest,
    ]),
  );
}
