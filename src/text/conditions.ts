// Triggers, conditions and modifiers, in words that follow from their fields.
import { recordOf } from '../content/content.ts';
import type { PassiveTrigger } from '../content/schema/abilities.ts';
import type { Conditions, PersonConditions } from '../content/schema/conditions.ts';
import type { Modifier } from '../content/schema/modifiers.ts';
import { percent } from './numbers.ts';

const TRIGGER_WORDS: Readonly<Record<PassiveTrigger, string>> = {
  attack: 'On an attack',
  hit: 'On a hit',
  body: 'On a hit in the body',
  head: 'On a hit in the head',
  legs: 'On a hit in the legs',
  miss: 'On a miss',
  kill: 'On a kill',
  dodge: 'On being missed',
  hurt: 'On being wounded',
  fall: 'On falling',
  turn: 'As each turn begins',
};

export function triggerWords(on: PassiveTrigger): string {
  return TRIGGER_WORDS[on];
}

const ARMS = { bullet: 'a gun', arrow: 'a bow', bolt: 'a staff', blow: 'a blade' } as const;

function joined(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' and ');
}

function flagWords(asked: boolean | undefined, words: string): string | undefined {
  return asked === undefined ? undefined : asked ? words : `not ${words}`;
}

function personWords(who: string, person: PersonConditions | undefined): string | undefined {
  if (!person) return undefined;
  const { weapons, status, health, stance, shaken, unaware, lit, alone } = person;
  return `if ${who} are ${joined([
    weapons && `armed with ${weapons.map((name) => recordOf(ARMS, name) ?? `the ${name}`).join(' or ')}`,
    status,
    health && { full: 'unhurt', hurt: 'hurt', low: 'badly hurt' }[health],
    stance,
    flagWords(shaken, 'shaken'),
    flagWords(unaware, 'unaware'),
    lit !== undefined && (lit ? 'in the light' : 'in the dark'),
    flagWords(alone, 'alone'),
  ])}`;
}

export function conditionWords(conditions: Conditions = {}): string {
  const { under, over, within, beyond, flanked, overwatch, critical, stopped, user, other } = conditions;
  return joined([
    under !== undefined && `at under ${percent(under)}`,
    over !== undefined && `at over ${percent(over)}`,
    within !== undefined && `within ${within} m`,
    beyond !== undefined && `beyond ${beyond} m`,
    flagWords(flanked, 'from the side or behind'),
    flagWords(overwatch, 'from overwatch'),
    flagWords(critical, 'critical'),
    flagWords(stopped, 'stopped by cover'),
    personWords('you', user),
    personWords('they', other),
  ]);
}

export function modifierWords({
  on,
  if: conditions,
  chance,
  rolls = 1,
  most,
  critical,
  damage,
  damageScale = 1,
}: Modifier): string {
  const signed = (number: number): string => `${number > 0 ? '+' : ''}${Math.round(number)}`;
  const isDefence = on === 'defence';
  const does = joined([
    !!chance && `${signed(100 * chance)} points to ${isDefence ? 'be hit' : 'hit'}`,
    rolls > 1 && `${rolls} rolls to ${isDefence ? 'be hit' : 'hit'}`,
    most !== undefined && `at most ${percent(most)} to ${isDefence ? 'be hit' : 'hit'}`,
    !!critical && `${signed(100 * critical)}% criticals${isDefence ? ' taken' : ''}`,
    !!damage && `${signed(damage)} damage${isDefence ? ' taken' : ''}`,
    damageScale !== 1 && `${damageScale} times the damage${isDefence ? ' taken' : ''}`,
  ]);
  return [does, conditionWords(conditions)].filter(Boolean).join(' ');
}
