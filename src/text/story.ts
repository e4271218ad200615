// The windows that the story opens: the journal, conversations and shops.
import type { Quest } from '../adventure/adventure.ts';

export const JOURNAL_TEXT = {
  title: 'Journal',
  empty: 'Nothing yet.',
  status: (status: Quest['status']): string => `(${status})`,
} as const;

export const TALK_TEXT = {
  title: 'Conversation',
  goOn: 'Continue',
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
