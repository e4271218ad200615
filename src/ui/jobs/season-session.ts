import { type Signal, signal } from '@preact/signals';
import type { JobTables } from '../../generator/tables.ts';
import type { SeasonCommand, SeasonRefusal } from '../../jobs/commands.ts';
import { scoreOf } from '../../jobs/payout.ts';
import { actOnSeason } from '../../jobs/season.ts';
import type { Season, SeasonSave } from '../../save/format/season.ts';
import { whereInSeason } from '../../text/jobs.ts';
import type { Saves } from '../saves/saves.ts';
import { SlotWriter, type SaveTarget } from '../saves/slot-writer.ts';
import { keepResult } from './best-seasons.ts';

/** The most milliseconds between two commands that count as play. */
const LONGEST_PAUSE = 60_000;

/** A season on the screen, between jobs. Each command is saved as it is carried out. */
export class SeasonSession extends SlotWriter {
  readonly tables: JobTables;
  readonly season: Signal<Season>;
  /** Whether the report on the week that has just ended is showing. */
  readonly showsReport = signal(false);
  private readonly messages: Saves['messages'];
  private readonly onJob: (save: SeasonSave, target: SaveTarget) => void;
  private played: number;
  private lastCommand = performance.now();

  /** `onJob` is called when a job has been taken. */
  constructor(
    { library, messages }: Pick<Saves, 'library' | 'messages'>,
    onJob: SeasonSession['onJob'],
    tables: JobTables,
    from: Pick<SeasonSave, 'season' | 'played'>,
    target: SaveTarget = {},
  ) {
    super(library, target);
    [this.messages, this.onJob] = [messages, onJob];
    [this.tables, this.season, this.played] = [tables, signal(from.season), from.played];
  }

  get isOver(): boolean {
    return this.season.peek().ending !== undefined;
  }

  snapshot(): SeasonSave {
    const season = this.season.peek();
    return { where: whereInSeason(season), time: Date.now(), played: Math.round(this.played), season };
  }

  keep(): void {
    this.messages.watch(this.writeAutosave(this.snapshot(), this.isOver));
  }

  /** What a command would lead to. */
  foresee(command: SeasonCommand): Season | SeasonRefusal {
    return actOnSeason(this.tables, this.season.value, command);
  }

  allows(command: SeasonCommand): boolean {
    return !('reason' in this.foresee(command));
  }

  send(command: SeasonCommand): void {
    const [after, now] = [this.foresee(command), performance.now()];
    if ('reason' in after) return;
    this.played += Math.min(now - this.lastCommand, LONGEST_PAUSE);
    this.lastCommand = now;
    this.showsReport.value = after.weeks.length > this.season.peek().weeks.length;
    this.season.value = after;
    const { seed, difficulty, ending, job } = after;
    this.keep();
    if (ending) keepResult({ seed, difficulty, score: scoreOf(after), finished: ending === 'finished' });
    if (job) this.onJob(this.snapshot(), this.target);
  }
}
