import type { Content } from '../rules/content.ts';

const person = { health: 40, ap: 10, armour: 0, pace: 1, charges: 0 } as const;

const hero = { ...person, kit: { jacketed: 8, hollow: 8, medkit: 1 } } as const;

export const KINDS: Content['kinds'] = {
  rifleman: { ...hero, weapon: 'rifle', sidearm: 'pistol' },
  archer: { ...hero, health: 38, pace: 0.9, weapon: 'bow', sidearm: 'sword' },
  blade: { ...hero, health: 48, armour: 3, pace: 0.8, weapon: 'sword', sidearm: 'pistol' },
  wizard: { ...hero, health: 34, weapon: 'staff', charges: 3 },
  gunhand: { ...person, health: 30, weapon: 'pistol' },
  rusher: { ...person, health: 36, armour: 2, pace: 0.85, weapon: 'sword' },
  marksman: { ...person, health: 30, weapon: 'rifle' },
  caster: { ...person, health: 30, weapon: 'staff', charges: 2 },
  beast: { ...person, health: 24, pace: 0.6, weapon: 'fangs' },
  villager: { ...person, health: 24, weapon: 'pistol' },
};
