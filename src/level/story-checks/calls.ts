// Calls in the story that would fail, or never be true, because of a value that is written out in them.
import { isSameName } from '../../adventure/adventure.ts';
import {
  readButtons,
  readClause,
  readCount,
  readFade,
  readMapName,
  readMusic,
  readSeconds,
  readSide,
  readSound,
  readStock,
} from '../../adventure/story/arguments.ts';
import { FUNCTIONS } from '../../adventure/story/script.ts';
import { didYouMean } from '../../content/near-miss.ts';
import { quoted, reasonOf, type Problems } from '../../tiled/problems.ts';
import type { GameCall } from '../ink/calls.ts';
import type { LoadedMap } from '../load-map.ts';
import type { LoadedStory } from '../load-story.ts';

type Named = 'door' | 'unit' | 'unit or Start';

/** By parameter, for those that need nothing but their value. */
const READERS: Readonly<Record<string, (value: unknown) => unknown>> = {
  count: readCount,
  points: readCount,
  percent: readCount,
  seconds: readSeconds,
  side: readSide,
  way: readFade,
};

function namesOn({ level }: LoadedMap, what: Named): string[] {
  if (what === 'door') return level.doors.map(({ shape }) => level.shapes[shape]!.name);
  return [...level.units, ...(what === 'unit' ? [] : level.features!.starts)].map(({ name }) => name);
}

/** Every knot that may run while the party is on a map. */
export function knotsOn({ plot }: LoadedMap, { diverts }: LoadedStory): Set<string> {
  const reached = new Set(['', ...plot.knots.map(({ name }) => name.split('.')[0]!)]);
  for (const knot of reached) for (const next of diverts.get(knot) ?? []) reached.add(next);
  return reached;
}

/** Whether earlier maps may lead to these: the first is not marked so, and none of them runs some of the story's calls. */
export function isPartOfMore(maps: readonly LoadedMap[], story: LoadedStory): boolean {
  const reached = new Set(maps.flatMap((loaded) => [...knotsOn(loaded, story)]));
  return (
    !maps.some(({ presentation }) => presentation.first) && story.calls.some(({ knot }) => !reached.has(knot))
  );
}

/** Warnings, since the call may never be reached. A journey to a map that is missing goes to `deadEnds`, as an error. */
export function checkCalls(
  story: LoadedStory,
  places: ReadonlyMap<string, LoadedMap>,
  problems: Problems,
  deadEnds: Problems,
): void {
  const maps = [...places.values()];
  const knots = new Map(maps.map((loaded) => [loaded, knotsOn(loaded, story)]));
  const written = (name: GameCall['name']): GameCall['values'][] =>
    story.calls.filter((call) => call.name === name).map(({ values }) => values);
  const recruits = written('side').flatMap(([unit, side]) =>
    side === undefined || isSameName(String(side), 'party') ? [unit] : [],
  );
  /** Whether someone may be in the party, and so on any map. A recruit whose name is worked out in play may be anyone. */
  const travels = (name: string): boolean =>
    recruits.some((unit) => unit === undefined || isSameName(String(unit), name)) ||
    maps.some(({ level }) =>
      level.units.some((unit) => unit.side === 'party' && isSameName(unit.name, name)),
    );
  const quests = written('quest').flatMap(([title]) => (typeof title === 'string' ? title : []));

  const checkName = (call: GameCall, what: Named, name: string): void => {
    const isOn = (loaded: LoadedMap): boolean =>
      namesOn(loaded, what).some((known) => isSameName(known, name));
    const runsOn = maps.filter((loaded) => knots.get(loaded)!.has(call.knot));
    if (!maps.some(isOn)) {
      const meant = didYouMean(
        name,
        maps.flatMap((loaded) => namesOn(loaded, what)),
      );
      if (!meant && runsOn.length === 0 && isPartOfMore(maps, story)) return;
      throw new Error(`no map has a ${what} ${quoted(name)}.${meant}`);
    }
    if ('asks' in FUNCTIONS[call.name] || (what !== 'door' && travels(name))) return;
    if (runsOn.length > 0 && !runsOn.some(isOn))
      throw new Error(
        `it runs on ${runsOn[0]!.map.path}, but the ${what} ${quoted(name)} is on another map.`,
      );
  };
  const checkStart = ({ values: [map] }: GameCall, start: string): void => {
    if (map === undefined || start.trim() === '') return;
    const there = places.get(readMapName(places.keys(), map))!;
    const names = there.level.features!.starts.map(({ name }) => name);
    if (!names.some((name) => isSameName(name, start)))
      throw new Error(`${there.map.path} has no Start named ${quoted(start)}.${didYouMean(start, names)}`);
  };
  const checkValue = (
    call: GameCall,
    parameter: string | undefined,
    value: string | number | boolean,
  ): void => {
    if (parameter === 'door' || parameter === 'unit') checkName(call, parameter, String(value));
    else if (parameter === 'target') checkName(call, 'unit', String(value));
    else if (parameter === 'place') checkName(call, 'unit or Start', String(value));
    else if (parameter === 'map') readMapName(places.keys(), value);
    else if (parameter === 'start') checkStart(call, String(value));
    else if (parameter && parameter in READERS) READERS[parameter]!(value);
    else if (parameter === 'sound') readSound(maps[0]!.level.content, value);
    else if (parameter === 'music') readMusic(maps[0]!.level.content, value);
    else if (parameter === 'clause') readClause(maps[0]!.level.content, value);
    else if (parameter === 'buttons') readButtons(maps[0]!.level.content, value);
    else if (parameter === 'items') readStock(maps[0]!.level.content, value);
    else if (parameter === 'title' && call.name.startsWith('quest_')) {
      // A quest may end without having been started, so only a near miss is a slip.
      const meant = quests.some((title) => isSameName(title, String(value)))
        ? ''
        : didYouMean(String(value), quests);
      if (meant) throw new Error(`no quest ${quoted(String(value))} is ever started.${meant}`);
    }
  };

  for (const call of story.calls) {
    const parameters = FUNCTIONS[call.name].takes.split(', ');
    for (const [n, value] of call.values.entries()) {
      try {
        if (value !== undefined) checkValue(call, parameters[n], value);
      } catch (thrown) {
        const cause = `in ${call.name}(), ${reasonOf(thrown).replace(/[^.?]$/, '$&.')}`;
        if (call.name === 'travel' && parameters[n] === 'map') {
          deadEnds.error(story.where(call), cause);
          break;
        }
        problems.warn(story.where(call), cause);
      }
    }
  }
}
