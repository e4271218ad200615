import { antlers } from './antlers.ts';
import { granary } from './granary.ts';
import { hat } from './hat.ts';
import { purse } from './purse.ts';
import { reading } from './reading.ts';

/** By the names that a story gives to `picture`. */
export const ENDINGS = { reading, hat, granary, purse, antlers } as const;
