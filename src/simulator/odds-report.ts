// An attack's odds as plain data: the JSON of `long-odds odds`, and what a script is told.
import { refusalFor } from '../rules/actions/attack.ts';
import { barOf, type Grading } from '../shot/bar.ts';
import { endingsOf, type Ending } from '../shot/endings.ts';
import type { Line } from '../shot/five-rays.ts';
import { MOST_IN_THE_WAY } from '../shot/occluders.ts';
import type { NoShot, NoShotReason, OutcomeTable } from '../shot/outcome.ts';

export interface OddsReport {
  readonly possible: boolean;
  readonly reason?: string;
  readonly line: Line;
  readonly hit: number;
  readonly kill: number;
  readonly expectedDamage: number;
  readonly hitList: readonly { name: string; cover: number; distanceToTarget: number }[];
  readonly crossfire: OutcomeTable['crossfire'];
  readonly outcomes: readonly (Ending & { rolled?: number })[];
}

interface Reach {
  /** What the weapon is called. */
  readonly item: string;
  /** Metres. */
  readonly range: number;
}

function reasonOf(refused: NoShot, { item, range }: Reach): string {
  const refusal = refusalFor(refused);
  const by = ('by' in refusal && refusal.by) || 'cover';
  const reasons: Record<NoShotReason, string> = {
    'no-sight': 'no line of sight: a wall is in the way',
    'out-of-range': `out of range: the ${item} reaches ${range} m`,
    blocked: 'a wall blocks all five lines of fire',
    'stand-up': 'stand up first',
    covered: `the target is wholly hidden by ${by}`,
    cluttered: `more than ${MOST_IN_THE_WAY} things stand between the two`,
    sliver: 'only a sliver of the target shows, and neither can shoot the other',
  };
  return reasons[refused.reason];
}

export function noShotReport(reason: string, line: Line = 'blocked'): OddsReport {
  return {
    possible: false,
    reason,
    line,
    hit: 0,
    kill: 0,
    expectedDamage: 0,
    hitList: [],
    crossfire: [],
    outcomes: [],
  };
}

export function oddsReport(table: OutcomeTable | NoShot, weapon: Reach, grading: Grading): OddsReport {
  if (!table.possible) return noShotReport(reasonOf(table, weapon), table.line);
  const { possible, line, hit, expectedDamage, crossfire } = table;
  const hitList = table.hitList.map(({ name, cover, distanceToTarget }) => ({
    name,
    cover,
    distanceToTarget,
  }));
  const { kill } = barOf(table.outcomes, grading);
  return {
    possible,
    line,
    hit,
    kill,
    expectedDamage,
    hitList,
    crossfire,
    outcomes: endingsOf(table.outcomes),
  };
}
