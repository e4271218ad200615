import type { Game } from '../../game/game.ts';
import { writeReplay } from '../../save/replay.ts';

export function download(name: string, contents: string | Blob): void {
  const blob = typeof contents === 'string' ? new Blob([contents], { type: 'application/json' }) : contents;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadReplay(game: Game): void {
  download('long-odds.replay.json', writeReplay(game.replay()));
}
