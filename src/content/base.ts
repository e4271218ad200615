import pack from '../../assets/content/pack.json' with { type: 'json' };
import type { Content } from './content.ts';
import { mergePack } from './merge.ts';

const { records, errors } = mergePack({}, pack);
if (errors.length > 0)
  throw new Error(errors.map(({ path, cause }) => `${path.join('.')}: ${cause}`).join('\n'));

/** The game's own pack. `npm run art` gathers it from the YAML in assets/content/, so a page needs no YAML reader. */
export const BASE_CONTENT: Content = { ...records, images: {} };
