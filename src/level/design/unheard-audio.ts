// A pack's sounds and music that nothing plays.
import { plainRecordName } from '../../content/content.ts';
import { didYouMean } from '../../content/near-miss.ts';
import { musicNames, SOUND_NAMES } from '../../content/sounds.ts';
import { type Problems, quoted } from '../../tiled/problems.ts';
import type { LoadedScenario } from '../load-scenario.ts';

/** The sounds that the game plays of its own accord. A pack may replace them, as it may those that records name. */
export const EVENT_SOUNDS = (
  'step shift reload ready open shut hurt fall deflect jackpot whistle suspicious alerted alarm alarm-bell party-turn ' +
  'enemy-turn quiet victory defeat button refusal bird crow smith bell cricket owl drip timber pick steam buffers ' +
  'far-whistle raven ice'
).split(' ');

export function checkUnheard(
  { scenario: { content }, maps, story }: LoadedScenario,
  problems: Problems,
): void {
  const all = [...maps.values()];
  const records = [content.weapons, content.abilities, content.materials, content.clauses].flatMap(
    (section) => Object.values<{ sound?: string; breaks?: string }>(section),
  );
  const uses = [
    [
      'sounds',
      'sound',
      [...SOUND_NAMES, ...EVENT_SOUNDS],
      records.flatMap(({ sound, breaks }) => [sound, breaks]),
    ],
    ['music', 'music', musicNames({}), all.map(({ presentation }) => presentation.music)],
  ] as const;
  for (const [section, call, builtIn, named] of uses) {
    const asked = (story?.calls ?? []).filter(({ name }) => name === call).map(({ values }) => values[0]);
    // A name that is worked out in play may be any.
    if (asked.includes(undefined)) continue;
    const heard = [...builtIn, ...named, ...asked.map((name) => plainRecordName(String(name)))];
    for (const name of Object.keys(content[section]).filter((own) => !heard.includes(own)))
      problems.warn(
        `${all[0]!.pack!.path}, ${section}, ${quoted(name)}`,
        `nothing plays it, and it replaces none of the game's own.${didYouMean(name, builtIn)}`,
      );
  }
}
