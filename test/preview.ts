// What the party is shown of an intent in a room.
import { previewOf } from '../src/input/preview.ts';
import { beginForecast, settleForecast } from '../src/rules/forecast/forecast.ts';
import { knowledgeOf } from '../src/rules/perception/knowledge.ts';
import { resultRows } from '../src/text/changes.ts';
import { witnessWords } from '../src/text/sneaking.ts';
import { runToEnd } from '../src/world/coroutine.ts';

export const forecastOf = (stage, known, order) =>
  runToEnd(settleForecast(stage, runToEnd(beginForecast(stage, known, order))));

export const preview = (room, intent) => previewOf(room.stage, knowledgeOf(room.state, 'party'), intent);

export function rowsOf(room, intent) {
  const shown = preview(room, intent);
  return resultRows(room.stage.content, shown.forecast, shown);
}

export const witnessesOf = (room, intent) => preview(room, intent).witnesses.map(witnessWords);
