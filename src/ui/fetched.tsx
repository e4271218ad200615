// Parts of the interface whose code is fetched when they are first shown.
import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';

function fetched<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [Part, setPart] = useState(() => loaded);
    useEffect(() => void load().then((part) => setPart(() => (loaded = part))), []);
    return Part ? <Part {...props} /> : null;
  };
}

export const FetchedJobTicket = fetched(async () => (await import('./jobs/live-ticket.tsx')).LiveTicket);
export const FetchedDailyTicket = fetched(async () => (await import('./daily/live-daily.tsx')).LiveDaily);
export const FetchedBookSummary = fetched(async () => (await import('./form-book/book.tsx')).BookSummary);
export const FetchedBookPage = fetched(async () => (await import('./form-book/book.tsx')).BookPage);
export const FetchedSharedTitle = fetched(
  async () => (await import('./menus/shared-game.tsx')).SharedGameTitle,
);
export const FetchedFindings = fetched(async () => (await import('./authoring/findings.tsx')).Findings);
export const FetchedFiringRange = fetched(async () => (await import('./range/firing-range.tsx')).FiringRange);
