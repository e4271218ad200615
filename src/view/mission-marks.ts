import type Phaser from 'phaser';
import type { Point } from '../geometry/point.ts';
import type { Controls } from '../input/controls.ts';
import { placeOfIntent, stepsFor } from '../input/intent.ts';
import type { Forecast } from '../rules/forecast/forecast.ts';
import { giveawaysIn } from '../rules/forecast/witnesses.ts';
import { followerRoute } from '../rules/objectives/escort.ts';
import { GOAL_RULES } from '../rules/objectives/goals.ts';
import { openObjectives } from '../rules/objectives/progress.ts';
import { reservesDue } from '../rules/objectives/reserves.ts';
import { unitNamed } from '../rules/state/state.ts';
import { isLed } from '../rules/state/unit.ts';
import { COLOUR } from './colours.ts';
import { Pen, SQUASH } from './pen.ts';
import { DEPTH } from './scale.ts';

/** Metres: a sound that carries farther has no ring, as it would be off the screen. */
const WIDEST_RING = 15;

/** Objectives' areas, where those who are led will go, planned orders, and what an order would give away. */
export class MissionMarks {
  private readonly controls: Controls;
  private readonly pen: Pen;
  private drawn: readonly unknown[] = [];

  constructor(scene: Phaser.Scene, controls: Controls) {
    this.controls = controls;
    this.pen = new Pen(scene, DEPTH.fog + 1);
  }

  draw(): void {
    const { session, pointing, commands } = this.controls;
    const { stage, shown, ready } = session;
    const forecast = pointing.preview?.witnesses && pointing.preview.forecast;
    const sources = [shown, ready, forecast, commands.plan.orders];
    if (sources.every((source, n) => source === this.drawn[n])) return;
    this.drawn = sources;
    const pen = this.pen.clear();
    for (const { outline } of openObjectives(stage, shown).filter(({ goal }) => GOAL_RULES[goal].hasArea)) {
      pen.fill(outline.points, COLOUR.good, 0.2);
      pen.outline(outline, { colour: COLOUR.good, width: 2.4, edged: true });
    }
    for (const { wayOut, carrier } of openObjectives(stage, shown))
      if (wayOut && carrier === undefined)
        pen.outline(wayOut, { colour: COLOUR.good, width: 1.6, dashed: true, edged: true });
    for (const { at } of reservesDue(shown)) this.spot(at, COLOUR.enemy);
    const leads = ready && shown.phase === 'combat' && shown.side === 'party';
    for (const unit of leads ? shown.units.filter(isLed) : [])
      this.walk(followerRoute(stage, shown, unit), COLOUR.neutral);
    this.drawPlan();
    if (forecast) this.drawGiveaways(forecast);
  }

  destroy(): void {
    this.pen.destroy();
  }

  private spot(at: Point, colour: number): void {
    this.pen.ring(at, 0.4, { colour, width: 1.4, edged: true }, SQUASH);
  }

  private walk(route: readonly Point[] | undefined, colour: number): void {
    if (!route) return;
    this.pen.line(route, { colour, width: 1.3, edged: true, dashed: true });
    this.spot(route.at(-1)!, colour);
  }

  private drawPlan(): void {
    const { stage, shown } = this.controls.session;
    const { plan } = this.controls.commands;
    for (const { unit, to, act } of plan.stage === 'planning' ? plan.orders : []) {
      this.walk(to && stepsFor(stage, shown, { type: 'go', unit, to }).walk, COLOUR.party);
      if (!act) continue;
      const { walk } = stepsFor(stage, plan.settingFor(act).known, act);
      const from = walk?.at(-1) ?? to ?? unitNamed(shown, unit)!.at;
      this.walk(walk, COLOUR.party);
      this.walk([from, placeOfIntent(stage, shown, act, from) ?? from], COLOUR.gold);
    }
  }

  private drawGiveaways(forecast: Forecast): void {
    const { sounds, seenAt } = giveawaysIn(forecast);
    for (const { at, metres, loud } of sounds.filter((sound) => sound.metres <= WIDEST_RING)) {
      const colour = loud ? COLOUR.danger : COLOUR.white;
      this.pen.disc(at, metres, colour, 0.05);
      this.pen.ring(at, metres, { colour, alpha: 0.7, dashed: true });
    }
    for (const at of seenAt.filter((_, n) => n % 3 === 0))
      this.pen.cross(at, 3, { colour: COLOUR.danger, width: 1.8, edged: true });
  }
}
