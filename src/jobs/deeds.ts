// Ways of winning a job or a ticket, each of which may open a clause.
import type { Contract, EventCount } from '../save/format/season.ts';

/** A fight that has been won. `chance` is the house's. */
export type WonFight = Pick<Contract, 'record' | 'chance' | 'squad'>;

/** The figures that the deeds' words give too. */
export const DEED_FIGURES = {
  attacks: 3,
  run: 6,
  blows: 3,
  surrenders: 2,
  rounds: 2,
  pair: 2,
  upset: 0.25,
} as const;

function counted(what: EventCount, least = 1): (fight: WonFight) => boolean {
  return ({ record }) => (record.counts?.[what] ?? 0) >= least;
}

const DEEDS = {
  'long-shots': (fight) => counted('attack', DEED_FIGURES.attacks)(fight) && !counted('short-odds')(fight),
  'far-kill': counted('far-kill'),
  'run-of-hits': counted('best-run', DEED_FIGURES.run),
  'double-kill': counted('double-kill'),
  'slow-kill': counted('slow-kill'),
  surrenders: counted('surrender', DEED_FIGURES.surrenders),
  'no-fight': ({ record }) => record.turns === 0,
  'overwatch-kill': counted('overwatch-kill'),
  pair: ({ squad }) => squad.length <= DEED_FIGURES.pair,
  'close-kills': counted('close-kill', DEED_FIGURES.blows),
  upset: ({ chance }) => chance <= DEED_FIGURES.upset,
  quick: ({ record }) => record.turns > 0 && record.turns <= DEED_FIGURES.rounds,
} as const satisfies Record<string, (fight: WonFight) => boolean>;

export type DeedName = keyof typeof DEEDS;

export const DEED_NAMES = Object.keys(DEEDS) as DeedName[];

export function deedsIn(fight: WonFight): DeedName[] {
  return DEED_NAMES.filter((name) => DEEDS[name](fight));
}
