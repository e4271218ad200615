// The title screen, and the screens between it and a game.
import type { Difficulty } from '../content/growth.ts';
import type { NamedPlayer } from '../online/messages.ts';
import { playerName } from './sides.ts';

export const TITLE_TEXT = {
  name: 'Long Odds',
  motto: 'What you see is what can happen.',
  preview:
    'A tactical RPG in which the odds shown are the real ones, with a new fight each day. Can you beat the price?',
  madeWith: 'Made with Long Odds',
  continue: 'Continue',
  resumes: (where: string, game?: string): string => (game ? `${where} (${game})` : where),
  newGame: 'New game',
  daily: 'Daily ticket',
  jobs: 'Jobs',
  best: (scores: readonly number[]): string => `Best: ${scores.join(', ')}`,
  skirmish: 'Skirmish',
  setUp: 'Set up',
  twoPlayers: 'Two players',
  online: 'Play online',
  backToFight: 'Back to the fight',
  backToLobby: 'Back to the lobby',
  needsServer: 'Online play needs a server: run “long-odds serve”, and open the address that it prints.',
  range: 'Firing range',
  more: 'More',
  load: 'Load',
  back: 'Back',
  loading: 'Loading',
} as const;

/** The line under each way to play. */
export const TITLE_ABOUT = {
  campaign: 'The campaign: a story of fire and small print',
  jobs: 'A season of bets on a crew of your own',
  skirmish: 'One fight, straight away',
  online: 'With a friend, or against one',
  setUp: 'A skirmish on any map, with any squads',
  twoPlayers: 'A skirmish on one screen, turn about',
  range: 'See how every chance comes about',
} as const;

export function streakWords(days: number): string {
  return `${days} ${days === 1 ? 'day' : 'days'} running`;
}

export function dailyWords(streak: number, isPlayed: boolean): string {
  if (streak === 0 && !isPlayed) return 'One fight a day, the same for everyone';
  return `${streakWords(streak)}. ${isPlayed ? 'Another tomorrow' : "Today's is waiting"}`;
}

/** Tells one online room from another. */
export function companyWords([first, ...more]: readonly NamedPlayer[]): string {
  if (!first) return 'Online';
  return `Online with ${playerName(first)}${more.length > 0 ? ` and ${more.length} more` : ''}`;
}

export const DIFFICULTY_TEXT: Readonly<Record<Difficulty, string>> = {
  easy: 'Enemies shoot without thinking, not very well, and for half the damage.',
  normal: 'Enemies use cover and weigh their odds, as you should.',
  hard: 'Enemies shoot better, plan as a squad and expect your reply.',
};

export type BrokenPart = 'map' | 'story' | 'pack' | 'save';

export const CANNOT_OPEN: Readonly<Record<BrokenPart, string>> = {
  map: 'This map cannot be played',
  story: 'The ink story has errors',
  pack: 'The content pack has errors',
  save: 'This save cannot be opened',
};

export const SEVERITY_TEXT = { error: 'Error', warning: 'Warning' } as const;

export const START_FAILURE_TEXT = {
  title: 'The game could not start',
  advice: ({ chrome, firefox, safari }: Readonly<Record<string, string>>): string =>
    `Check your connection, then reload the page. The game needs Chrome ${chrome}, Firefox ${firefox}, Safari ${safari} or newer.`,
} as const;

export const TROUBLE_TEXT = {
  noRoom: 'The room cannot be opened',
  crash: 'The game has hit an internal error',
  saveIsSafe:
    'Your last save is safe. The replay holds all that led up to this, and will help to find the cause.',
  noJobs: 'This page cannot be opened',
  exportReplay: 'Export the replay',
  lostChunk: 'Part of the game could not be fetched. Check your connection, then reload the page.',
  reload: 'Reload',
  badSeed: (given: string): string => `The seed must be a whole number, not "${given}".`,
  noIndex: (status: number): string => `maps/index.json, the list of maps, could not be loaded (${status}).`,
  noSuchMap: (name: string): string => `There is no map named "${name}" in maps/.`,
  notOurMap: (name: string): string =>
    `"${name}" is not one of the game's maps. Drop it on the Long Odds page first, or serve it with long-odds play.`,
} as const;
