// What each weight means, and what is believed of it before any fight is played.
import { BASE_CONTENT } from '../../src/content/base.ts';

/** A weight that stays above 0, so that its sense cannot turn round. `spread` is that of its logarithm. */
export const positive = (usual, spread = 0.5) => ({ spread, valueAt: (x) => usual * Math.exp(x) });
/** Log odds, of either sign. */
export const signed = (usual, spread = 0.7) => ({ spread, valueAt: (x) => usual + x });

const corrections = (records) =>
  Object.fromEntries(Object.keys(records).map((name) => [name, positive(1, 0.1)]));

const goal = () => ({
  // Log odds that it adds to the fight.
  fight: signed(0),
  // Log odds of meeting it anyway: with nothing in the way, less for danger and for the walk, and more if unseen.
  base: signed(4, 1.2),
  danger: positive(3),
  walk: positive(0.5, 0.7),
  unseen: signed(0),
  // Log odds lost to an enemy in its area.
  contested: positive(0.6, 0.7),
});

// Log odds that a rule of the place adds to the fight, and to meeting a goal.
const place = () => ({ fight: signed(0, 0.4), goal: signed(0, 0.5) });

export const PRIORS = {
  fighter: {
    // Points of health that being on one's feet is worth, and that a point of support is.
    standing: positive(4),
    support: positive(0.5),
    // The share of health that a point adds.
    armour: positive(0.06),
    shield: positive(0.025),
    // What a point of melee or ability damage is worth beside a shot's, and the damage of someone with no attack.
    melee: positive(0.6, 0.3),
    abilities: positive(0.6),
    harmless: positive(2),
    // The power that is left with another kind's sort of weapon.
    borrowed: positive(0.9, 0.2),
    // How far power follows each of these.
    skill: positive(0.15),
    perks: positive(0.04, 0.7),
    speed: positive(0.3),
    statuses: positive(0.5),
    stress: positive(0.4),
    // The power that is lost by having a nerve to break.
    breaks: positive(0.3),
  },
  // Power, beside a veteran's.
  levels: { rookie: positive(0.65, 0.3), elite: positive(1.08, 0.07) },
  // The share of their power that people bring, and what each turn away takes from it.
  presence: {
    unaware: positive(0.8, 0.3),
    missing: positive(0.9, 0.3),
    reserve: positive(0.7),
    reserveAway: positive(0.2),
    meleeAway: positive(0.1),
  },
  // The power of unlisted opponents: at first, more for each of one's own, and less for each met and each round.
  guess: {
    enemies: positive(1),
    enemiesEach: positive(0.8),
    enemyMet: positive(0.8, 0.7),
    party: positive(1),
    partyEach: positive(0.3),
    partyMet: positive(5, 0.7),
    eachRound: positive(0.2, 0.7),
    // In a pitched fight, for those who have slipped out of sight.
    slipped: positive(0.4),
  },
  fight: {
    // Log odds for a lead in the root of power, and for having all the power.
    lead: positive(3),
    balance: positive(3),
    // The power that having the turn adds, and the share of the fire on a side that tells: in any case, and next turn.
    turn: positive(0.1),
    fireLater: positive(0.2),
    fireNow: positive(0.4),
    // The party's power beside the same people's as the enemy. Only its fallen can be revived.
    party: positive(1, 0.15),
    // Log odds for being unseen, and for guards who must notice the party.
    unseen: signed(0),
    sneaking: signed(0),
    // Log odds for what the enemy misjudges, as it cannot see the party's bags.
    enemyView: signed(0, 0.3),
  },
  threat: {
    // What these add to the danger, beside an alert enemy who is in the way.
    missing: positive(0.8),
    reserve: positive(0.8),
    unaware: positive(0.7),
    aside: positive(0.3),
    fire: positive(0.7),
    // What the party's power adds to its health, in lasting out the danger.
    power: positive(0.7),
    // Turns: of a walk whose start is not known, and added to any walk.
    unknownWalk: positive(2),
    lastStep: positive(0.5),
    // Log odds: gained unseen by stealth and by darkness, and gained in a pitched fight.
    stealth: positive(0.3),
    darkness: signed(0.3),
    pitched: signed(0),
  },
  // Of whoever an objective names.
  named: {
    unknownHealth: positive(40, 0.3),
    // Turns in which a usual fighter fells a usual target, and the power that fire on the target adds.
    toFell: positive(2),
    fireOnTarget: positive(1),
    // The odds against a client's life, for the danger to the party and for the fire on them.
    dangerToClient: positive(0.25, 0.8),
    fireOnClient: positive(0.7),
  },
  dark: place(),
  tracks: place(),
  train: place(),
  reach: goal(),
  hold: goal(),
  survive: goal(),
  protect: goal(),
  defeat: goal(),
  fetch: goal(),
  kinds: corrections(BASE_CONTENT.kinds),
  weapons: corrections(BASE_CONTENT.weapons),
};
