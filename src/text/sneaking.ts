// Guards, the alarm, and who would notice an act.
import type { Witnesses } from '../rules/perception/witnesses.ts';
import type { Task } from '../rules/state/unit.ts';

/** What a guard's label says, and what the log says as they start. */
export const TASK_WORDS: Readonly<Record<Task['type'], { readonly label: string; readonly log?: string }>> = {
  listen: { label: 'Listening' },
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

export const WITNESS_WORDS: Readonly<Record<Witnesses['guards'][number]['how'], string>> = {
  sees: 'would see',
  alerted: 'would hear, and be alerted',
  hears: 'would hear, and look',
  misses: 'would miss the light',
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
  visibility: (metres: number, isLit: boolean): string =>
    `${isLit ? 'In the light' : 'In the dark'}: seen from ${Math.round(metres)} m`,
} as const;

export function witnessSentence({ guards }: Witnesses): string {
  return guards.map(({ unit, how }) => `${unit.name} ${WITNESS_WORDS[how]}.`).join(' ');
}
