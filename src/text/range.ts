// The firing range.
import { distance } from '../geometry/point.ts';
import type { Duel } from '../range/duel.ts';
import type { Ended } from '../shot/endings.ts';
import type { OutcomeTable } from '../shot/outcome.ts';
import { capital, percent } from './numbers.ts';
import { type Slice, sliceOf, slicesOf } from './shot.ts';

export const RANGE_TEXT = {
  title: 'Range',
  maps: 'Maps',
  map: 'Map',
  previousMap: 'Previous map',
  nextMap: 'Next map',
  loading: 'Loading',
  showRays: 'Show sight rays',
  rays: 'Sight',
  yard: 'Try the abilities',
  reset: 'Reset',
  add: 'Add',
  otherMaps: 'Other maps',
  badMap: (reason: string): string => `This map cannot be shown. ${reason}`,
  muzzleView: 'From the muzzle',
  sideView: 'From the side',
  slider: (label: string): string => `${label} slider`,
  badValue: (label: string, typed: string, reason: string): string =>
    `${label} is "${typed}", but ${reason}.`,
} as const;

export const RANGE_TAB_TEXT = { odds: 'Odds', people: 'People', things: 'Things', views: 'Views' } as const;

export const PEOPLE_TEXT = {
  title: 'People',
  weapon: 'Weapon',
  ammo: 'Ammo',
  skill: 'Skill',
  aim: 'Aim, AP',
  part: 'Part',
  stance: 'Stance',
  shooter: 'Shooter',
  target: 'Target',
  shooterStance: "Shooter's stance",
  targetStance: "Target's stance",
  bystanderStance: "Bystander's stance",
} as const;

export const SELECTED_TEXT = {
  title: 'Selected',
  list: 'Selected thing',
  nothing: 'nothing',
  kind: 'Class',
  material: 'Material',
  noMaterial: 'none',
  soaksAll: 'all',
  fixed: 'Painted into the map, so it stays put.',
  turnLeft: 'Turn left',
  turnRight: 'Turn right',
  remove: 'Remove',
} as const;

export const RANGE_KEYS_TEXT = {
  about: 'Drag anyone or anything. Pick an obstacle to change its tags.',
  next: 'Select the next thing',
  move: 'Move it; Shift: finely',
  turn: 'Turn it',
  remove: 'Remove it',
  centre: 'Show the two',
} as const;

export const DUEL_TEXT = {
  title: 'Odds',
  heading: ({ shooter, target }: Duel): string =>
    `${capital(shooter.weapon.item)} at ${distance(shooter.at, target.at).toFixed(1)} m`,
  target: ({ target: { maxHealth, armour }, table }: Duel): string =>
    `${maxHealth} health${armour > 0 ? `, ${armour} armour` : ''}, line: ${table.line}`,
  atRisk: ({ crossfire }: OutcomeTable): string =>
    `At risk: ${crossfire.map(({ name, chance }) => `${name} ${percent(chance)}`).join(', ')}`,
} as const;

export const VOLLEY_TEXT = {
  title: 'Volley',
  table: 'Counted and predicted',
  counted: 'Counted',
  predicted: 'Predicted',
  fire: (shots: number): string => `Fire ${shots.toLocaleString('en')} shots`,
  fired: (shots: number): string => `${shots.toLocaleString('en')} fired`,
} as const;

export interface VolleyRow extends Pick<Slice, 'label' | 'look'> {
  readonly counted: number;
  readonly predicted: number;
}

/** The rows of the odds card, with critical hits among the hits: a miss is a miss, whatever it ends in. */
export function volleyRows(table: OutcomeTable, impacts: readonly Ended[]): VolleyRow[] {
  const outcomes = table.outcomes.map((outcome) => ({ ...outcome, critical: false }));
  const labels = impacts.map((impact) => sliceOf(impact).label);
  return slicesOf({ ...table, outcomes }).map(({ label, look, chance }) => ({
    label,
    look,
    counted: labels.filter((other) => other === label).length,
    predicted: chance * impacts.length,
  }));
}

/** How many shots the table predicts. A possible outcome is never rounded to 0. */
export function expectedWords(shots: number): string {
  return shots < 0.05 ? '<0.1' : shots.toFixed(shots < 9.95 ? 1 : 0);
}
