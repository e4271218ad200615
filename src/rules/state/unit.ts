import type { Difficulty, SkillName } from '../../content/growth.ts';
import type { WeaponBonus } from '../../content/schema/fields.ts';
import type { Point } from '../../geometry/point.ts';
import type { Stance } from '../../world/measures.ts';
import type { Route } from '../../world/route.ts';
import type { AiLevel, Side } from './names.ts';

/** Counts by item name. */
export type Bag = Readonly<Record<string, number>>;

export interface HeldWeapon {
  /** The name of a weapon, or of an item that is one. */
  readonly item: string;
  /** Missing for a weapon that needs none. */
  readonly ammo?: string;
  readonly loaded: number;
}

/** What someone has gained in an adventure's party. */
export interface Growth {
  readonly level: number;
  readonly points: Readonly<Partial<Record<SkillName, number>>>;
  readonly perks: readonly string[];
}

/** How someone's figure differs from their kind's. The rules only carry it. */
export type Colours = Readonly<Record<'skin' | 'hair' | 'coat', number>> & { readonly face?: number };

/** What a map sets on a unit, in the place of its kind's. */
export interface Overrides {
  /** 0 to 100. */
  readonly skill: number;
  readonly health?: number;
  readonly armour?: number;
  readonly ap?: number;
  readonly charges?: number;
  /** Never breaks, because the story has something to say of its death. */
  readonly fearless?: boolean;
  readonly figure?: string;
}

/** How a unit differs from its kind: what its map set, what it wears, and how it has grown. */
export interface Sheet extends Overrides {
  readonly wears?: string;
  /** For someone outside an adventure's party. */
  readonly difficulty?: Difficulty;
  readonly growth?: Growth;
  readonly colours?: Colours;
}

/** A unit's figures. `statsOf` gives them, and `MapDraft.update` keeps them in step; they are never set or saved. */
export interface Stats {
  readonly maxHealth: number;
  readonly maxAp: number;
  readonly maxCharges: number;
  readonly skill: number;
  readonly armour: number;
  /** More armour, against what comes from the front. */
  readonly shield: number;
  /** The stress beyond which it may break. Missing for one who never does. */
  readonly nerve?: number;
  /** AP for a metre, standing. */
  readonly pace: number;
  /** Multiplies the time that guards take to notice this unit. */
  readonly stealth: number;
  /** More health from each ability with which it heals. */
  readonly healing: number;
  readonly weaponBonuses: readonly WeaponBonus[];
}

export interface Patrol {
  readonly points: readonly Point[];
  /** Walked round; otherwise back and forth. */
  readonly loop: boolean;
}

/** What someone does while there is no fight. */
export interface Duty {
  /** Where they stand, and which way they look, when they have no patrol. */
  readonly post: Point;
  readonly facing: Point;
  readonly patrol?: Patrol;
  /** Ticks spent at each point of the patrol. */
  readonly wait: number;
  /** How many of its points have been reached. */
  readonly leg: number;
  /** Ticks left before moving on. */
  readonly pause: number;
  /** What caught their eye, and is worth a look. */
  readonly lookAt?: Point;
}

/** From the least pressing to the most. `listen` is to turn to a sound, and `shout` the moment before crying out. */
export const TASK_TYPES = [
  'listen',
  'tracks',
  'look',
  'door',
  'lamp',
  'search',
  'body',
  'ring',
  'shout',
] as const;

/** What has taken a guard from their duty. */
export interface Task {
  readonly type: (typeof TASK_TYPES)[number];
  /** The id of the door, lamp or bell, or the name of the body or the attacker. */
  readonly about?: string;
  /** For one who runs to the bell: where the others should search. */
  readonly from?: Point;
}

export interface Unit extends Stats {
  /** Its placement's, wherever it has travelled since. */
  readonly id?: string;
  /** Unique: commands and events name units by it. */
  readonly name: string;
  readonly side: Side;
  readonly kind: string;
  readonly sheet: Sheet;
  readonly ai?: AiLevel;
  readonly at: Point;
  /** A unit vector. */
  readonly facing: Point;
  readonly stance: Stance;
  /** Its prints in snow, a metre apart, the oldest first. */
  readonly tracks: readonly Point[];
  /** 0 when fallen. */
  readonly health: number;
  readonly ap: number;
  /** The part of an AP that the last move paid for and did not use; the next move starts with it. */
  readonly leftoverAp: number;
  /** How many abilities it has used in this turn. */
  readonly uses: number;
  readonly charges: number;
  /** In hand. */
  readonly weapon: HeldWeapon;
  readonly sidearm?: HeldWeapon;
  /** Missing for one who shares the party's. */
  readonly bag?: Bag;
  /** `turns` is how many more of the unit's turns will begin under the status. */
  readonly statuses: readonly { readonly name: string; readonly turns: number }[];
  /** Those of the state's that hold for it. */
  readonly clauses: readonly string[];
  /** For a boss: the clause that holds for its side while it stands. */
  readonly clause?: string;
  /** On overwatch. */
  readonly watching: boolean;
  /** By ability: how many of its turns must begin before it can use that again. */
  readonly cooldowns: Readonly<Record<string, number>>;
  /** What it will do as its next turn begins. */
  readonly windUp?: { readonly ability: string; readonly at: Point };
  readonly stress: number;
  /** How its nerve last broke, or that it was spared. One who has given up or been knocked out has no health left. */
  readonly broken?: 'ran' | 'gave-up' | 'knocked-out';

  /** Knows that the party is here, and takes part in the fight. The party is always alert. */
  readonly alert: boolean;
  /** From 0 to 1, at which a guard raises the alarm. */
  readonly suspicion: number;
  /** Has seen the party, spoken to it or heard the alarm, and can never be surprised again. */
  readonly wary: boolean;
  /** While exploring: the rest of the route being walked. */
  readonly walk?: Route;
  /** A party member who stays put instead of following the leader. `plan` lasts only while planned orders run. */
  readonly holding: boolean | 'plan';
  readonly duty?: Duty;
  readonly task?: Task;
  /** Where it was before it leapt to ground that cannot be walked to from there. */
  readonly leaptFrom?: Point;
  /** The name of a body. */
  readonly dragging?: string;
  readonly arrives?: number;
  readonly hunts?: string;
  /** For a neutral who can be led: `waiting` until the party comes up to them. */
  readonly follows?: 'waiting' | 'party';
}

export function isUp(unit: Pick<Unit, 'health'>): boolean {
  return unit.health > 0;
}

export function isLed(unit: Unit): boolean {
  return unit.side === 'neutral' && unit.follows === 'party' && isUp(unit);
}

/** In the party, or led by it. */
export function isWithParty(unit: Unit): boolean {
  return unit.side === 'party' || isLed(unit);
}
