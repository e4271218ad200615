// What is worked out once, before a squad's turn is planned: whom it faces, and where each of it can go.
import { clamp, distance } from '../geometry/point.ts';
import { isTarget } from '../rules/objectives/targets.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { inSight, SIGHT_RANGE } from '../rules/perception/sight.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, opposing } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import type { World } from '../world/world.ts';
import { goalOf, weightOf } from './goal.ts';
import { kegsNear, type Keg } from './kegs.ts';
import { leadsOf, type Lead } from './leads.ts';
import type { Mind } from './minds.ts';
import { lifeOf } from './worth.ts';

/** How many of the side, besides the squad, are reckoned with as targets and as people in the way. */
const NEIGHBOURS = 3;
/** Multiplies the distance of someone who is out of sight, when the nearest are picked. */
const UNSEEN = 1.5;
/** The bounds within which caution goes by the opponents' strength over the side's own. */
const ODDS = { least: 0.65, most: 1.1 } as const;
/** Metres from the squad beyond which an opponent can neither shoot nor be shot, after a turn's walk. */
const OUT_OF_IT = SIGHT_RANGE + 10;

export class Situation {
  readonly stage: Stage;
  readonly known: Knowledge;
  readonly mind: Mind;
  /** The map for walking. */
  readonly ways: World;
  /** The nearest opponents, and those of them who are near enough to matter this round. */
  readonly nearest: readonly Lead[];
  readonly leads: readonly Lead[];
  /** The names of the squad, and then of those near it whom the other side would attack. */
  readonly friends: readonly string[];
  /** The names of any others near it whom it must not strike. */
  readonly bystanders: ReadonlySet<string>;
  /** The mind's, and less for the stronger side, which gains by any even exchange. */
  readonly caution: number;
  readonly kegs: readonly Keg[];
  private readonly kept = new Map<string, unknown>();

  constructor(stage: Stage, known: Knowledge, mind: Mind, squad: readonly Unit[]) {
    [this.stage, this.known, this.mind] = [stage, known, mind];
    this.ways = stage.walkways(known);
    const fromSquad = ({ at }: Unit): number =>
      squad.reduce((least, one) => Math.min(least, distance(one.at, at)), Infinity);
    const [world, eyes] = [stage.world(known), fighters(known, known.side)];
    const goals = squad.map((unit) => goalOf(stage, known, unit));
    const opponents = leadsOf(stage, known);
    const all = opponents
      .map(({ unit, visible }) => {
        const weight = Math.max(...goals.map((goal) => weightOf(goal, unit)));
        return { unit, visible, weight, metres: (fromSquad(unit) * (visible ? 1 : UNSEEN)) / weight };
      })
      .sort((a, b) => a.metres - b.metres)
      .slice(0, mind.foes)
      .map(({ unit, visible, weight }): Lead => {
        const isEmpty = (): boolean => eyes.some((eye) => inSight(world, eye.at, unit.at));
        return { unit, weight, trace: visible ? 'visible' : isEmpty() ? 'gone' : 'hidden' };
      });
    this.nearest = all;
    this.leads = all.filter(({ unit }) => fromSquad(unit) < OUT_OF_IT);
    const others = known.units
      .filter((unit) => isUp(unit) && unit.side !== opposing(known.side) && !squad.includes(unit))
      .map((unit) => ({ unit, metres: fromSquad(unit) }))
      .filter(({ metres }) => metres < SIGHT_RANGE)
      .sort((a, b) => a.metres - b.metres)
      .map(({ unit }) => unit);
    const neighbours = others
      .filter((unit) => unit.side === known.side || isTarget(stage, known, opposing(known.side), unit))
      .slice(0, NEIGHBOURS);
    this.friends = [...squad, ...neighbours].map(({ name }) => name);
    const bystanders = others.filter(
      (unit) => !neighbours.includes(unit) && !isTarget(stage, known, known.side, unit),
    );
    this.bystanders = new Set(bystanders.map(({ name }) => name));
    const strength = (units: readonly Unit[]): number =>
      units.reduce((sum, unit) => sum + lifeOf(stage, mind.weights, unit)(unit.health), 0);
    const odds = strength(opponents.map(({ unit }) => unit)) / strength(eyes);
    this.caution = mind.weights.caution * clamp(odds, ODDS.least, ODDS.most);
    this.kegs = kegsNear(stage, known, [...squad, ...this.leads.map(({ unit }) => unit)]);
  }

  /** Works something out once. The key must hold all that it depends on. */
  keep<Answer>(key: string, work: () => Answer): Answer {
    if (!this.kept.has(key)) this.kept.set(key, work());
    return this.kept.get(key) as Answer;
  }
}
