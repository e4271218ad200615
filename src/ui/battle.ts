import { type Signal, signal } from '@preact/signals';
import { isHalted, type News } from '../adventure/adventure.ts';
import type { MapArt, Picture } from '../display/display.ts';
import { needleFor, type Needle } from '../display/needle.ts';
import type { Playing } from '../game/playback.ts';
import type { Session } from '../game/session.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { Camera } from '../input/camera.ts';
import { Controls } from '../input/controls.ts';
import { opposing, unitNamed, type PlayingSide } from '../rules/state/state.ts';
import { CLAUSE_TEXT } from '../text/clauses.ts';
import { HUD_TEXT } from '../text/hud.ts';
import { floaterFor, lineFor, type LogLine } from '../text/log.ts';
import { newsLine } from '../text/news.ts';
import { objectiveName, objectiveNews } from '../text/objectives.ts';
import { turnWords } from '../text/sides.ts';
import { SNEAKING_TEXT } from '../text/sneaking.ts';
import { itemIcon, type IconLook } from './icon.tsx';
import { Remarks } from './remarks.ts';
import { settings } from './settings.ts';

const LINES_KEPT = 200;
const FLOATER_MS = 1400;
/** Milliseconds within which two floaters would cover each other. */
const FLOATER_GAP = 400;
const NEEDLES_KEPT = 3;
const BANNER_MS = 1100;
const TOASTS_KEPT = 5;
const TOAST_MS = 6000;
const TOAST_ICONS: Partial<Record<News['type'], string>> = {
  quest: 'journal',
  fight: 'aim',
  clause: 'clause',
};

/** A word or number that rises from the map. */
export interface Floater extends LogLine {
  readonly id: number;
  readonly at: Point;
  readonly born: number;
  /** The clause that it names. */
  readonly clause?: string;
  /** It starts so many lines up, clear of others that have just risen from the same place. */
  readonly row: number;
}

type LogEntry = LogLine & { readonly id: number };

/** A game on the screen, and what the HUD keeps about it. */
export class Battle {
  readonly controls: Controls;
  /** Changes every frame, for what moves with the map. */
  readonly frame = signal(0);
  private readonly logs: Record<PlayingSide, Signal<readonly LogEntry[]>> = {
    party: signal([]),
    enemy: signal([]),
  };
  readonly banner = signal<
    { readonly id: number; readonly text: string; readonly tone: string; readonly born: number } | undefined
  >(undefined);
  readonly toasts = signal<
    readonly (LogLine & { readonly id: number; readonly icon: string | IconLook; readonly born: number })[]
  >([]);
  floaters: readonly Floater[] = [];
  needles: readonly Needle[] = [];
  readonly remarks = new Remarks();
  readonly firedClause = signal<
    { readonly id: number; readonly name: string; readonly isTheirs: boolean } | undefined
  >(undefined);
  private readonly art: MapArt;
  private picture: Picture;
  private takingOver = false;
  private count = 0;

  constructor(session: Session, camera: Camera, art: MapArt) {
    this.controls = new Controls(session, camera);
    this.art = art;
    this.picture = art.battle(this.controls);
    session.playback.listen((playing) => this.witness(playing));
  }

  /** The viewer's own log. */
  get log(): Signal<readonly LogEntry[]> {
    return this.logs[this.controls.session.viewer.side];
  }

  /** Ends the hand-over in the next frame, so that the last player's picture is never uncovered. */
  takeOver(): void {
    this.takingOver = true;
  }

  update(ms: number, paused: boolean): void {
    const { controls } = this;
    const { session, commands } = controls;
    if (this.takingOver) this.changeViewer();
    session.paused = paused;
    session.speed = settings.peek().speed;
    controls.glides = !settings.peek().reducedMotion;
    if (paused || isHalted(session.adventure)) controls.release();
    controls.update(ms, () => performance.now());
    this.picture.draw(settings.peek());
    this.floaters = this.floaters.filter(({ born }) => commands.clock - born < FLOATER_MS);

    this.needles = this.needles.filter(({ end }) => session.playback.clock < end);
    this.remarks.update(commands.clock);
    if (commands.clock - (this.banner.peek()?.born ?? Infinity) > BANNER_MS) this.banner.value = undefined;
    if (!session.playback.busy && !session.departed)
      for (const news of session.takeNews()) this.announce(news);
    if (this.toasts.peek().some(({ born }) => commands.clock - born > TOAST_MS))
      this.toasts.value = this.toasts.peek().slice(1);
    this.frame.value++;
  }

