import { MELEE_REACH } from '../shot/melee.ts';
import type { Content } from '../rules/content.ts';

const plain = { magazine: 0, soakScale: 1, critical: 0.08, noise: 0 } as const;
const melee = { ...plain, projectile: 'blow', spread: 0, range: MELEE_REACH, speed: Infinity } as const;

export const WEAPONS: Content['weapons'] = {
  rifle: {
    ...plain,
    projectile: 'bullet',
    damage: 24,
    ap: 6,
    spread: 0.018,
    range: 40,
    magazine: 4,
    noise: 28,
    speed: 90,
  },
  pistol: {
    ...plain,
    projectile: 'bullet',
    damage: 10,
    ap: 3,
    spread: 0.03,
    range: 22,
    magazine: 6,
    noise: 22,
    speed: 70,
  },
  bow: {
    ...plain,
    projectile: 'arrow',
    damage: 15,
    ap: 4,
    spread: 0.026,
    range: 28,
    critical: 0.15,
    speed: 20,
  },
  staff: {
    ...plain,
    projectile: 'bolt',
    damage: 12,
    ap: 4,
    spread: 0.026,
    range: 20,
    soakScale: 0.5,
    noise: 10,
    speed: 16,
  },
  sword: { ...melee, damage: 20, ap: 4, critical: 0.15 },
  fangs: { ...melee, damage: 9, ap: 3 },
};

export const AMMO: Content['ammo'] = {
  ball: { soakScale: 1, woundScale: 1 },
  jacketed: { soakScale: 0.5, woundScale: 0.92 },
  hollow: { soakScale: 2, woundScale: 1.25 },
};
