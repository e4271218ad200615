// The words that maps, saves and the command line use for things.

export const SIDES = ['party', 'enemy', 'neutral'] as const;
export type Side = (typeof SIDES)[number];

export const WEAPON_NAMES = ['pistol', 'rifle', 'bow', 'sword', 'staff', 'fangs'] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

export const AMMO_NAMES = ['ball', 'jacketed', 'hollow'] as const;
export type AmmoName = (typeof AMMO_NAMES)[number];

export const AI_LEVELS = ['rookie', 'veteran', 'elite'] as const;
export type AiLevel = (typeof AI_LEVELS)[number];

export const KIND_NAMES = [
  'rifleman',
  'archer',
  'blade',
  'wizard',
  'gunhand',
  'rusher',
  'marksman',
  'caster',
  'beast',
  'villager',
] as const;
export type KindName = (typeof KIND_NAMES)[number];
