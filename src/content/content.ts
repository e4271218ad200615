import type { Content } from '../rules/content.ts';
import { KINDS } from './kinds.ts';
import { AMMO, WEAPONS } from './weapons.ts';

export const CONTENT: Content = { weapons: WEAPONS, ammo: AMMO, kinds: KINDS };
