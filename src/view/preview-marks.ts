// What is drawn on the ground and in the air for the command being chosen, or waiting.
import type Phaser from 'phaser';
import { centreOf } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import type { Controls } from '../input/controls.ts';
import { placeOfIntent } from '../input/intent.ts';
import { loudnessOf, type Preview } from '../input/preview.ts';
import { openExits } from '../input/usables.ts';
import { metresFor } from '../rules/actions/move.ts';
import { wholeIce } from '../rules/effects/ice.ts';
import type { Forecast } from '../rules/forecast/forecast.ts';
import { burstsIn, driftsIn, newCover, newZones } from '../rules/forecast/results.ts';
import type { MapResult } from '../rules/state/draft.ts';
import { coverShape } from '../rules/state/stage.ts';
import { isOver, unitNamed, type PlacedZone, type State } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { isUp } from '../rules/state/unit.ts';
import { MELEE_REACH } from '../shot/melee.ts';
import type { Reach } from '../world/reach.ts';
import { restOfRoute, routeLength } from '../world/route.ts';
import { drawAim } from './aim-marks.ts';
import { abilityArea, circleOf, frontOf } from './areas.ts';
import { COLOUR, colourOf } from './colours.ts';
import { Pen, SQUASH } from './pen.ts';
import { rimOf } from './range-rim.ts';
import { DEPTH } from './scale.ts';

/** The most bursts that are drawn, as each is drawn at every frame. */
const MOST_BURSTS = 12;

export class PreviewMarks {
  private readonly controls: Controls;
  private readonly range: Pen;
  private readonly ground: Pen;
  private readonly air: Pen;
  private bursts: { readonly of: Forecast; readonly marked: ReturnType<typeof burstsIn> } | undefined;
  private drawnReach: Reach | undefined;

  /** At night the range is drawn over the darkness, at the price of crossing what stands on it. */
  constructor(scene: Phaser.Scene, controls: Controls, night: boolean) {
    this.controls = controls;
    this.range = new Pen(scene, night ? DEPTH.fog + 1 : DEPTH.marks + 2);
    this.ground = new Pen(scene, DEPTH.marks + 3);
    this.air = new Pen(scene, DEPTH.overlay);
  }

  draw(): void {
    const { session, commands, pointing, mouse } = this.controls;
    const { preview, hovered } = pointing;
    this.ground.clear();
    this.air.clear();
    this.drawRange();
    this.range.graphics.setAlpha(preview && preview.intent.type !== 'go' ? 0.3 : 1);
    if (isOver(session.shown)) return;

    for (const { unit, at } of session.poses) {
      if (!isUp(unit)) continue;
      const colour = COLOUR[unit.side];
      const marked = unit.name === commands.selected || unit.name === hovered?.name;
      this.ground.ring(
        at,
        0.36,
        { colour, alpha: marked ? 1 : 0.85, width: marked ? 1.6 : 1.1, edged: true },
        SQUASH,
      );
      if (unit.shield > 0)
        this.ground.line(frontOf(at, unit.facing), { colour: COLOUR.white, width: 2.2, edged: true });
      if (marked) this.ground.ring(at, 0.48, { colour: COLOUR.white, edged: true }, SQUASH);
      if (unit.name === commands.selected && unit.walk && !session.state.steering)
        this.ground.ring(unit.walk.at(-1)!, 0.2, { colour }, SQUASH);
      if (preview?.atRisk.some((risk) => risk.name === unit.name && loudnessOf(risk) !== 'faint'))
        this.air.ring({ ...at, z: 0.9 }, 0.62, { colour: COLOUR.danger, width: 1.6, edged: true });
    }
    if (pointing.thing)
      this.ground.ring(pointing.thing.at, 0.48, { colour: COLOUR.white, edged: true }, SQUASH);
    for (const { outline } of openExits(session)) {
      this.ground.fill(outline.points, COLOUR.party, 0.14);
      this.ground.outline(outline, { colour: COLOUR.party, alpha: 0.8, dashed: true });
    }
    const ability = session.stage.content.abilities[pointing.ability ?? ''];
    if (commands.unit && (ability?.aim === 'spot' || ability?.aim === 'unit') && ability.range > MELEE_REACH)
      this.air.ring(commands.unit.at, ability.range, {
        colour: colourOf(ability.look.colour),
        edged: true,
        dashed: true,
      });
    if (preview) this.drawPreview(preview);
    const queued =
      commands.buffer.queued &&
      commands.unit &&
      placeOfIntent(session.stage, session.shown, commands.buffer.queued.intent, commands.unit.at);
    if (queued)
      this.air.ring(queued, 0.42, { colour: COLOUR.gold, width: 1.4, edged: true, dashed: true }, SQUASH);
    if (!mouse && pointing.point && pointing.locked === undefined)
      this.air.cross(pointing.point, 3, { colour: COLOUR.white, edged: true });
  }

  destroy(): void {
    for (const pen of [this.range, this.ground, this.air]) pen.destroy();
  }

  /** The outer line is as far as the unit can walk; inside the inner one it can still attack. */
  private drawRange(): void {
    const { reach, unit } = this.controls.commands;
    if (reach === this.drawnReach) return;
    this.drawnReach = reach;
    this.range.clear();
    if (!reach || !unit) return;
    const spare = unit.ap - weaponOf(this.controls.session.stage, unit).ap;
    this.range.lines(rimOf(reach, metresFor(unit)), {
      colour: COLOUR.gold,
      width: 1.5,
      edged: true,
      dashed: true,
    });
    if (spare >= 0)
      this.range.lines(rimOf(reach, metresFor(unit, spare)), {
        colour: COLOUR.party,
        width: 1.3,
        edged: true,
      });
  }

