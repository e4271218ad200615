// Guards, the alarm, and who would notice an act.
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
