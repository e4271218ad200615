// The part of a preview that is shown at once: the walk, the cost and the shot's table.
import type { Zone } from '../content/schema/abilities.ts';
import { asksForLight } from '../content/schema/environments.ts';
import { encloses } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { oddsFor, tableFor, threatOf, type Aim } from '../rules/actions/aiming.ts';
import { gradingOf } from '../rules/actions/grading.ts';
import { isRefusal } from '../rules/apply.ts';
import { hazardsOf, hazardsTo, type Hazard } from '../rules/effects/hazards.ts';
import { wholeIce } from '../rules/effects/ice.ts';
import { knownAfter } from '../rules/forecast/forecast.ts';
import { openObjectives } from '../rules/objectives/progress.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { isLit } from '../rules/perception/light.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { Stage } from '../rules/state/stage.ts';
import { opponentSightings, unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Grading } from '../shot/bar.ts';
import type { NoShot, OutcomeTable } from '../shot/outcome.ts';
import type { Steps, UnitIntent } from './intent.ts';
import { afterReadying, priceOrRefusal, withUnitAt } from './readying.ts';

/** The chances between one spot and one known enemy. */
export interface Exchange {
  readonly enemy: Unit;
  /** False when this is only where the enemy was last seen. */
  readonly visible: boolean;
  readonly yours: number;
  readonly theirs: number;
}

export interface Sketch {
  readonly intent: UnitIntent;
  readonly unit: Unit;
  readonly steps: Steps;
  /** The state that it starts from, and the planned commands of others that come before its own. */
  readonly known: Knowledge;
  readonly first: readonly MapCommand[];
  /** Where the unit would stand. */
  readonly from: Point;
  /** For a walk in a fight. */
  readonly exchanges?: readonly Exchange[];
  readonly table?: OutcomeTable | NoShot;
  /** Sorts the table's outcomes into the bar. */
  readonly grading?: Grading;
  readonly target?: Unit;
  /** What is coming to the end of a walk. */
  readonly hazards?: readonly Hazard[];
  /** What it ends on, and whether in the light where that changes the odds. */
  readonly ground?: readonly ('ice' | 'lit' | 'unlit')[];
  /** It ends where something lies that is to be fetched. */
  readonly picksUp?: boolean;
}

function exchangesAt(stage: Stage, known: Knowledge, unit: Unit, at: Point): Exchange[] {
  const there = { ...unit, at };
  const moved = withUnitAt(known, unit, at);
  return opponentSightings(known, known.side).map(({ unit: enemy, visible }) => {
    const odds = oddsFor(stage, moved, there, enemy);
    return {
      enemy,
      visible,
      yours: odds.possible ? odds.hit : 0,
      theirs: threatOf(stage, moved, enemy, there),
    };
  });
}

function groundAt(stage: Stage, known: Knowledge, at: Point): Sketch['ground'] {
  const ice = wholeIce(stage, known).some(({ outline }) => encloses(outline, at)) ? (['ice'] as const) : [];
  return asksForLight(stage.environment) ? [...ice, isLit(stage, known, at) ? 'lit' : 'unlit'] : ice;
}

export function sketchOf(
  stage: Stage,
  known: Knowledge,
  intent: UnitIntent,
  steps: Steps,
  first: Sketch['first'] = [],
): Sketch {
  const unit = unitNamed(known, intent.unit)!;
  const from = steps.walk?.at(-1) ?? unit.at;
  const sketch = { intent, unit, steps, known, first, from };
  if (intent.type === 'go') {
    const hazards = hazardsTo(hazardsOf(stage, known), { ...unit, at: from }).filter(
      ({ type, name }) => type !== 'zone' || doesAnything(stage.content.zones[name]!),
    );
    const picksUp =
      known.side === 'party' &&
      openObjectives(stage, known).some(
        ({ goal, carrier, outline }) => goal === 'fetch' && carrier === undefined && encloses(outline, from),
      );
    const exchanges = known.phase === 'combat' ? exchangesAt(stage, known, unit, from) : undefined;
    return { ...sketch, hazards, picksUp, exchanges, ground: groundAt(stage, known, from) };
  }
  const there = withUnitAt(known, unit, from);
  const then = afterReadying(
    stage,
    first.length > 0 ? knownAfter(stage, there, first) : there,
    steps.ready ?? [],
  );
  const target = 'target' in intent ? unitNamed(then, intent.target ?? '') : undefined;
  const mark = intent.type === 'attack' ? target : intent.type === 'fire-at' ? intent.at : undefined;
  const [attacker, { command }] = [unitNamed(then, unit.name)!, steps];
  const landing = command?.type === 'use' ? command.at : undefined;
  const table =
    mark && tableFor(stage, then, landing ? { ...attacker, at: landing } : attacker, mark, intent as Aim);
  const grading = mark && gradingOf(stage, then, attacker, mark);
  return {
    ...sketch,
    target,
    table,
    grading,
    steps: first.length > 0 ? stepsAfter(stage, then, steps) : steps,
  };
}

/** Others' commands may leave no way to give this one. */
function stepsAfter(stage: Stage, then: Knowledge, steps: Steps): Steps {
  const priced = steps.command && priceOrRefusal(stage, then, steps.command);
  if (!priced || !isRefusal(priced)) return steps;
  return { ap: 0, refusal: then.turn === then.side ? priced : { reason: 'not-your-turn' } };
}

function doesAnything({ effects, bursts, hides }: Zone): boolean {
  return effects.length > 0 || bursts !== undefined || hides;
}
