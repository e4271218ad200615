// Clauses: their list, their lines on the card, and what a boss says.
import type { Content } from '../content/content.ts';
import type { Modifier } from '../content/schema/modifiers.ts';
import { MOST_CLAUSES } from '../content/schema/people.ts';
import type { Preview } from '../input/preview.ts';
import { LEAST_SHOWN } from '../rules/forecast/chances.ts';
import type { KnownEvent } from '../rules/perception/knowledge.ts';
import { unitNamed } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { perkAbout } from './abilities.ts';
import { modifierWords } from './conditions.ts';
import { capital, percent } from './numbers.ts';
import { statusAbout } from './records.ts';

export const CLAUSE_TEXT = {
  title: 'Clauses',
  theirs: 'Their clauses',
  choose: 'Choose clauses',
  about: 'A clause bends a rule for the whole crew. Its conditions read the chance before any clause.',
  room: (held: number): string =>
    `${held} of ${MOST_CLAUSES}. Pick one to add it, and again to take it away.`,
  whileStands: (boss: string): string => `While ${boss} stands`,
  plain: (chance: number): string => `from ${percent(chance)}`,
  lapsed: (name: string): string => `${name} has lapsed.`,
  says: (boss: string, words: string): string => `${boss}: "${words}"`,
  stacks: (count: number): string => `x${count}`,
} as const;

/** Something that bears on an order: a record with a modifier, or a passive that may fire. */
export interface Term {
  readonly name: string;
  readonly about: string;
  readonly look?: { readonly icon?: string; readonly image?: string };
  /** It is the other side's. */
  readonly isTheirs: boolean;
  /** For a passive, once the forecast is in. */
  readonly chance?: number;
}

function termOf(
  content: Content,
  section: string,
  name: string,
  on: Modifier['on'] = 'attack',
): Omit<Term, 'isTheirs'> {
  const [clause, status] = [
    section === 'clauses' && content.clauses[name],
    section === 'statuses' && content.statuses[name],
  ];
  if (clause) return { name, about: perkAbout(content, clause), look: clause.look };
  if (status) return { name: capital(name), about: capital(statusAbout(content, name)), look: status.look };
  const { modifiers = [] } = content[section as 'perks'][name]!;
  return {
    name: capital(name),
    look: section === 'environments' ? content.environments[name]!.look : undefined,
    about: capital(
      modifiers
        .filter((one) => one.on === on)
        .map(modifierWords)
        .join(', '),
    ),
  };
}

/** The modifiers that are in the bar, and then the clauses that may fire afterwards. Both sides may hold the same one. */
export function termsOf(content: Content, { table, forecast, unit }: Preview): Term[] {
  const terms = new Map<string, Term>();
  const keyOf = (name: string, isTheirs: boolean): string => `${name} ${isTheirs}`;
  const sources = table?.possible ? (table.modified?.by ?? []) : [];
  for (const { section, name, unit: holder } of sources) {
    const term = termOf(content, section, name, holder === unit.name ? 'attack' : 'defence');
    const count = sources.filter((one) => one.name === name && one.unit === holder).length;
    const isStacked = section === 'statuses' && count > 1;
    const isTheirs = section !== 'statuses' && holder !== unit.name;
    if (!terms.has(keyOf(name, isTheirs)))
      terms.set(keyOf(name, isTheirs), {
        ...term,
        isTheirs,
        ...(isStacked && { name: `${term.name} ${CLAUSE_TEXT.stacks(count)}` }),
      });
  }
  const inBar = new Set(terms.keys());
  for (const { chance, now } of forecast?.results ?? []) {
    const fired = new Map(
      now.events.flatMap(({ event }) => {
        if (event.type !== 'triggered' || !event.clause) return [];
        const isTheirs = unitNamed(now.state, event.unit)!.side !== unit.side;
        return [[keyOf(event.clause, isTheirs), { name: event.clause, isTheirs }] as const];
      }),
    );
    for (const [key, { name, isTheirs }] of fired) {
      if (inBar.has(key)) continue;
      terms.set(key, {
        ...termOf(content, 'clauses', name),
        isTheirs,
        chance: chance + (terms.get(key)?.chance ?? 0),
      });
    }
  }
  return [...terms.values()].filter(({ chance = 1 }) => chance >= LEAST_SHOWN);
}

/** What someone with `lines` says of an event. The same moment gives the same line. */
export function remarkOn(
  content: Content,
  { event, state }: KnownEvent,
): { unit: Unit; text: string } | undefined {
  const speaker = (): [name: string | undefined, occasion: 'taunts' | 'clause' | 'falls'] | undefined => {
    if (event.type === 'fell' && !event.knockedOut) return [event.unit, 'falls'];
    if (event.type === 'sighted' || event.type === 'alerted') return [event.unit, 'taunts'];
    if (event.type === 'turn-began')
      return [
        state.units.find(({ side, kind }) => side === event.side && content.kinds[kind]!.lines?.taunts)?.name,
        'taunts',
      ];
    if (event.type !== 'triggered') return undefined;
    const { side } = unitNamed(state, event.unit)!;
    return [state.clauses.find((held) => held.name === event.clause && held.side === side)?.boss, 'clause'];
  };
  const [name, occasion] = speaker() ?? [];
  const unit = name === undefined ? undefined : unitNamed(state, name);
  const lines =
    unit?.alert && (isUp(unit) || occasion === 'falls')
      ? content.kinds[unit.kind]!.lines?.[occasion!]
      : undefined;
  return lines?.length ? { unit: unit!, text: lines[state.round % lines.length]! } : undefined;
}
