// Format 1 kept its saves in localStorage, in one list. This brings them over to the database.
import type { SaveDatabase } from '../database.ts';
import { digestOf } from '../digest.ts';
import { readSave, writeSave } from '../save-file.ts';
import { type Slot, checkSave, summaryOf } from '../slots.ts';
import type { Save } from './game.ts';

const PREFIX = 'long-odds.save.';
const CHECKPOINT = 'Before the last fight';

type OldStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'removeItem'>;

/** Ink's seed is the game's own, so it tells two games on the same maps apart. */
function playthroughOf({ map, game }: Save): string {
  return digestOf([map, /"storySeed":(\d+)/.exec(game.story?.state ?? '')?.[1]]);
}

/** A save in mid-fight gets the checkpoint that was kept beside it for that fight. */
function withCheckpoint(storage: OldStorage, save: Save): Save | undefined {
  const text = storage.getItem(`${PREFIX}${CHECKPOINT}: ${save.map}`);
  if (save.game.here.phase !== 'combat' || text === null || checkSave(text).fault) return undefined;
  const before = readSave(text);
  const { fight } = (JSON.parse(text) as { body: { fight?: number } }).body;
  const fits = fight === save.game.tick && playthroughOf(before) === playthroughOf(save);
  return fits ? { ...save, checkpoint: before.game } : undefined;
}

function slotFrom(storage: OldStorage, key: string, text: string): Slot {
  const [id, old] = [digestOf([key, text]), key.slice(PREFIX.length)];
  if (checkSave(text).fault) {
    const unknown = { map: '', where: '', party: [], time: 0, played: 0 };
    return { ...unknown, id, playthrough: 'unreadable', kind: 'named', name: old, text };
  }
  const save = readSave(text);
  const kind = old.startsWith('Autosave: ') ? 'auto' : old === 'Quick save' ? 'quick' : 'named';
  const name = kind !== 'named' ? undefined : old === `${CHECKPOINT}: ${save.map}` ? CHECKPOINT : old;
  const whole = withCheckpoint(storage, save);
  return {
    ...summaryOf(save),
    id,
    playthrough: playthroughOf(save),
    kind,
    name,
    text: whole ? writeSave(whole) : text,
  };
}

/** What localStorage holds, by key. */
export function oldSlots(storage: OldStorage): Map<string, Slot> {
  const keys = Array.from({ length: storage.length }, (_, n) => storage.key(n)!);
  return new Map(
    keys
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key, slotFrom(storage, key, storage.getItem(key)!)]),
  );
}

/** Nothing is removed until every copy reads back. Throws what the database does. */
export async function bringOver(storage: OldStorage, database: SaveDatabase): Promise<void> {
  const slots = oldSlots(storage);
  if (slots.size === 0) return;
  await database.add([...slots.values()]);
  const copies = new Map<string, string | undefined>();
  for (const { id } of slots.values()) copies.set(id, await database.text(id));
  // A tab with the older game in it may have saved again meanwhile.
  for (const [key, { id, text }] of oldSlots(storage)) if (copies.get(id) === text) storage.removeItem(key);
}
