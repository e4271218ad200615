import type { JSX } from 'preact';
import type { Job } from '../../generator/job.ts';
import type { JobTables } from '../../generator/tables.ts';

/** What a ticket says of its setting's own rules. A saved job's setting may be gone from the tables. */
export function PlaceNote({ job, tables }: { job: Job; tables: JobTables }): JSX.Element | null {
  const about = tables.settings[job.setting]?.about;
  return about ? <small>{about}</small> : null;
}
