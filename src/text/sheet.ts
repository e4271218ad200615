// The character sheet.
import type { EquipSlot } from '../adventure/commands.ts';
import type { SkillName } from '../content/growth.ts';
import type { Unit } from '../rules/state/unit.ts';

export const SHEET_TEXT = {
  title: 'Party',
  skills: 'Skills',
  perks: 'Perks',
  noPerks: 'One comes with each level.',
  equipment: 'Equipment',
  unequip: 'Put away',
  bag: 'Bag',
  inFight: 'Nothing can be changed during a fight.',
  emptySlot: 'Nothing',
  toSpend: (points: number): string => `${points} to spend`,
  toChoose: (perks: number): string => `${perks} to choose`,
  train: (skill: SkillName): string => `Train ${skill}`,
  equip: (item: string): string => `Use ${item}`,
  level: (level: number): string => `Level ${level}`,
  experience: (xp: number, next?: number): string =>
    next === undefined ? 'the highest' : `${xp} of ${next} experience`,
  stats: ({ health, maxHealth, armour, maxAp, pace }: Unit): string =>
    `Health ${health} of ${maxHealth}, armour ${armour}, ${maxAp} AP, ${(maxAp / pace).toFixed(1)} m a turn.`,
} as const;

export const SKILL_ABOUT: Readonly<Record<SkillName, string>> = {
  aim: 'Tightens every shot and blow',
  talk: 'Wins arguments',
  stealth: 'Guards notice you later',
  medicine: 'Healing does more',
};

export const EQUIP_SLOT_NAMES: Readonly<Record<EquipSlot, string>> = {
  weapon: 'In hand',
  sidearm: 'Second weapon',
  armour: 'Wearing',
};
