// The list of saves, and what saving and loading report.
import { dateWords, playedWords } from './saves.ts';

export const SAVES_TEXT = {
  loadTitle: 'Load',
  name: 'Name of the save',
  namePrompt: 'Name this save',
  save: 'Save',
  replace: 'Replace',
  empty: 'No saves in this browser.',
  file: 'A save or a replay',
  open: 'Open a file',
  exportGame: 'Export game',
  exportReplay: 'Export replay',
  exportEverything: 'Back up everything',
} as const;

export const PLAYTHROUGH_TEXT = {
  name: 'Name of the playthrough',
  rename: 'Rename',
  finished: 'Over',
  exportAll: 'Export all',
  deleteAll: 'Delete all',
  showEarlier: 'Show',
  hideEarlier: 'Hide',
  deleteEarlier: 'Delete those',
  earlier: (count: number): string =>
    `${count} earlier ${count === 1 ? 'autosave' : 'autosaves'}, from before a load or a restart`,
  place: (where: string, party: readonly string[]): string =>
    party.length > 0 ? `${where}: ${party.join(', ')}` : where,
  played: (ms: number, time: number): string => `Played ${playedWords(ms)}. ${dateWords(time)}`,
  saves: (count: number): string => `${count} ${count === 1 ? 'save' : 'saves'}`,
} as const;

export const SLOT_TEXT = {
  load: 'Load',
  loadCheckpoint: 'Before the last fight',
  export: 'Export',
  delete: 'Delete',
  confirmDelete: 'Really?',
} as const;

export const SAVE_MESSAGE_TEXT = {
  dismiss: 'Dismiss',
  gameOver: 'A game that is over cannot be saved.',
  inReplay: 'A replay cannot be saved.',
  rewound: 'This is an earlier save of a scored game. It plays on, but sets no record.',
  noQuickSave: 'This game has no quick save yet.',
  gone: 'That save has been replaced or deleted in another tab.',
  busy: 'The saves cannot be opened yet. If Long Odds is open in another tab, close that tab.',
  tooLarge: 'This file is too large to be a Long Odds save.',
  added: {
    playthrough: 'The playthrough has been added.',
    backup: 'Its saves, unlocks, tickets and scores have been added to those that were here.',
  },
  mapMissing: (place: string): string =>
    `The party was on the map "${place}", which is missing, so it starts from the first. What happened there is kept until that map is back.`,
  saved: (name: string): string => `Saved as "${name}".`,
} as const;

export const CARRY_ON_TEXT = {
  title: 'Carry on?',
  underWay: (what: string): string => `Already under way: ${what}`,
  sameName: (file: string): string =>
    `Another game also starts on ${file}. Carry that on only if these files are a new version of it.`,
  carryOn: 'Carry on',
  newGame: 'New game',
  newGameAbout: 'The other is kept under Load',
  back: 'Back',
} as const;

export const OLD_REPLAY_TEXT = {
  title: 'The game has changed since this replay',
  play: 'Play from where it began',
  watch: 'Watch it anyway',
} as const;
