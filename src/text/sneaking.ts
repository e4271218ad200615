// Guards, the alarm, and who would notice an act.
import type { Witness } from '../rules/forecast/witnesses.ts';
import type { Notice } from '../rules/state/traces.ts';
import type { Task } from '../rules/state/unit.ts';
import { withChance } from './numbers.ts';

/** What a guard's label says, and what the log says as they start. */
export const TASK_WORDS: Readonly<Record<Task['type'], { readonly label: string; readonly log?: string }>> = {
  listen: { label: 'Listening' },
  tracks: { label: 'Following tracks', log: 'has seen tracks' },
  look: { label: 'Suspicious', log: 'has noticed something' },
  door: { label: 'Checking a door', log: 'has seen an open door' },
  lamp: { label: 'Going to a lamp', log: 'has missed a light' },
  search: { label: 'Searching' },
  body: { label: 'Has seen a body', log: 'has seen a body' },
  ring: { label: 'Running for the bell', log: 'runs for the bell' },
  shout: { label: 'About to shout', log: 'saw that, and is about to shout' },
};

export const ALARM_STAGES = {
  wary: 'Guards are wary',
  suspicious: 'A guard is suspicious',
  searching: 'Guards are searching',
  ringing: 'Someone runs for the bell',
  rung: 'The bell has rung',
} as const;

const NOTICE_WORDS: Readonly<Record<Notice, string>> = {
  glimpse: 'catch a glimpse',
  listen: 'turn to listen',
  tracks: 'follow the tracks',
  look: 'come to look',
  door: 'see the open door',
  lamp: 'miss the light',
  search: 'search',
  body: 'see the body',
  ring: 'run for the bell',
  shout: 'shout',
  alerted: 'be alerted',
};

export const SNEAKING_TEXT = {
  witnesses: 'Who would notice',
  unnoticed: (hasVictim: boolean): string => `No ${hasVictim ? 'other ' : ''}guard in sight would notice`,
  bell: 'Bell',
  bellRung: 'The bell!',
  bodyFound: 'A body is found',
  wary: 'Wary',
  plan: 'Plan',
  go: 'Go',
  planning: 'Time stands still. Give each an order, then Go.',
  metres: (metres: number): string => `${Math.round(metres)} m`,
  visibility: (isLit: boolean, metres?: number): string =>
    `${isLit ? 'In the light' : 'In the dark'}${metres === undefined ? '' : `: seen from ${Math.round(metres)} m`}`,
} as const;

export function witnessWords({ name, notices, sees }: Witness): string {
  const each = notices.map(({ notice, chance }) =>
    withChance(`${sees && notice !== 'glimpse' ? 'see, and ' : ''}${NOTICE_WORDS[notice]}`, chance),
  );
  return `${name} would ${each.join(', or ')}`;
}
