// The page's side of `long-odds play`. On a static site none of this runs.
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

/**
 * `onSave` gets the paths that changed, or none when the server has been away and any may have.
 * A browser allows only six connections to a server, so one tab listens and tells the others.
 */
export function listenForSaves(onSave: (paths?: readonly string[]) => void): void {
  const tabs = new BroadcastChannel(LIVE);
  tabs.addEventListener('message', ({ data }) => onSave((data as string[] | null) ?? undefined));
  const tell = (paths?: readonly string[]): void => {
    tabs.postMessage(paths);
    onSave(paths);
  };
  void navigator.locks.request(LIVE, () => {
    const changes = new EventSource('live/changes');
    let wasAway = false;
    changes.addEventListener('message', ({ data }) => tell(JSON.parse(data as string) as string[]));
    changes.addEventListener('error', () => (wasAway = true));
    changes.addEventListener('open', () => wasAway && tell());
    // The lock is held until the tab closes.
    return new Promise(() => {});
  });
}
