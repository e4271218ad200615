// What a season keeps of its job as that is played. Enemies who fall out of the crew's sight do not count.
import type { RecordedEvent } from '../rules/state/draft.ts';
import type { Impact } from '../rules/state/events.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { JobRecord, SavedSeason } from './format/season.ts';

export const BLANK_RECORD: JobRecord = {
  turns: 0,
  falls: 0,
  felled: 0,
  thisTurn: 0,
  bestTurn: 0,
  longestKill: 1,
  byOwnSide: [],
};

/** `attack` is the last that landed. */
function afterFall(record: JobRecord, name: string, fall: RecordedEvent, attack?: Impact): JobRecord {
  const { state, cause, witnesses } = fall;
  const { side } = unitNamed(state, name)!;
  if (side === 'party') {
    const others = record.byOwnSide.filter((other) => other !== name);
    const isOwnDoing = cause !== undefined && unitNamed(state, cause)?.side === 'party';
    return { ...record, falls: record.falls + 1, byOwnSide: isOwnDoing ? [...others, name] : others };
  }
  if (side !== 'enemy' || !witnesses.includes('party')) return record;
  const isKill =
    attack?.end === 'target' && attack.target === name && unitNamed(state, attack.unit)?.side === 'party';
  const thisTurn = record.thisTurn + 1;
  return {
    ...record,
    felled: record.felled + 1,
    thisTurn,
    bestTurn: Math.max(record.bestTurn, thisTurn),
    longestKill: Math.min(record.longestKill, isKill ? attack.hit : 1),
  };
}

/** `events` are those of one command. */
export function recordAfter(before: JobRecord, events: readonly RecordedEvent[]): JobRecord {
  let [record, attack]: [JobRecord, Impact?] = [before];
  for (const recorded of events) {
    const { event } = recorded;
    if (event.type === 'landed') attack = event.impact;
    if (event.type === 'fell') record = afterFall(record, event.unit!, recorded, attack);
    if (event.type === 'turn-began') attack = undefined;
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
