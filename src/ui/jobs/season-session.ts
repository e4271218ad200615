import { type Signal, signal } from '@preact/signals';
import type { SeasonCommand, Stakes } from '../../jobs/commands.ts';
import { strongestSquad } from '../../jobs/crew.ts';
import { refitSeason } from '../../jobs/refit.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { actOnSeason } from '../../jobs/season.ts';
import { entriesForSeason } from '../../jobs/unlocks.ts';
import type { Season, SeasonSave } from '../../save/format/season.ts';
import { whereInSeason } from '../../text/jobs.ts';
import type { Saves } from '../saves/saves.ts';
import { SlotWriter, type SaveTarget } from '../saves/slot-writer.ts';
import { recordInLedger } from './unlock-news.tsx';
import { setUnreadPayout } from './unread-payout.ts';

/** The most milliseconds between two commands that count as play. */
const LONGEST_PAUSE = 60_000;

/** What the player has chosen on the board, which is no part of the season until a job is taken. */
export interface BoardChoices {
  /** Until the player picks, the strongest go. */
  readonly squad?: readonly string[];
  /** The ticket that a small screen shows. */
  readonly shown: number;
  readonly stakes: Readonly<Record<number, Stakes>>;
}

/** A season on the screen, for one week between jobs. Each command is saved as it is carried out. */
export class SeasonSession extends SlotWriter {
  readonly scenario: SeasonScenario;
  readonly season: Signal<Season>;
  readonly choices = signal<BoardChoices>({ shown: 0, stakes: {} });
  private readonly saves: Pick<Saves, 'library' | 'messages'>;
  private readonly onLeave: (save: SeasonSave, target: SaveTarget) => void;
  private played: number;
  private lastCommand = performance.now();

  /** `onLeave` is called when a job has been taken, or the week has ended. */
  constructor(
    saves: SeasonSession['saves'],
    onLeave: SeasonSession['onLeave'],
    scenario: SeasonScenario,
    from: Pick<SeasonSave, 'season' | 'played'>,
    target: SaveTarget = {},
  ) {
    super(saves.library, target);
    [this.saves, this.onLeave, this.scenario] = [saves, onLeave, scenario];
    [this.season, this.played] = [signal(refitSeason(scenario, from.season)), from.played];
  }

  get isOver(): boolean {
    return this.season.peek().ending !== undefined;
  }

  /** Those who are picked and still in the crew. */
  get squad(): readonly string[] {
    const [season, { squad }] = [this.season.value, this.choices.value];
    return (
      squad?.filter((name) => season.crew.some((member) => member.name === name)) ??
      strongestSquad(this.scenario, season)
    );
  }

  choose(changes: Partial<BoardChoices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
  }

  snapshot(): SeasonSave {
    const season = this.season.peek();
    return {
      where: whereInSeason(this.scenario.rules, season),
      time: Date.now(),
      played: Math.round(this.played),
      season,
    };
  }

  keep(): void {
    this.saves.messages.watch(this.writeAutosave(this.snapshot(), this.isOver));
  }

  allows(command: SeasonCommand): boolean {
    return !('reason' in actOnSeason(this.scenario, this.season.value, command));
  }

  send(command: SeasonCommand): void {
    const [before, now] = [this.season.peek(), performance.now()];
    const after = actOnSeason(this.scenario, before, command);
    if ('reason' in after) return;
    this.played += Math.min(now - this.lastCommand, LONGEST_PAUSE);
    this.lastCommand = now;
    this.season.value = after;
    const hasWeekEnded = after.weeks.length > before.weeks.length;
    if (hasWeekEnded) setUnreadPayout(after);
    this.keep();
    recordInLedger(this.saves, this.scenario.rules, entriesForSeason(this.scenario, before, after));
    if (after.job || hasWeekEnded) this.onLeave(this.snapshot(), this.target);
  }
}
