// All that is shown of an intent before it is carried out. It is worked out from one side's knowledge alone.
import { type Point, distance } from '../geometry/point.ts';
import { isSurprised, tableFor, threatOf } from '../rules/actions/aiming.ts';
import { unawareGuards } from '../rules/perception/notice.ts';
import { type Witnesses, witnessesOf } from '../rules/perception/witnesses.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { type RaisedCover, fighters, opposing, unitNamed } from '../rules/state/state.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import type { NoShot, OutcomeTable } from '../shot/outcome.ts';
import { type Steps, type Intent, stepsFor, withUnitAt } from './intent.ts';
import { effectWorth, zoneWorth } from '../content/worth.ts';
import { abilitiesOnHit } from '../rules/actions/abilities.ts';
import type { MapCommandOf } from '../rules/state/commands.ts';
import type { Change } from '../rules/effects/change.ts';
import { withCover } from '../rules/effects/ground.ts';
import { type Result, resultsOf } from '../rules/actions/use.ts';
import { burstsIn } from '../rules/actions/breakage.ts';
import { type Hazard, hazardsOf, hazardsTo } from '../rules/effects/hazards.ts';

/** The chances between one spot and one known enemy. */
export interface Exchange {
  readonly enemy: Unit;
  /** False when this is only where the enemy was last seen. */
  readonly visible: boolean;
  readonly yours: number;
  readonly theirs: number;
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
  /** Every way that an ability may turn out, the likeliest first; or the kegs that a shot may set off. */
  readonly results?: readonly Result[];
  /** What is coming to the end of a walk. */
  readonly hazards?: readonly Hazard[];
  readonly shelter?: readonly Shelter[];
  /** Missing when no unaware guard is in sight. */
  readonly witnesses?: Witnesses;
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

/** Metres from a keg's middle within which a shot is meant for it. */
const AT_A_KEG = 0.75;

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
  if (change.type === 'zone') return zoneWorth(content, change.zone.name) < 0 ? change.units : [];
  const hurts = change.type === 'harm' || (change.type === 'status' && effectWorth(content, change) < 0);
  return hurts ? [change.unit] : [];
}

function risksIn(stage: Stage, results: readonly Result[]): Preview['atRisk'] {
  return results.flatMap(({ changes, chance }) =>
    [...new Set(changes.flatMap((change) => hurtBy(stage, change)))].map((name) => ({ name, chance })),
  );
}

/** One entry for each friend or bystander. */
function risksToFriends(known: Knowledge, risks: Preview['atRisk']): Preview['atRisk'] {
  const chances = new Map<string, number>();
  for (const { name, chance } of risks)
    if (unitNamed(known, name)?.side !== opposing(known.side))
      chances.set(name, Math.min(1, chance + (chances.get(name) ?? 0)));
  return [...chances].map(([name, chance]) => ({ name, chance }));
}

function abilityPreview(
  stage: Stage,
  known: Knowledge,
  { unit, from, steps }: Preview,
  use: MapCommandOf<'use'>,
): Partial<Preview> {
  if (steps.refusal && steps.refusal.reason !== 'not-enough-ap') return {};
  const results = resultsOf(stage, withUnitAt(known, unit, from), { ...unit, at: from }, use);
  const raised = results[0]?.changes.find((change) => change.type === 'cover');
  const atRisk = risksToFriends(known, risksIn(stage, results));
  return { results, shelter: raised && shelterFrom(stage, known, raised.cover), atRisk };
}

export function witnessesTo(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  { walk, command }: Steps,
): Witnesses | undefined {
  if (known.side !== 'party' || unawareGuards(known).length === 0 || !(walk ?? command)) return undefined;
  const isQuiet =
    !command ||
    !('unit' in command) ||
    command.type === 'talk' ||
    command.type === 'loot' ||
    command.type === 'flee';
  return witnessesOf(stage, known, unit, walk, isQuiet ? undefined : command);
}

export function previewOf(
  stage: Stage,
  known: Knowledge,
  intent: Intent & { unit: string },
  steps = stepsFor(stage, known, intent),
): Preview {
  const unit = unitNamed(known, intent.unit)!;
  const from = steps.walk?.at(-1) ?? unit.at;
  const preview: Preview = {
    intent,
    unit,
    steps,
    from,
    atRisk: [],
    witnesses: witnessesTo(stage, known, unit, steps),
  };
  if (intent.type === 'go') {
    const hazards = hazardsTo(hazardsOf(stage, known), { ...unit, at: from }).filter(
      ({ worth, name }) => worth !== 0 || stage.content.zones[name]?.hides,
    );
    return { ...preview, hazards, exchanges: exchangesAt(stage, known, unit, from) };
  }
  const target = 'target' in intent ? unitNamed(known, intent.target ?? '') : undefined;
  if (intent.type === 'use') return { ...preview, ...abilityPreview(stage, known, preview, intent), target };
  const mark = intent.type === 'fire-at' ? intent.at : target;
  if (!mark || (intent.type !== 'attack' && intent.type !== 'fire-at')) return { ...preview, target };
  const table = tableFor(stage, known, { ...unit, at: from }, mark, intent);
  const bursts = table.possible ? burstsIn(stage, known, unit, table) : [];
  const atRisk = risksToFriends(known, [
    ...(table.possible ? table.crossfire : []),
    ...risksIn(stage, bursts),
  ]);
  const onHit = intent.type === 'attack' ? abilitiesOnHit(stage, known, unit, intent.part ?? 'body') : [];
  return {
    ...preview,
    table,
    target,
    onHit,
    results: bursts.length > 0 ? bursts : undefined,
    surprise: target && isSurprised(target),
    atRisk,
  };
}

/** For a shot at a spot that is aimed at a keg: the chance that the keg goes off. */
export function burstChance({ intent, results }: Preview): number | undefined {
  return intent.type === 'fire-at'
    ? results?.find(({ at }) => distance(at, intent.at) < AT_A_KEG)?.chance
    : undefined;
}
