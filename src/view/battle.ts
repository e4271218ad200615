import type Phaser from 'phaser';
import { asksForLight } from '../content/schema/environments.ts';
import { burstOf } from '../display/timing.ts';
import type { ViewSettings } from '../display/view-settings.ts';
import type { Playing } from '../game/playback.ts';
import { focusOf } from '../game/scene-poses.ts';
import type { Controls } from '../input/controls.ts';
import { insetView } from '../input/inset.ts';
import type { LoadedMap } from '../level/load-map.ts';
import { lightingOf, litLamps } from '../rules/perception/light.ts';
import { unitNamed } from '../rules/state/state.ts';
import { isUp } from '../rules/state/unit.ts';
import { LONG_SHOT } from '../shot/bar.ts';
import { showBurst, showUse } from './ability-shows.ts';
import { drawCones } from './cones.ts';
import { Effects } from './effects.ts';
import { FiguresView } from './figures.ts';
import { Fog } from './fog.ts';
import { shatter, strike } from './impacts.ts';
import { LingeringView } from './lingering.ts';
import { MapView, type MapImages } from './map/map-view.ts';
import { MissionMarks } from './mission-marks.ts';
import { Night } from './night.ts';
import { Pen } from './pen.ts';
import { PreviewMarks } from './preview-marks.ts';
import { launch } from './projectiles.ts';
import { DEPTH } from './scale.ts';
import { aimCamera } from './screen.ts';
import { drawBlocks, drawSight } from './sight-overlay.ts';
import { BattleSound } from './sound/battle-sound.ts';
import { TerrainView } from './terrain.ts';
import { drawThinking } from './thinking-overlay.ts';
import { WarningsView } from './warnings.ts';
import { WeatherView } from './weather.ts';

/** Screen pixels by which an explosion or a critical hit shakes the picture, and for how many milliseconds. */
const JOLT = { pixels: 9, ms: 220 } as const;

/** Draws a game in the scene. It only wires the parts together. */
export class BattleView {
  private readonly scene: Phaser.Scene;
  private readonly controls: Controls;
  readonly map: MapView;
  private readonly terrain: TerrainView;
  readonly fog: Fog;
  private readonly darkness: number;
  private readonly night: Night | undefined;
  private readonly sound: BattleSound;
  private readonly figures: FiguresView;
  private readonly lingering: LingeringView;
  private readonly weather: WeatherView;
  private readonly warnings: WarningsView;
  private readonly mission: MissionMarks;
  private readonly effects: Effects;
  private readonly marks: PreviewMarks;
  private readonly pens: Readonly<Record<'cones' | 'trails' | 'overlay', Pen>>;
  private readonly stopListening: () => void;
  private joltAt = -Infinity;

  constructor(scene: Phaser.Scene, controls: Controls, loaded: LoadedMap, images: MapImages) {
    const { session } = controls;
    const { darkness = 0 } = loaded.level;
    this.scene = scene;
    this.controls = controls;
    this.map = new MapView(scene, loaded, images);
    this.terrain = new TerrainView(scene, session.stage, this.map, session.shown);
    this.fog = new Fog(scene, darkness === 0);
    this.darkness = darkness;
    this.night =
      darkness > 0
        ? new Night(scene, darkness, this.fog, asksForLight(session.stage.environment))
        : undefined;
    this.sound = new BattleSound(controls, loaded.ambience);
    this.figures = new FiguresView(scene, session.stage.content);
    this.lingering = new LingeringView(scene, session.stage);
    this.weather = new WeatherView(scene, session.stage);
    this.warnings = new WarningsView(scene, session.stage);
    this.mission = new MissionMarks(scene, controls);
    this.effects = new Effects(scene);
    this.marks = new PreviewMarks(scene, controls, darkness > 0.5);
    this.pens = {
      cones: new Pen(scene, DEPTH.marks + 1),
      trails: new Pen(scene, DEPTH.effects),
      overlay: new Pen(scene, DEPTH.overlay - 1),
    };
    this.stopListening = session.playback.listen((playing) => this.witness(playing));
  }

