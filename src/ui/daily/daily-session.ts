import { type ReadonlySignal, signal } from '@preact/signals';
import { SINGLE_PLAYER } from '../../game/controllers.ts';
import { type GoFault, type PlayedGo, playGo } from '../../jobs/daily/go.ts';
import type { DayTicket } from '../../jobs/daily/tickets.ts';
import type { TicketEntry } from '../../save/format/ledger.ts';
import { GENERATED_MAP } from '../../save/format/setup.ts';
import { firstTryAt } from '../../save/ledger.ts';
import { madeWithOf } from '../../save/made-with.ts';
import { outcomeDigest } from '../../save/outcome.ts';
import type { Clip } from '../../save/replay.ts';
import type { SlotSummary } from '../../save/slots.ts';
import type { JobsHost } from '../jobs/host.ts';
import { newId } from '../new-id.ts';
import { thinkerFor } from '../thinker.ts';

export type CheckedGo = PlayedGo | GoFault | 'checking';

/** A day's ticket on the screen, and all that can be done with it. */
export class DailySession {
  readonly ticket: DayTicket;
  private readonly host: JobsHost;
  private readonly goes = new Map<string, ReadonlySignal<CheckedGo>>();

  constructor(host: JobsHost, ticket: DayTicket) {
    [this.host, this.ticket] = [host, ticket];
  }

  get firstTry(): TicketEntry | undefined {
    return firstTryAt(this.host.saves.library.ledger.value, this.ticket.day);
  }

  /** The first try's latest save. Its playthrough has the try's id. */
  get save(): SlotSummary | undefined {
    const { firstTry } = this;
    const slots =
      this.host.saves.library.playthroughs.value?.find(({ id }) => id === firstTry?.id)?.slots ?? [];
    return (
      slots
        .filter(({ kind }) => kind === 'auto')
        .sort((a, b) => a.played - b.played)
        .at(-1) ?? slots[0]
    );
  }

  /** The try is written down before it is shown. If another tab got there first, this one stays on the page. */
  async take(): Promise<void> {
    const { host, ticket } = this;
    const { day, version, chance, dice, start } = ticket;
    const [id, began] = [newId(), Date.now()];
    await host.saves.library.record([{ type: 'ticket', day, id, began }]).catch(() => undefined);
    if (this.firstTry?.id !== id) return void host.saves.library.refresh();
    const scored = { ticket: { id, commands: 0, day, began, version, chance, record: start.record } };
    await host.play(GENERATED_MAP, {
      playthrough: id,
      setup: start.setup,
      seed: dice,
      controllers: SINGLE_PLAYER,
      scored,
    });
  }

  carryOn(): void {
    this.host.saves.load(this.save!);
  }

  /** With other dice, as those of the first try are known by now. */
  practise(): void {
    void this.host.play(GENERATED_MAP, {
      setup: this.ticket.start.setup,
      controllers: SINGLE_PLAYER,
      back: this.back,
    });
  }

  watch(clip: Clip): void {
    const { setup, scenario } = this.ticket.start;
    const replay = { ...clip, map: GENERATED_MAP, setup, madeWith: madeWithOf(scenario, []) };
    void this.host.play(GENERATED_MAP, { replay, back: this.back });
  }

  watchWhole({ entries, end }: PlayedGo): void {
    this.watch({
      origin: { seed: this.ticket.dice, difficulty: end.difficulty },
      entries,
      end: outcomeDigest(end),
    });
  }

  /** It is played again when it is first asked for. */
  checked(go: string): CheckedGo {
    if (!this.goes.has(go)) {
      const progress = signal<CheckedGo>('checking');
      this.goes.set(go, progress);
      void playGo(this.ticket, go, thinkerFor(this.ticket.start.stage.level)).then(
        (played) => (progress.value = played),
      );
    }
    return this.goes.get(go)!.value;
  }

  private readonly back = (): void => this.host.visit({ name: 'ticket', day: this.ticket.day });
}
