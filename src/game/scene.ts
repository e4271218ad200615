import type { Saying, Talk } from '../adventure/adventure.ts';
import type { KnownAdventure } from '../adventure/known-adventure.ts';
import { type StagingStep, isStagingStep } from '../adventure/story/steps.ts';
import type { Unit } from '../rules/state/unit.ts';
import { type Said, saidBy } from './history.ts';
import { makeObservable } from './observable.ts';
import { readingTime, stepTime } from './scene-timing.ts';

/** Shows a conversation a line at a time, with its staging. The rules have finished with it, so skipping is safe. */
export class Scene {
  talk: Talk | undefined;
  /** How many of its sayings have begun. */
  begun = 0;
  /** The step under way, and how much of it has passed, from 0 to 1. */
  step: StagingStep | undefined;
  share = 0;
  /** The line on the screen, with the news that goes with it. */
  page: readonly Said[] = [];
  faded = false;
  music: string | undefined;
  /** Without it, as for reduced motion, people are where they walk to at once. */
  animates = true;
  /** Sounds that have come due, for the view to take. */
  readonly sounds: string[] = [];
  private cast: readonly Unit[] = [];
  /** Whether the player has gone on from the page. */
  private isRead = true;
  private elapsed = 0;

  constructor() {
    makeObservable<Scene, 'isRead'>(this, ['talk', 'begun', 'step', 'page', 'faded', 'isRead']);
  }

  /** Whether all has been shown, up to the choices or the end. */
  get finished(): boolean {
    return !this.step && this.begun === (this.talk?.sayings.length ?? 0);
  }

  /** Whether it has ended on staging, and has nothing left to read or to choose. */
  get spent(): boolean {
    return this.finished && this.isRead && this.talk?.choices.length === 0;
  }

  /** What has been shown since the last answer. */
  get said(): Said[] {
    return saidBy(this.cast, this.talk?.sayings.slice(0, this.begun) ?? []);
  }

  /** Takes up the game's conversation. After the answer to a choice, the same scene goes on. */
  open({ talk, cast }: KnownAdventure, isAnswered: boolean): void {
    if (!isAnswered || !talk) [this.faded, this.music, this.page] = [false, undefined, []];
    [this.talk, this.cast, this.begun, this.step, this.isRead] = [talk, cast, 0, undefined, true];
  }

  /** With `reads`, as in a replay, each line goes by itself when there has been time to read it. */
  advance(ms: number, reads = false): void {
    if (this.finished) return;
    this.elapsed += ms;
    if (this.step) this.share = this.elapsed / stepTime(this.step, this.animates && !this.faded);
    if (this.step ? !(this.share < 1) : this.isRead || (reads && this.elapsed >= readingTime(this.page)))
      this.next();
  }

  /** Ends the line or the step, and goes on to the next that takes time. */
  next(): void {
    if (this.finished) return;
    const { sayings } = this.talk!;
    // News that came before a step waits for the line after it.
    this.isRead ||= !this.step && this.page.some(({ saying }) => saying.type === 'line');
    [this.step, this.elapsed, this.share] = [undefined, 0, 0];
    for (let hasLine = false; this.begun < sayings.length && !this.step; this.begun++) {
      const saying = sayings[this.begun]!;
      if (hasLine && (saying.type === 'line' || isStagingStep(saying))) return;
      hasLine ||= saying.type === 'line';
      if (isStagingStep(saying)) this.begin(saying);
      else this.say(saying);
    }
  }

  /** Goes on to the choices or the end, in silence. The last line is left on the screen, with all the news since. */
  skip(): void {
    const passed = new Set<Said>();
    const [sounds, before] = [this.sounds.length, this.page];
    while (!this.finished) {
      this.next();
      for (const said of this.page) passed.add(said);
    }
    this.sounds.length = sounds;
    const unread = [...passed].filter(
      (said) => this.page.includes(said) || (said.saying.type !== 'line' && !before.includes(said)),
    );
    if (unread.length > this.page.length) [this.page, this.isRead] = [unread, false];
  }

  private begin(step: StagingStep): void {
    if (step.type === 'fade') this.faded = step.to === 'out';
    if (step.type === 'music') this.music = step.name;
    if (step.type === 'sound' || step.type === 'fire')
      this.sounds.push(step.type === 'fire' ? 'whoosh' : step.name);
    if (stepTime(step, this.animates && !this.faded) > 0) this.step = step;
  }

  private say(saying: Exclude<Saying, StagingStep>): void {
    [this.page, this.isRead] = [[...(this.isRead ? [] : this.page), ...saidBy(this.cast, [saying])], false];
  }
}
