// What a season or a ticket keeps of its job as that is played. Enemies who fall out of the crew's sight do not count.
import { distance } from '../geometry/point.ts';
import type { RecordedEvent } from '../rules/state/draft.ts';
import type { Impact } from '../rules/state/events.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { EventCount, JobRecord, SavedSeason } from './format/season.ts';

export const BLANK_RECORD: JobRecord = {
  turns: 0,
  falls: 0,
  felled: 0,
  thisTurn: 0,
  bestTurn: 0,
  longestKill: 1,
  byOwnSide: [],
};

/** Metres: within which a kill is close, and beyond which it is far. */
export const KILL_RANGES = { close: 2, far: 18 } as const;
/** An attack at this chance or more is at short odds. */
export const SHORT_ODDS = 0.5;

/** What has been done since the command or the turn began. */
interface Harm {
  /** The last attack that landed. */
  attack?: Impact;
  isOverwatch?: boolean;
  /** Someone has attacked or used an ability, or something has burst. */
  hasActed?: boolean;
  felled: number;
}

function withCounts(record: JobRecord, happened: Partial<Record<EventCount, boolean>>): JobRecord {
  const counts = { ...record.counts };
  for (const [what, did] of Object.entries(happened) as [EventCount, boolean][])
    if (did) counts[what] = (counts[what] ?? 0) + 1;
  return { ...record, counts };
}

function afterAttack(record: JobRecord, { hit, end }: Impact): JobRecord {
  const { counts } = withCounts(record, { attack: true, 'short-odds': hit >= SHORT_ODDS });
  const run = end === 'target' ? (counts!.run ?? 0) + 1 : 0;
  return { ...record, counts: { ...counts, run, 'best-run': Math.max(run, counts!['best-run'] ?? 0) } };
}

function afterOwnFall(record: JobRecord, name: string, { state, cause }: RecordedEvent): JobRecord {
  const others = record.byOwnSide.filter((other) => other !== name);
  const isOwnDoing = cause !== undefined && unitNamed(state, cause)?.side === 'party';
  return { ...record, falls: record.falls + 1, byOwnSide: isOwnDoing ? [...others, name] : others };
}

function afterEnemyFall(
  record: JobRecord,
  name: string,
  { state, event }: RecordedEvent,
  harm: Harm,
): JobRecord {
  const { attack, isOverwatch = false, hasActed = false, felled } = harm;
  // A miss may kill too, by a clause.
  const attacker = attack?.target === name ? unitNamed(state, attack.unit) : undefined;
  const metres = attacker?.side === 'party' ? distance(attacker.at, unitNamed(state, name)!.at) : undefined;
  const [isKill, thisTurn, gaveUp] = [
    metres !== undefined,
    record.thisTurn + 1,
    'gaveUp' in event && !!event.gaveUp,
  ];
  return {
    ...withCounts(record, {
      'close-kill': isKill && metres! <= KILL_RANGES.close,
      'far-kill': isKill && metres! > KILL_RANGES.far,
      'overwatch-kill': isKill && isOverwatch,
      'double-kill': hasActed && felled === 2 && state.turn === 'party',
      'slow-kill': !hasActed && !gaveUp,
      surrender: gaveUp,
    }),
    felled: record.felled + 1,
    thisTurn,
    bestTurn: Math.max(record.bestTurn, thisTurn),
    longestKill: Math.min(record.longestKill, isKill && attack!.end === 'target' ? attack!.hit : 1),
  };
}

/** `events` are those of one command. */
export function recordAfter(before: JobRecord, events: readonly RecordedEvent[]): JobRecord {
  let [record, harm]: [JobRecord, Harm] = [before, { felled: 0 }];
  for (const recorded of events) {
    const { event, state, witnesses } = recorded;
    if (event.type === 'landed' || event.type === 'used' || event.type === 'burst') harm.hasActed = true;
    if (event.type === 'fired') harm.isOverwatch = event.reaction;
    if (event.type === 'landed') {
      harm.attack = event.impact;
      const isAimed = event.impact.target !== undefined && unitNamed(state, event.unit)?.side === 'party';
      if (isAimed) record = afterAttack(record, event.impact);
    }
    if (event.type === 'fell') {
      const { name, side } = unitNamed(state, event.unit!)!;
      if (side === 'party') record = afterOwnFall(record, name, recorded);
      else if (side === 'enemy' && witnesses.includes('party')) {
        harm.felled++;
        record = afterEnemyFall(record, name, recorded, harm);
      }
    }
    if (event.type === 'turn-began') harm = { felled: 0 };
    if (event.type === 'turn-began' && event.side === 'party')
      record = { ...record, turns: record.turns + 1, thisTurn: 0 };
  }
  return record;
}

/** After a command of its job. */
export function seasonAfter<Kept extends SavedSeason>(season: Kept, events: readonly RecordedEvent[]): Kept {
  const { job, commands } = season;
  return {
    ...season,
    commands: commands + 1,
    job: job && { ...job, record: recordAfter(job.record, events) },
  };
}
