import type { Game } from '../../game/game.ts';
import { writeReplay } from '../../save/replay.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadReplay(game: Game): void {
  download('long-odds.replay.json', writeReplay(game.replay()));
}
