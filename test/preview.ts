// What the party is shown of an intent in a room.
import { previewOf } from '../src/input/preview.ts';
import { knowledgeOf } from '../src/rules/perception/knowledge.ts';
import { resultRows } from '../src/text/changes.ts';
import { witnessWords } from '../src/text/sneaking.ts';

export const preview = (room, intent) => previewOf(room.stage, knowledgeOf(room.state, 'party'), intent);

export function rowsOf(room, intent) {
  const shown = preview(room, intent);
  return resultRows(room.stage.content, shown.forecast, shown);
}

export const witnessesOf = (room, intent) => preview(room, intent).witnesses.map(witnessWords);