  draw(settings: ViewSettings): void {
    const { reducedMotion } = settings;
    const { session, camera, pointing, commands, overlays } = this.controls;
    const {
      poses,
      playback: { clock },
    } = session;
    const { shown } = session;
    const focus = focusOf(session.scene, poses);
    const staged = focus ? [focus.at] : [];
    const world = session.stage.world(shown);
    const standing = poses.filter(({ unit }) => isUp(unit));
    const { drawn, inset, scale } = camera;
    const ambientTime = reducedMotion ? 0 : this.scene.time.now;
    const sinceJolt = (clock - this.joltAt) / JOLT.ms;
    aimCamera(
      this.scene,
      camera,
      reducedMotion || sinceJolt < 0 ? 0 : JOLT.pixels * Math.max(0, 1 - sinceJolt),
    );
    for (const pen of Object.values(this.pens)) pen.clear();

    this.map.fadeOver(standing.map(({ at }) => at));
    this.map.update(ambientTime, this.scene.cameras.main, inset && insetView(inset, scale));
    this.fog.update(
      world,
      [...standing.filter(({ unit }) => unit.side === shown.side).map(({ at }) => at), ...staged],
      session.explored,
      drawn,
    );
    this.terrain.update(shown, clock, reducedMotion);
    this.weather.update(shown, drawn, ambientTime, reducedMotion);
    this.figures.draw(poses, drawn, clock, pointing.preview);
    drawCones(
      this.pens.cones,
      lightingOf(session.stage, shown),
      poses,
      session.stage.level.units,
      this.darkness,
    );
    this.marks.draw();
    this.mission.draw();
    this.warnings.draw(shown, reducedMotion ? 0 : clock);
    this.effects.reducedMotion = reducedMotion;
    this.lingering.update(shown, poses, this.effects, clock, drawn);
    this.effects.update(clock);
    this.night?.update(
      world,
      drawn,
      litLamps(session.stage, shown),
      standing.map(({ at }) => at),
      [...this.effects.glows, ...this.lingering.glows],
      ambientTime,
    );
    this.sound.update(settings);

    const lookedAt = pointing.hovered?.at ?? pointing.point;
    if (overlays.has('rays')) drawBlocks(this.pens.overlay, world, drawn);
    if (overlays.has('rays') && commands.unit && lookedAt)
      drawSight(this.pens.overlay, world, commands.unit.at, lookedAt);
    if (overlays.has('thinking') && session.thinking) drawThinking(this.pens.overlay, session.thinking);
  }

  destroy(): void {
    this.stopListening();
    for (const part of [
      this.map,
      this.terrain,
      this.fog,
      this.night,
      this.sound,
      this.figures,
      this.lingering,
      this.weather,
      this.warnings,
      this.mission,
      this.effects,
      this.marks,
      ...Object.values(this.pens),
    ])
      part?.destroy();
  }

  private witness(playing: Playing): void {
    const { effects } = this;
    const { stage } = this.controls.session;
    const { content } = stage;
    const {
      recorded: { event, state },
      start,
    } = playing;
    this.figures.witness(playing, effects.reducedMotion ? undefined : stage.world(state));
    if (event.type === 'fired') launch(effects, this.pens.trails, this.controls.session, event, playing);
    else if (event.type === 'landed') {
      const { impact } = event;
      const victim = this.controls.session.poses.find(({ unit }) => unit.name === impact.victim);
      const struckSomeone = impact.end === 'unit' || (impact.end === 'target' && impact.target !== undefined);
      if (victim || !struckSomeone)
        strike(effects, content, impact, { ...impact.flight.to, ...victim?.at }, start);
      if (impact.critical || (impact.end === 'target' && impact.hit < LONG_SHOT)) this.joltAt = start;
    } else if (event.type === 'used') {
      showUse(effects, this.pens.trails, stage.world(state), content, event, playing);
      if (content.abilities[event.ability]!.look.burst === 'explosion') this.joltAt = burstOf(playing);
    } else if (event.type === 'burst') {
      showBurst(
        effects,
        this.pens.trails,
        stage.world(state),
        content.abilities[event.ability]!,
        event,
        start,
      );
      this.joltAt = start;
    } else if (event.type === 'broke') shatter(effects, content, event, start);
    else if (event.type === 'healed')
      effects.burst('heal', 9, { ...unitNamed(state, event.unit)!.at, z: 0.8 }, start, undefined, -2);
    else if (event.type === 'displaced')
      effects.flipbook('dust', 4, unitNamed(state, event.unit)!.at, start, 360);
  }
}
