// The windows that the story opens: the journal, conversations, shops and the ending.
import type { Quest } from '../adventure/adventure.ts';
import type { Scenario } from '../adventure/scenario.ts';
import type { JourneyRefusal } from '../input/journey.ts';
import type { Point } from '../geometry/point.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function placeTitle(scenario: Scenario, place: string): string {
  return scenario.features(place).title ?? place.split('/').at(-1)!;
}

export const JOURNAL_TEXT = {
  title: 'Journal',
  empty: 'Nothing yet.',
  status: (status: Quest['status']): string => `(${status})`,
  tabs: { quests: 'Quests', map: 'Map', history: 'History' },
  here: (place: string): string => `Here: ${place}.`,
  goTo: (place: string): string => `Go to ${place}.`,
  byExit: (exit: string, { x, y }: Point): string =>
    `Take the exit marked "${exit}", to the ${COMPASS.at(Math.round((4 * Math.atan2(y, x)) / Math.PI))}.`,
  youAreAt: (place: string): string => `You are here: ${place}`,
  pickPlace: 'Pick a place to walk there.',
  walkingTo: (place: string): string => `Walking to ${place}`,
} as const;

export const JOURNEY_REFUSALS: Readonly<Record<JourneyRefusal, string>> = {
  'already-there': 'You are there already.',
  watching: 'You are only watching.',
  fighting: 'Not during a fight.',
  talking: 'Finish the conversation first.',
  'no-road': 'You know of no road that leads there.',
  'in-exit': 'Step away from the exit first.',
  blocked: 'The way to the exit is blocked.',
  guarded: 'There are guards here: lead the way yourself.',
};

export const TALK_TEXT = {
  title: 'Conversation',
  goOn: 'Continue',
  next: 'Next',
  skip: 'Skip',
  history: 'History',
  chosen: 'Chosen',
} as const;

export const SHOP_TEXT = {
  title: 'Trade',
  done: 'Done',
  buy: 'Buy',
  sell: 'Sell',
  inAll: (count: number): string => `${count} in all`,
  price: (coin: number): string => `${coin} coin`,
  balance: (coin: number): string => `You have ${coin} coin.`,
} as const;

export const CREDITS_TEXT = {
  title: 'Credits',
  lines: [
    'Made with Long Odds, whose own pictures, sounds and music are all made by code.',
    'It is built on Phaser, Preact, and ink by inkle. Its maps are made for Tiled.',
    'The typeface is Jersey 10.',
  ],
} as const;
