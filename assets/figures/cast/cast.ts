import { ACTUARY } from './actuary.ts';
import { ADJUSTER } from './adjuster.ts';
import { ANSTEY } from './anstey.ts';
import { COLLECTOR } from './collector.ts';
import { CRAKE } from './crake.ts';
import { DOBBS } from './dobbs.ts';
import { DOT } from './dot.ts';
import { GARRITY } from './garrity.ts';
import { HENDERSON } from './henderson.ts';
import { HOB } from './hob.ts';
import { ILSE } from './ilse.ts';
import { LACEY } from './lacey.ts';
import { NOLL } from './noll.ts';
import { OSIER } from './osier.ts';
import { PELL } from './pell.ts';
import { PIP } from './pip.ts';
import { SALLOW } from './sallow.ts';
import { SPRAT } from './sprat.ts';
import { THRALE } from './thrale.ts';
import { USURER } from './usurer.ts';
import { VOSS } from './voss.ts';

/** The Mutual's underwriters. The units' tileset has a tile of each, for the kind of the same name. */
export const BOSSES = { adjuster: ADJUSTER, actuary: ACTUARY, collector: COLLECTOR, usurer: USURER } as const;

/** The named people of the campaign, and the bosses. A unit's `figure` chooses one. */
export const CAST = {
  ilse: ILSE,
  osier: OSIER,
  pell: PELL,
  voss: VOSS,
  crake: CRAKE,
  lacey: LACEY,
  sallow: SALLOW,
  henderson: HENDERSON,
  dot: DOT,
  garrity: GARRITY,
  hob: HOB,
  dobbs: DOBBS,
  anstey: ANSTEY,
  noll: NOLL,
  sprat: SPRAT,
  pip: PIP,
  thrale: THRALE,
  ...BOSSES,
} as const;
export type CastName = keyof typeof CAST;

export const CAST_NAMES = Object.keys(CAST) as CastName[];

export function isCastName(name: string): name is CastName {
  return name in CAST;
}
