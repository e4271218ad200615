// All that is shown of an intent before it is carried out. It is worked out from one side's knowledge alone.
import type { Point } from '../geometry/point.ts';
import { isSurprised, tableFor, threatOf } from '../rules/actions/aiming.ts';
import { notices } from '../rules/perception/alarm.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { type RaisedCover, fighters, opposing, unitNamed } from '../rules/state/state.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import type { NoShot, OutcomeTable } from '../shot/outcome.ts';
import type { Reach } from '../world/reach.ts';
import { type Steps, type Intent, stepsFor, withUnitAt } from './intent.ts';
import { effectWorth, effectsWorth } from '../content/worth.ts';
import { abilitiesOnHit } from '../rules/actions/abilities.ts';
import type { MapCommandOf } from '../rules/state/commands.ts';
import type { Change } from '../rules/effects/change.ts';
import { withCover } from '../rules/effects/ground.ts';
import { changesFrom } from '../rules/actions/use.ts';

/** The chances between one spot and one known enemy. */
export interface Exchange {
  readonly enemy: Unit;
  /** False when this is only where the enemy was last seen. */
  readonly visible: boolean;
  readonly yours: number;
  readonly theirs: number;
  /** An unaware guard who would notice someone there. */
  readonly notices: boolean;
}

export interface Preview {
  readonly intent: Intent;
  readonly unit: Unit;
  readonly steps: Steps;
  /** Where the unit would stand. */
  readonly from: Point;
  readonly exchanges?: readonly Exchange[];
  readonly table?: OutcomeTable | NoShot;
  readonly target?: Unit;
  readonly surprise?: boolean;
  /** What an ability would do. */
  readonly changes?: readonly Change[];
  readonly shelter?: readonly Shelter[];
  /** The passive abilities that would follow on a hit. */
  readonly onHit?: readonly string[];
  /** Friends and bystanders who may be hurt. */
  readonly atRisk: readonly { readonly name: string; readonly chance: number }[];
}

/** An enemy's chance to hit a friend, without and with the cover that would be raised. */
export interface Shelter {
  readonly enemy: string;
  readonly friend: string;
  readonly before: number;
  readonly after: number;
}

function knownEnemies(known: Knowledge): { unit: Unit; visible: boolean }[] {
  return known.sightings[known.side].filter(({ unit }) => unit.side === opposing(known.side) && isUp(unit));
}

function exchangesAt(stage: Stage, known: Knowledge, unit: Unit, at: Point): Exchange[] {
  const there = { ...unit, at };
  const moved = withUnitAt(known, unit, at);
  return knownEnemies(known).map(({ unit: enemy, visible }) => {
    const table = tableFor(stage, moved, there, enemy);
    return {
      enemy,
      visible,
      yours: table.possible ? table.hit : 0,
      theirs: threatOf(stage, moved, enemy, there),
      notices: visible && !enemy.alert && notices(stage.world(known), enemy, there),
    };
  });
}

function shelterFrom(stage: Stage, known: Knowledge, cover: RaisedCover): Shelter[] {
  const sheltered = withCover(known, cover);
  return knownEnemies(known)
    .flatMap(({ unit: enemy }) =>
      fighters(known, known.side).map((friend) => {
        const [before, after] = [known, sheltered].map((state) => threatOf(stage, state, enemy, friend));
        return { enemy: enemy.name, friend: friend.name, before: before!, after: after! };
      }),
    )
    .filter(({ before, after }) => before - after > 0.005);
}

function hurtBy({ content }: Stage, change: Change): readonly string[] {
  if (change.type === 'zone')
    return effectsWorth(content, content.zones[change.zone.name]!.effects) < 0 ? change.units : [];
  const hurts = change.type === 'harm' || (change.type === 'status' && effectWorth(content, change) < 0);
  return hurts ? [change.unit] : [];
}

function abilityPreview(
  stage: Stage,
  known: Knowledge,
  { unit, from, steps }: Preview,
  use: MapCommandOf<'use'>,
): Partial<Preview> & { hurt: string[] } {
  if (steps.refusal && steps.refusal.reason !== 'not-enough-ap') return { hurt: [] };
  const changes = changesFrom(stage, withUnitAt(known, unit, from), { ...unit, at: from }, use);
  const raised = changes.find((change) => change.type === 'cover');
  const hurt = [...new Set(changes.flatMap((change) => hurtBy(stage, change)))];
  return { changes, shelter: raised && shelterFrom(stage, known, raised.cover), hurt };
}

export function previewOf(
  stage: Stage,
  known: Knowledge,
  intent: Intent & { unit: string },
  reach?: Reach,
): Preview {
  const unit = unitNamed(known, intent.unit)!;
  const steps = stepsFor(stage, known, intent, reach);
  const from = steps.walk?.at(-1) ?? unit.at;
  const preview: Preview = { intent, unit, steps, from, atRisk: [] };
  const isFriend = ({ name }: { name: string }): boolean =>
    unitNamed(known, name)?.side !== opposing(known.side);

  if (intent.type === 'go') return { ...preview, exchanges: exchangesAt(stage, known, unit, from) };
  const target = 'target' in intent ? unitNamed(known, intent.target ?? '') : undefined;
  if (intent.type === 'use') {
    const { hurt, ...shown } = abilityPreview(stage, known, preview, intent);
    return {
      ...preview,
      ...shown,
      target,
      atRisk: hurt.map((name) => ({ name, chance: 1 })).filter(isFriend),
    };
  }
  const mark = intent.type === 'fire-at' ? intent.at : target;
  if (!mark || (intent.type !== 'attack' && intent.type !== 'fire-at')) return { ...preview, target };
  const table = tableFor(stage, known, { ...unit, at: from }, mark, intent);
  const atRisk = table.possible ? table.crossfire.filter(isFriend) : [];
  const onHit = intent.type === 'attack' ? abilitiesOnHit(stage, known, unit, intent.part) : [];
  return { ...preview, table, target, onHit, surprise: target && isSurprised(target), atRisk };
}
