// Which modifiers bear on an attack, and the odds that they leave.
import type { Modifier } from '../../content/schema/modifiers.ts';
import { modifiedChance, modifiedHits, type AttackChange } from '../../shot/modified.ts';
import type { ModifierSource, Odds, Outcome, OutcomeTable } from '../../shot/outcome.ts';
import type { Shot } from '../../shot/shot.ts';
import { crossfireOf } from '../../shot/table.ts';
import type { AttackFacts, Impact } from '../state/events.ts';
import { giversOf, type Giver } from '../state/givers.ts';
import { isInFront } from '../state/shield.ts';
import type { Stage } from '../state/stage.ts';
import { playingSideOf, type State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { conditionsHold } from './conditions.ts';

/** A modifier, with its holder and the record that it comes from. */
export interface HeldModifier {
  readonly modifier: Modifier;
  readonly giver: Pick<Giver, 'section' | 'name'>;
  readonly unit: string;
}

/** The attacker's for attack and the target's for defence, whatever their conditions. Everyone has the environment's. */
export function modifiersBetween(
  { content, level, environment }: Stage,
  attacker: Unit,
  target: Unit,
): HeldModifier[] {
  const held: HeldModifier[] = [];
  for (const [unit, on] of [
    [attacker, 'attack'],
    [target, 'defence'],
  ] as const) {
    const add = (giver: HeldModifier['giver'], modifiers: readonly Modifier[] = []): void => {
      for (const modifier of modifiers)
        if (modifier.on === on) held.push({ modifier, giver, unit: unit.name });
    };
    for (const giver of giversOf(content, unit)) add(giver, giver.record.modifiers);
    if (environment) add({ section: 'environments', name: level.environment! }, environment.modifiers);
  }
  return held;
}

/** Before the roll. `chance` is without modifiers. */
export function attackFacts(attacker: Unit, target: Unit, chance: number, overwatch = false): AttackFacts {
  return { chance, flanked: !isInFront(target, attacker.at), overwatch };
}

/** After it. */
export function rolledFacts(
  attacker: Unit,
  target: Unit,
  {
    hit,
    modified,
    end,
    critical = false,
  }: Pick<Odds, 'hit' | 'modified'> & Pick<Outcome, 'end' | 'critical'>,
  overwatch: boolean,
): AttackFacts {
  return {
    ...attackFacts(attacker, target, modified?.plain ?? hit, overwatch),
    critical,
    stopped: end === 'obstacle',
  };
}

export function modifierApplies(
  stage: Stage,
  state: State,
  { on, if: conditions }: Modifier,
  attacker: Unit,
  target: Unit,
  attack: AttackFacts,
): boolean {
  const [user, other] = on === 'attack' ? [attacker, target] : [target, attacker];
  return conditionsHold(stage, state, conditions, { user, other, attack }, playingSideOf(attacker));
}

/** Those that apply. */
function modifiersOn(
  stage: Stage,
  state: State,
  attacker: Unit,
  target: Unit,
  attack: AttackFacts,
): HeldModifier[] {
  return modifiersBetween(stage, attacker, target).filter(({ modifier }) =>
    modifierApplies(stage, state, modifier, attacker, target, attack),
  );
}

/** The chance of a plain attack, given its chance without modifiers. */
export function chanceWithModifiers(
  stage: Stage,
  state: State,
  attacker: Unit,
  target: Unit,
  plain: number,
): number {
  const held = modifiersOn(stage, state, attacker, target, attackFacts(attacker, target, plain));
  const changes = held.map(({ modifier }) => modifier);
  return modifiedChance(plain, changes);
}

function sourceOf(
  { modifier, giver: { section, name }, unit }: HeldModifier,
  plain: number,
  all: readonly AttackChange[],
): ModifierSource {
  const without = all.filter((other) => other !== modifier);
  return {
    unit,
    section,
    name,
    changesChance: modifiedChance(plain, without) !== modifiedChance(plain, all),
  };
}

function changesHit({ critical, damage, damageScale }: AttackChange): boolean {
  return (critical ?? damage ?? damageScale) !== undefined;
}

/** The clauses whose modifiers made a difference to an attack, each once. */
export function clausesIn({ modified, end }: Impact): ModifierSource[] {
  const sources = (modified?.by ?? []).filter(
    ({ section, changesChance }) => section === 'clauses' && (changesChance || end === 'target'),
  );
  return [...new Map(sources.map((one) => [one.name, one])).values()];
}

/** An attack as the resolver gave it. `extra` is added to its chance. */
export interface PlainAttack {
  readonly attacker: Unit;
  readonly target: Unit;
  readonly shot: Pick<Shot, 'mark' | 'round'>;
  readonly overwatch?: boolean;
  readonly extra?: number;
}

/** `hits` are the outcomes that end in the target. Undefined if nothing changes. */
export function modifiedOdds(
  stage: Stage,
  state: State,
  { attacker, target, shot, overwatch, extra }: PlainAttack,
  plain: number,
  hits: readonly Outcome[],
): (Pick<Odds, 'hit' | 'expectedDamage' | 'modified'> & { hits: Outcome[] }) | undefined {
  const held = modifiersOn(stage, state, attacker, target, attackFacts(attacker, target, plain, overwatch));
  if (held.length === 0 && extra === undefined) return undefined;
  const changes = [...held.map(({ modifier }) => modifier), { chance: extra }];
  const hit = modifiedChance(plain, changes);
  const after = modifiedHits(shot, hits, hit / plain, changes);
  const by = held.flatMap((one) => {
    const source = sourceOf(one, plain, changes);
    return source.changesChance || changesHit(one.modifier) ? source : [];
  });
  return {
    hit,
    expectedDamage: after.reduce((sum, { chance, damage }) => sum + chance * damage, 0),
    modified: { plain, by },
    hits: after,
  };
}

/** What the hits gain, every other outcome loses in proportion. */
export function modifiedTable(
  stage: Stage,
  state: State,
  attack: PlainAttack,
  table: OutcomeTable,
): OutcomeTable {
  const isHit = ({ end }: Outcome): boolean => end === 'target';
  const odds = modifiedOdds(stage, state, attack, table.hit, table.outcomes.filter(isHit));
  if (!odds) return table;
  const { hits, ...shown } = odds;
  const scale = (1 - odds.hit) / (1 - table.hit);
  const others = table.outcomes
    .filter((one) => !isHit(one))
    .map((one) => ({ ...one, chance: one.chance * scale }));
  return { ...table, ...shown, outcomes: [...hits, ...others], crossfire: crossfireOf(others) };
}
