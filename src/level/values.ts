// The kinds of value that the vocabulary takes, read as people type them.
import { itemNamed, readItems } from '../adventure/party/item-names.ts';
import { readClauses, type Content, type Section } from '../content/content.ts';
import { isNearMiss } from '../content/near-miss.ts';
import { canBeInflicted } from '../content/references.ts';
import type { Point } from '../geometry/point.ts';
import type { Bag } from '../rules/state/unit.ts';
import type { PropertyValue } from '../tiled/model.ts';
import { reasonOf } from '../tiled/problems.ts';

/** Why a value was refused. It completes "…is 0.4, but". */
export class BadValue {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export interface ValueKind<T> {
  /** The type of the property in a Tiled project. With `choices`, an enum of that name. */
  readonly tiledType: 'string' | 'float' | 'int' | 'bool' | 'object' | 'file';
  readonly choices?: { readonly name: string; readonly words: (content: Content) => readonly string[] };
  readonly read: (value: PropertyValue, content: Content) => T | BadValue;
}

/** Names and values ignore letter case and surrounding spaces. */
export function plain(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** A comma before three digits is left out: "1,500" could be either of two numbers. */
const QUANTITY = /^([+-]?(?:\d+(?:\.\d*|,\d{1,2})?|\.\d+))\s*(\D*)$/;

function quantity(value: PropertyValue): { amount: number; unit: string } {
  if (typeof value === 'number') return { amount: value, unit: '' };
  const [, digits = 'none', unit = ''] = (typeof value === 'string' && QUANTITY.exec(plain(value))) || [];
  return { amount: Number(digits.replace(',', '.')), unit };
}

function measure(expected: string, units: RegExp, least: number, most: number): ValueKind<number> {
  return {
    tiledType: 'float',
    read(value) {
      const { amount, unit } = quantity(value);
      const fits = amount >= least && amount <= most && (!unit || units.test(unit));
      return fits ? amount : new BadValue(`must be ${expected}`);
    },
  };
}

/** Lets a number also be given as one of some words. Tiled must then hold it as text. */
function orWords(kind: ValueKind<number>, words: Readonly<Record<string, number>>): ValueKind<number> {
  const known = new Map(Object.entries(words));
  return {
    tiledType: 'string',
    read: (value, content) =>
      (typeof value === 'string' ? known.get(plain(value)) : undefined) ?? kind.read(value, content),
  };
}

export const metres = measure('a length from 0 to 1000 metres', /^(m|met(re|er)s?)$/, 0, 1000);
export const seconds = measure('a time from 0 to 3600 seconds', /^(s|secs?|seconds?)$/, 0, 3600);
export const score = measure('a number from 0 to 100', /^%$/, 0, 100);

export const damage = orWords(measure('points of damage, 0 or more, or "all"', /^(hp|points?)$/, 0, 1e9), {
  all: Infinity,
  everything: Infinity,
});

export const bearing = orWords(
  measure(
    'degrees clockwise from east, or a point of the compass such as north or south-west',
    /^(°|deg|degrees?)$/,
    -3600,
    3600,
  ),
  {
    east: 0,
    'south-east': 45,
    south: 90,
    'south-west': 135,
    west: 180,
    'north-west': 225,
    north: 270,
    'north-east': 315,
  },
);

/** Gives a share from 0 to 1. */
export const percentage: ValueKind<number> = {
  tiledType: 'string',
  read(value) {
    const { amount, unit } = quantity(value);
    if (!(amount >= 0 && amount <= 100) || (unit && unit !== '%')) {
      return new BadValue('must be a percentage from 0% to 100%');
    }
    if (unit || amount === 0 || amount > 1) return amount / 100;
    const scaled = Number((amount * 100).toPrecision(10));
    return new BadValue(`that could mean ${amount}% or ${scaled}%: write it with the % sign`);
  },
};

const TRUTHS = new Map([
  ...['true', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'no', '0'].map((word) => [word, false] as const),
]);

export const truth: ValueKind<boolean> = {
  tiledType: 'bool',
  read: (value) => TRUTHS.get(plain(asText(value))) ?? new BadValue('must be true or false'),
};

export const words: ValueKind<string> = {
  tiledType: 'string',
  read: (value) => asText(value).trim() || new BadValue('must be text'),
};

export const file: ValueKind<string> = { ...words, tiledType: 'file' };

function wholeNumber(least: number, most: number): ValueKind<number> {
  return {
    tiledType: 'int',
    read(value) {
      const { amount, unit } = quantity(value);
      const fits = amount === -1 || (Number.isInteger(amount) && amount >= least && amount <= most);
      return fits && !unit ? amount : new BadValue(`must be a whole number from ${least} to ${most}`);
    },
  };
}

export const health = wholeNumber(1, 9999);
export const rounds = wholeNumber(0, 999);
export const few = wholeNumber(0, 40);

/** Gives 0xRRGGBB. Tiled writes the opacity first, which is ignored. */
export const colour: ValueKind<number> = {
  tiledType: 'string',
  read(value) {
    const digits = /^#?(?:[\da-f]{2})?([\da-f]{6})$/.exec(plain(asText(value)))?.[1];
    return digits ? parseInt(digits, 16) : new BadValue('must be a colour such as #ffc878');
  },
};

export const position: ValueKind<Point> = {
  tiledType: 'string',
  read(value) {
    const found = /^\(?\s*(\d+(?:\.\d+)?)\s*[,;\s]\s*(\d+(?:\.\d+)?)\s*\)?$/.exec(plain(asText(value)));
    const [x, y] = [Number(found?.[1]), Number(found?.[2])];
    return x <= 100 && y <= 100
      ? { x, y }
      : new BadValue('must be two numbers from 0 to 100, such as "20, 65"');
  },
};

export const itemList: ValueKind<Bag> = {
  tiledType: 'string',
  read: (value, content) =>
    readItems(content, asText(value)) ??
    new BadValue('must be a list such as "medkit, 12 jacketed, 30 coin"'),
};

export const clauseList: ValueKind<string[]> = {
  tiledType: 'string',
  read(value, content) {
    try {
      return readClauses(content, asText(value));
    } catch (thrown) {
      return new BadValue(reasonOf(thrown).replace(/\.$/, ''));
    }
  },
};

export const item: ValueKind<string> = {
  tiledType: 'string',
  read: (value, content) => itemNamed(content, asText(value)) || new BadValue("must be an item's name"),
};

export const tileId: ValueKind<number> = {
  tiledType: 'int',
  read(value) {
    const { amount, unit } = quantity(value);
    return Number.isInteger(amount) && amount >= -1 && !unit ? amount : new BadValue("must be a tile's id");
  },
};

/** An object's id, or its name. */
export const reference: ValueKind<number | string> = {
  tiledType: 'object',
  read(value) {
    const text = asText(value).trim();
    return /^\d+$/.test(text) ? Number(text) : text || new BadValue('must refer to an object');
  },
};

/** Text in the Tiled project, so that a member of the party who is on another map can be named. */
export const unitReference: ValueKind<number | string> = { ...reference, tiledType: 'string' };

function oneOf<T extends string>(name: string, wordsIn: (content: Content) => readonly T[]): ValueKind<T> {
  return {
    tiledType: 'string',
    choices: { name, words: wordsIn },
    read(value, content) {
      const [typed, known] = [plain(asText(value)), wordsIn(content)];
      const meant = known.find((word) => isNearMiss(typed, word));
      return (
        known.find((word) => plain(word) === typed) ??
        new BadValue(`must be one of ${known.join(', ')}${meant ? ` (did you mean "${meant}"?)` : ''}`)
      );
    },
  };
}

export function choice<T extends string>(name: string, choices: readonly T[]): ValueKind<T> {
  return oneOf(name, () => choices);
}

/** The name of a record in force. */
export function record(name: string, section: Section): ValueKind<string> {
  return oneOf(name, (content) => Object.keys(content[section]));
}

/** An ability whose effects can fall on someone with nobody to aim it. */
export const inflicted = oneOf('Ability', ({ abilities }) =>
  Object.keys(abilities).filter((name) => canBeInflicted(abilities[name]!)),
);

function asText(value: PropertyValue): string {
  return typeof value === 'object' ? '' : String(value);
}
