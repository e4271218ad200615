// How each kind of fighter weighs a position, and how hard each level thinks.
import type { KindName, WeaponName } from '../rules/names.ts';
import type { Stage } from '../rules/stage.ts';
import type { Unit } from '../rules/unit.ts';

export interface Role {
  /** Metres from its quarry within which it is content. */
  readonly range: number;
  /** Points for each metre gained towards that range. */
  readonly advance: number;
  /** Multiplies the harm that it expects to take. */
  readonly caution: number;
  /** Multiplies the worth of a shot kept for overwatch. */
  readonly watch: number;
  /** Multiplies the worth of the shot that a position promises for next turn. */
  readonly flank: number;
  /** Low numbers act first: blasts before friends close in, and shots before they are in the way. */
  readonly order: number;
}

export const ROLES = {
  caster: { range: 10, advance: 0.7, caution: 0.6, watch: 0.5, flank: 0.35, order: 0 },
  marksman: { range: 18, advance: 0.4, caution: 0.7, watch: 0.6, flank: 0.35, order: 1 },
  rifleman: { range: 14, advance: 0.5, caution: 0.6, watch: 0.55, flank: 0.35, order: 2 },
  archer: { range: 11, advance: 0.6, caution: 0.6, watch: 0.5, flank: 0.35, order: 3 },
  gunhand: { range: 7, advance: 0.7, caution: 0.55, watch: 0.5, flank: 0.35, order: 4 },
  rusher: { range: 1, advance: 0.9, caution: 0.45, watch: 0.5, flank: 0, order: 5 },
  beast: { range: 1, advance: 1.1, caution: 0.3, watch: 0.5, flank: 0, order: 6 },
} as const satisfies Record<string, Role>;

type RoleName = keyof typeof ROLES;

const BY_WEAPON: Readonly<Record<WeaponName, RoleName>> = {
  rifle: 'rifleman',
  pistol: 'gunhand',
  bow: 'archer',
  staff: 'caster',
  sword: 'rusher',
  fangs: 'beast',
};
/** Kinds that use their own weapon differently from others who carry it. */
const BY_KIND: Readonly<Partial<Record<KindName, RoleName>>> = { marksman: 'marksman' };

/** The weapon that a unit came with, even while its sidearm is in hand. */
export function mainWeapon({ content }: Stage, { kind, arm, sidearm }: Unit): WeaponName {
  return sidearm && arm.weapon === content.kinds[kind].sidearm ? sidearm.weapon : arm.weapon;
}

export function roleOf(stage: Stage, unit: Unit): Role {
  const weapon = mainWeapon(stage, unit);
  const own = weapon === stage.content.kinds[unit.kind].weapon ? BY_KIND[unit.kind] : undefined;
  return ROLES[own ?? BY_WEAPON[weapon]];
}

/** Effort is counted in positions, so every machine plays the same game. */
export interface Mind {
  /** Positions estimated for one decision, and how many of the best are then given the real odds. */
  readonly spots: number;
  readonly checks: number;
  /** The nearest opponents that are reckoned with. */
  readonly foes: number;
  /** Places that each of them is imagined moving to before it shoots. */
  readonly vantages: number;
  /** Whether it plans with the rest of its squad, and works out whom each opponent would answer. */
  readonly squad: boolean;
  readonly calledShots: boolean;
}

export const MINDS = {
  veteran: { spots: 48, checks: 6, foes: 4, vantages: 2, squad: false, calledShots: false },
  elite: { spots: 90, checks: 12, foes: 6, vantages: 7, squad: true, calledShots: true },
} as const satisfies Record<string, Mind>;
