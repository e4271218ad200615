import type { Run } from '../../game/run.ts';
import { writeReplay } from '../../save/replay.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadReplay(run: Run): void {
  download('long-odds.replay.json', writeReplay(run.replay()));
}