  destroy(): void {
    this.picture.destroy();
  }

  /** The picture is made afresh, as it holds marks of what the last viewer saw. */
  private changeViewer(): void {
    this.takingOver = false;
    this.picture.destroy();
    this.controls.takeOver();
    this.picture = this.art.battle(this.controls);
    this.floaters = this.needles = [];
    this.remarks.clear();
    this.banner.value = undefined;
  }

  private note(line: LogLine, id: number): void {
    this.log.value = [...this.log.value.slice(1 - LINES_KEPT), { ...line, id }];
  }

  private announce(news: News): void {
    const { content } = this.controls.session.stage;
    const [line, id] = [newsLine(content, news), ++this.count];
    this.note(line, id);
    if (news.type === 'xp') return;
    const icon = news.type === 'got' ? itemIcon(content, news.item) : (TOAST_ICONS[news.type] ?? 'star');
    this.toast(line, id, icon);
  }

  private toast(line: LogLine, id: number, icon: string | IconLook): void {
    const born = this.controls.commands.clock;
    this.toasts.value = [...this.toasts.value.slice(1 - TOASTS_KEPT), { ...line, id, icon, born }];
  }

  private witness(playing: Playing): void {
    const { recorded } = playing;
    const { event, state } = recorded;
    const [id, born] = [++this.count, this.controls.commands.clock];
    const line = lineFor(this.controls.session.stage.content, recorded);
    if (line) this.note(line, id);
    const floater = floaterFor(recorded);
    if (floater) {
      const at = typeof floater.over === 'string' ? unitNamed(state, floater.over)!.at : floater.over;
      const below = this.floaters.filter(
        (other) => distance(other.at, at) < 1 && born - other.born < FLOATER_GAP,
      );
      const row = Math.max(0, ...below.map((other) => other.row + 1));
      this.floaters = [...this.floaters, { ...floater, id, at, born, row }];
    }
    if (event.type === 'triggered' && event.clause) {
      const isTheirs = unitNamed(state, event.unit)?.side !== state.side;
      this.firedClause.value = { id, name: event.clause, isTheirs };
    }
    const needle = needleFor(playing, id);
    if (needle) this.needles = [...this.needles.slice(1 - NEEDLES_KEPT), needle];
    const remark = this.remarks.witness(this.controls.session.stage.content, playing);
    if (remark)
      this.note({ text: CLAUSE_TEXT.says(remark.unit.name, remark.text), tone: 'enemy' }, ++this.count);
    if (event.type === 'turn-began')
      this.banner.value = {
        id,
        born,
        text: turnWords(this.controls.session, event.side).banner,
        tone: event.side,
      };
    if (event.type === 'combat-began')
      this.banner.value = { id, born, text: HUD_TEXT.combatBegan, tone: opposing(state.side) };
    if (event.type === 'alarm') {
      const text = event.stage === 'rung' ? SNEAKING_TEXT.bellRung : SNEAKING_TEXT.bodyFound;
      this.banner.value = { id, born, text, tone: 'enemy' };
    }
    if (event.type === 'objective') {
      const objective = this.controls.session.stage.level.objectives!.find((one) => one.id === event.id)!;
      const text = objectiveNews(objectiveName(objective), event.done);
      const news = { text, tone: event.done ? 'good' : 'grave' } as const;
      this.note(news, id);
      this.toast(news, id, event.done ? 'check' : 'cross');
    }
    if (event.type === 'combat-ended')
      this.banner.value = { id, born, text: HUD_TEXT.combatEnded, tone: state.side };
  }
}