  private drawPreview(preview: Preview): void {
    const { intent, steps, from, table, exchanges } = preview;
    const { ground, air } = this;
    const { stage, shown } = this.controls.session;
    if (steps.wholeWay) {
      const rest = restOfRoute(steps.wholeWay, routeLength(steps.walk ?? []));
      air.line(rest, { colour: COLOUR.danger, alpha: 0.8, dashed: true });
      air.cross(rest.at(-1)!, 2.5, { colour: COLOUR.danger, edged: true });
    }
    if (steps.walk) {
      ground.line(steps.walk, { colour: COLOUR.white, width: 1.3, edged: true });
      air.line(steps.walk, { colour: COLOUR.white, alpha: 0.35, dashed: true });
      air.ring(from, 0.3, { colour: COLOUR.white, width: 1.3, edged: true }, SQUASH);
    }
    for (const { enemy, theirs, visible } of steps.walk ? (exchanges ?? []) : []) {
      if (visible && theirs > 0 && enemy.alert)
        ground.line([from, enemy.at], {
          colour: COLOUR[enemy.side],
          alpha: 0.15 + 0.5 * theirs,
          dashed: true,
        });
    }
    if (table) drawAim(air, stage.world(shown), table);
    const container =
      intent.type === 'loot' && stage.level.features?.containers.find(({ id }) => id === intent.container);
    if (container)
      air.ring({ ...centreOf(container.outline), z: 0.3 }, 0.6, { colour: COLOUR.gold, edged: true });
    if (intent.type === 'door')
      air.outline(stage.level.shapes[intent.door]!.outline, { colour: COLOUR.gold, edged: true }, 0.6);
    const aim = placeOfIntent(stage, shown, intent, from) ?? from;
    if (intent.type === 'lamp' || intent.type === 'cut' || intent.type === 'drag')
      air.ring(aim, 0.55, { colour: COLOUR.gold, edged: true }, SQUASH);
    if (intent.type === 'use') this.drawUse(preview, intent.ability, aim);
    if (intent.type === 'push' && preview.forecast)
      this.drawResult(preview.forecast.before, preview.forecast.results[0]!.now, COLOUR.gold);
    if (preview.forecast) this.drawBursts(preview.forecast);
  }

  private drawUse({ from, steps, forecast, blown = [] }: Preview, name: string, at: Point): void {
    const { stage, shown } = this.controls.session;
    const ability = stage.content.abilities[name]!;
    const isRefused = steps.refusal !== undefined && steps.refusal.reason !== 'not-enough-ap';
    const colour = isRefused ? COLOUR.danger : colourOf(ability.look.colour);
    const area = abilityArea(stage.world(shown), ability, from, at);
    if (area) this.shade(area, colour, isRefused);
    else if (isRefused) this.air.cross(at, 3, { colour, edged: true });
    if (!forecast) return;
    const [likeliest, ...misses] = new Set(forecast.results.map(({ now }) => now));
    this.drawResult(forecast.before, likeliest!, colour);
    for (const { zone, from: start } of blown) {
      this.air.line([start, zone.at], { colour, edged: true, dashed: true });
      this.shade(this.rimOf(zone), colour, true);
    }
    for (const { event } of misses.flatMap(({ events }) => events))
      if (event.type === 'used') this.air.cross(event.at, 2, { colour: COLOUR.white, edged: true });
  }

  private rimOf({ name, at }: PlacedZone): Point[] {
    const { stage, shown } = this.controls.session;
    return circleOf(stage.world(shown), at, stage.content.zones[name]!.radius);
  }

  private shade(rim: readonly Point[], colour: number, dashed = false): void {
    this.ground.fill(rim, colour, 0.28);
    this.air.line([...rim, rim[0]!], { colour, edged: true, dashed });
  }

  /** All that may go off, dashed if that is only later. */
  private drawBursts(forecast: Forecast): void {
    const { stage, shown } = this.controls.session;
    if (this.bursts?.of !== forecast) {
      const all = forecast.results.flatMap((result) => burstsIn(stage.content, forecast, result));
      const each = new Map(all.map((one) => [`${one.at.x} ${one.at.y}`, one]));
      this.bursts = { of: forecast, marked: [...each.values()].slice(0, MOST_BURSTS) };
    }
    for (const { ability, at, later } of this.bursts.marked)
      this.shade(
        circleOf(stage.world(shown), at, stage.content.abilities[ability]!.radius),
        COLOUR.flame,
        later,
      );
    for (const { id, outline } of wholeIce(stage, shown))
      if (forecast.results.some(({ later }) => later.state.terrain.broken.includes(id)))
        this.shade(outline.points, COLOUR.flame, true);
  }

  private drawResult(before: State, { state, events }: MapResult, colour: number): void {
    const { air } = this;
    const { stage } = this.controls.session;
    for (const zone of newZones(before, state)) this.shade(this.rimOf(zone), colour);
    for (const { zone, from } of driftsIn(before, state))
      air.line([from, zone.at], { colour, edged: true, dashed: true });
    for (const { event } of events) {
      if (event.type === 'rolled') {
        air.line([event.from, event.to], { colour, width: 1.6, edged: true });
        this.shade(stage.shape(state, event.cart)!.outline.points, colour);
      }
      if (event.type !== 'displaced') continue;
      const [from, to] = [before, state].map((each) => unitNamed(each, event.unit)!.at);
      air.line([from!, to!], { colour, edged: true, dashed: true });
      air.ring(to!, 0.3, { colour, width: 1.3, edged: true }, SQUASH);
    }
    for (const cover of newCover(before, state)) {
      const { outline, height } = coverShape(stage.content, cover);
      air.fill(outline.points, colour, 0.45);
      air.outline(outline, { colour, edged: true }, height);
    }
  }
}
