// Which season's payout has yet to be read, so that a reload shows it again.
import * as z from 'zod/mini';
import type { ScoredGame } from '../../save/format/parts.ts';
import { storedSignal } from '../stored-signal.ts';

const unread = storedSignal('long-odds.payout', z.string(), '');

/** Any later command changes it, and the payout's sums would then be out of date. */
const keyOf = ({ id, commands }: ScoredGame): string => `${id} ${commands}`;

export function isPayoutUnread(season: ScoredGame): boolean {
  return unread.value === keyOf(season);
}

export function setUnreadPayout(season: ScoredGame | undefined): void {
  unread.value = season ? keyOf(season) : '';
}
