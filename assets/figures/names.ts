/** The figures that are drawn. The units' tileset has a tile of each, for the kind of the same name, and then of each boss. Maps store those ids, so a new figure goes after the bosses. */
export const FIGURE_NAMES = [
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
  'shieldman',
  'bomber',
  'captain',
  'medic',
  'brute',
  'firebrand',
  'coachman',
  'poacher',
] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];
