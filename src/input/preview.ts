// All that is shown of a wish before it is carried out. It is worked out from one side's knowledge alone.
import type { Point } from '../geometry/point.ts';
import { isSurprised, tableFor, threatOf } from '../rules/aiming.ts';
import { notices } from '../rules/alarm.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import { previewBlast, wardAt, withWard } from '../rules/spells.ts';
import { type Stage, wardShape } from '../rules/stage.ts';
import { fighters, opposing, unitNamed } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import type { BlastEffect } from '../shot/blast.ts';
import type { NoShot, OutcomeTable } from '../shot/shot.ts';
import type { Reach } from '../world/reach.ts';
import type { Shape } from '../world/shape.ts';
import { type Steps, type Wish, stepsFor, withUnitAt } from './wish.ts';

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
  readonly wish: Wish;
  readonly unit: Unit;
  readonly steps: Steps;
  /** Where the unit would stand. */
  readonly from: Point;
  readonly exchanges?: readonly Exchange[];
  readonly table?: OutcomeTable | NoShot;
  readonly target?: Unit;
  readonly surprise?: boolean;
  readonly blast?: BlastEffect;
  readonly ward?: { readonly shape: Shape; readonly changes: readonly WardChange[] };
  /** Friends and bystanders who may be hurt. */
  readonly atRisk: readonly { readonly name: string; readonly chance: number }[];
}

/** An enemy's chance to hit a friend, without and with the ward. */
export interface WardChange {
  readonly enemy: string;
  readonly friend: string;
  readonly before: number;
  readonly after: number;
}

function knownEnemies(known: Knowledge): { unit: Unit; visible: boolean }[] {
  return known.sightings[known.team].filter(({ unit }) => unit.side === opposing(known.team) && isUp(unit));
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

function wardPreview(stage: Stage, known: Knowledge, unit: Unit, at: Point): Preview['ward'] {
  const ward = wardAt(stage, known, unit, at);
  const warded = withWard(known, ward);
  const changes = knownEnemies(known).flatMap(({ unit: enemy }) =>
    fighters(known, known.team).map((friend) => {
      const [before, after] = [known, warded].map((state) => threatOf(stage, state, enemy, friend));
      return { enemy: enemy.name, friend: friend.name, before: before!, after: after! };
    }),
  );
  return { shape: wardShape(ward), changes: changes.filter(({ before, after }) => before - after > 0.005) };
}

export function previewOf(
  stage: Stage,
  known: Knowledge,
  wish: Wish & { unit: string },
  reach?: Reach,
): Preview {
  const unit = unitNamed(known, wish.unit)!;
  const steps = stepsFor(stage, known, wish, reach);
  const from = steps.walk?.at(-1) ?? unit.at;
  const preview: Preview = { wish, unit, steps, from, atRisk: [] };
  const isFriend = ({ name }: { name: string }): boolean =>
    unitNamed(known, name)?.side !== opposing(known.team);

  if (wish.type === 'go') return { ...preview, exchanges: exchangesAt(stage, known, unit, from) };
  if (wish.type === 'ward') return { ...preview, ward: wardPreview(stage, known, unit, wish.at) };
  if (wish.type === 'blast' && (!steps.refusal || steps.refusal.reason === 'not-enough-ap')) {
    const blast = previewBlast(stage, known, unit, wish.at);
    return {
      ...preview,
      blast,
      atRisk: blast.wounds.filter(isFriend).map(({ name }) => ({ name, chance: 1 })),
    };
  }
  const target = 'target' in wish ? unitNamed(known, wish.target) : undefined;
  const mark = wish.type === 'fire-at' ? wish.at : target;
  if (!mark || (wish.type !== 'attack' && wish.type !== 'fire-at')) return { ...preview, target };
  const table = tableFor(stage, known, { ...unit, at: from }, mark, wish);
  const atRisk = table.possible ? table.crossfire.filter(isFriend) : [];
  return { ...preview, table, target, surprise: target && isSurprised(target), atRisk };
}
