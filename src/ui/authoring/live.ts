// The page's side of `long-odds play`. On a static site none of this runs.
import { inOneTab, joinTabs } from '../other-tabs.ts';
import { type MapSource, ownName } from '../site-maps.ts';
import { fetched } from './fetched.ts';

const LIVE = 'long-odds-live';

/** The path of the map that the server was given: empty with none, and undefined with no such server. */
export function servedPath(): string | undefined {
  const mark = document.querySelector<HTMLMetaElement>(`meta[name="${LIVE}"]`);
  return mark ? decodeURIComponent(mark.content) : undefined;
}

export function servedSource(path: string): MapSource {
  const addressOf = (route: string, file: string): string => `live/${route}?path=${encodeURIComponent(file)}`;
  const files = {
    ...fetched((file) => addressOf('file', file)),
    findProject: async (map: string) => (await (await fetch(addressOf('project', map))).text()) || undefined,
  };
  const { id } = document.querySelector<HTMLMetaElement>(`meta[name="${LIVE}"]`)!.dataset;
  return { id, name: ownName(path), path, files };
}

/** Whether the server at this address still has the map that this page was opened with. */
export async function isSameServed(): Promise<boolean> {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), 'text/html');
  const [before, now] = [document, page].map((one) => one.querySelector(`meta[name="${LIVE}"]`)?.outerHTML);
  return before === now;
}

interface ServerListener {
  readonly onSave: (paths: readonly string[]) => void;
  readonly onStatus: (isRunning: boolean) => void;
}

/** The paths that have been saved, or whether the server is running. */
type ServerNews = readonly string[] | boolean;

/** A browser allows only six connections to a server, so one tab listens and tells the others. */
export function listenToServer({ onSave, onStatus }: ServerListener): void {
  const hear = (news: ServerNews): void => (typeof news === 'boolean' ? onStatus(news) : onSave(news));
  const tellTabs = joinTabs(LIVE, hear);
  const tell = (news: ServerNews): void => {
    tellTabs(news);
    hear(news);
  };
  inOneTab(LIVE, () => {
    const changes = new EventSource('live/changes');
    changes.addEventListener('message', ({ data }) => tell(JSON.parse(data as string) as string[]));
    changes.addEventListener('error', () => tell(false));
    changes.addEventListener('open', () => tell(true));
  });
}
