// What a designer sees: drops, live editing, problems and the exposure card.
import { BYTE_LIMIT } from '../tiled/limits.ts';
import { quoted } from '../tiled/problems.ts';
import type { BrokenPart } from './title.ts';

export const DROP_TEXT = {
  panel: 'Your own map',
  heading: 'Play your own map',
  how: 'Drop a Tiled map with its files, a folder or a zip anywhere.',
  chooseFiles: 'Choose files',
  chooseFolder: 'Choose folder',
  backTo: (file: string): string => `Back to ${file}`,
  dropHere: 'Drop a map, a folder, a zip or a save',
  reading: 'Reading the files...',
  whichMap: 'Which map?',
  startsHere: (maps: number): string =>
    maps > 1 ? `Starts here: an adventure of ${maps} maps` : 'Starts here',
  refused: 'That cannot be played',
  unusedHeading: 'Nothing has changed',
  unused: 'This game uses none of those files, and there is no Tiled map among them.',
  noMap: 'There is no Tiled map in that. Drop a map with its tilesets and images, a folder or a zip.',
  damagedExport:
    'That is an exported game, but some of its files are missing or damaged. Drop the whole zip.',
  exportedSeason: 'That is an exported season, which plays only from a web host. Unpack it on to one.',
  back: 'Back',
  folderTooLarge: (most: number): string =>
    `That is more than ${most.toLocaleString('en')} files. Drop a smaller folder.`,
} as const;

/** Each follows the name of a file. */
export const FILE_FAULTS = {
  tooLarge: `it is larger than ${BYTE_LIMIT}`,
  changed: 'it has changed since it was dropped, so drop it again',
  serverAnswered: (status: number): string => `the server answered ${status}`,
  zipTooLarge: (megabytes: number): string => `it holds more than ${megabytes} MB`,
  zipTooMany: (most: number): string => `it holds more than ${most.toLocaleString('en')} files`,
  entryTooLarge: (path: string): string => `${quoted(path)} is larger than ${BYTE_LIMIT}`,
  zipUnreadable: 'it is damaged, locked or not a zip. Unpack it and drop the folder',
} as const;

export const EDIT_FAILED: Readonly<Record<BrokenPart, string>> = {
  map: 'The edited map has errors',
  story: 'The ink story has errors',
  pack: 'The content pack has errors',
  save: 'The game cannot carry on',
};

export const FINDINGS_TEXT = {
  panel: 'Map problems',
  show: 'Show',
  hide: 'Hide',
  lastGood: 'The last good version is still playing.',
  badAudio: (path: string): string =>
    `${path}: this browser cannot play it, so it is not heard. Save it again as WAV or MP3.`,
  goToMarker: (number: number): string => `Go to marker ${number}`,
  marker: (numbers: readonly number[]): string =>
    numbers.length <= 2 ? numbers.join(', ') : `${numbers[0]} +${numbers.length - 1}`,
} as const;

export const PLAYTEST_TEXT = {
  panel: 'Playtest',
  arriveAfresh: 'Arrive afresh',
  arriveAfreshHint: 'Go back to when the party first came to this map',
  restart: 'Restart',
  restartHint: 'Start again from the first map',
  jump: 'Jump to map',
  jumpHint: 'Take the party to any map, as it is now',
  back: 'Back',
  serverStopped: 'The server has stopped. Run long-odds play again, and this page will pick up your edits.',
} as const;

export const EXPOSURE_TEXT = {
  panel: 'Exposure',
  heading: (stance = 'standing'): string => `Chance of being hit, ${stance}`,
  ofAll: 'The best plain shot of any enemy on the map, from where they stand.',
  ofKnown: 'The best plain shot of the enemies you know of, from where you last saw them.',
  blank: 'Unmarked ground has none.',
  working: 'Working it out...',
} as const;
