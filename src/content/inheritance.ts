// What a record keeps of the one that it starts from.
import { isFields } from './errors.ts';

type Fields = Record<string, unknown>;

/** Fields that only say how a record looks, sounds or reads, or how the AI thinks of it. */
export const COSMETIC_FIELDS: ReadonlySet<string> = new Set([
  'look',
  'sound',
  'breaks',
  'about',
  'says',
  'one',
  'many',
  'slot',
  'ai',
  'lines',
  'group',
]);
/** Fields that say who has a record and at what price, and not what it does. */
const SUPPLY_FIELDS = ['side', 'price', 'lot', 'carried', 'kinds', 'boss'];
/** These are changed field by field. Any other value is replaced whole. */
export const FIELD_GROUPS = ['look', 'ai', 'lines'];

/** A field that is left empty goes back to its default. */
function overlaid(old: Fields, changes: Fields): Fields {
  const fields = Object.entries({ ...old, ...changes }).filter(([, value]) => value !== null);
  return Object.fromEntries(
    fields.map(([key, value]) =>
      FIELD_GROUPS.includes(key) && isFields(value)
        ? [key, overlaid(isFields(old[key]) ? old[key] : {}, value)]
        : [key, value],
    ),
  );
}

/** A sheet shows its own weapon, and gives way to a picture or a figure that is asked for after it. */
function impliedLook({ sheet: before }: Fields, { sheet, image, figure }: Fields): Fields {
  if (sheet) return { armed: 'never' };
  return before && (image ?? figure) ? { sheet: null, scale: null, armed: null } : {};
}

export function inherited(old: Fields, changes: Fields): Fields {
  if (!isFields(changes.look)) return overlaid(old, changes);
  const look = { ...impliedLook(isFields(old.look) ? old.look : {}, changes.look), ...changes.look };
  return overlaid(old, { ...changes, look });
}

/** A description was written for the old record, so it goes when the new one plays otherwise. */
export function withTrueAbout(old: Fields, changes: Fields, record: Fields): Fields {
  const playsOtherwise = (field: string): boolean =>
    !COSMETIC_FIELDS.has(field) &&
    !SUPPLY_FIELDS.includes(field) &&
    JSON.stringify(old[field]) !== JSON.stringify(record[field]);
  const { about: _about, ...rest } = record;
  return 'about' in changes || !Object.keys(changes).some(playsOtherwise) ? record : rest;
}
