// What the one-trick scripts share: a player who picks a place, plays the trick there, and gets down behind cover.

/** AP that it thinks of walking before it acts, and in how many directions. */
const STEPS = [2, 4];
const WAYS = 8;
/** Points of health: for putting someone out of the fight, for each metre gained on a far enemy, and for walking at all. */
const KILL = 15;
const ADVANCE = 0.4;
const EFFORT = 0.5;
/** Multiplies the harm that it expects at a place. */
const CAUTION = 0.4;
const MOST_RISK = 0.06;
const LEAST_CHANCE = 0.05;
/** Metres. A weapon that reaches no further is for blows. */
const ARMS_LENGTH = 2;

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const best = (options) =>
  options.reduce((top, one) => (top?.worth >= one.worth ? top : one), undefined);
export const isMelee = (unit) => unit.range <= ARMS_LENGTH;

/** Each unit in turn gives the first of its commands that the rules allow. */
export function firstAllowed(commandsOf) {
  return (view) => {
    for (const me of view.mine.filter(({ ap }) => ap > 0)) {
      for (const wish of commandsOf(view, me)) {
        const command = wish && { ...wish, unit: me.name };
        if (command && !view.refusal(command)) return command;
      }
    }
    return { type: 'end-turn' };
  };
}

function riskToFriends(view, { crossfire }) {
  const own = crossfire.filter(({ name }) => view.mine.some((friend) => friend.name === name));
  return own.reduce((sum, { chance }) => sum + chance, 0);
}

/** The best way to spend `ap` on attacks from a place, as `{command, worth, damage}`. */
export function bestAttack(view, me, from, ap, { part = 'body', aims = [0, 1, 2, 3] } = {}) {
  const options = [];
  for (const foe of view.seen) {
    for (const aim of aims) {
      const odds = view.odds(me.name, foe.name, { aim, part, from });
      if (!odds.possible || odds.ap > ap) break;
      if (odds.hit < LEAST_CHANCE || riskToFriends(view, odds) > MOST_RISK) continue;
      const damage = Math.floor(ap / odds.ap) * odds.expectedDamage;
      const worth = Math.min(damage, foe.health) + KILL * Math.min(1, damage / foe.health);
      options.push({
        command: { type: 'attack', target: foe.name, aim, part },
        worth,
        damage: odds.expectedDamage,
      });
    }
  }
  return best(options);
}

/** The damage that the enemies in sight could do to it at a place, without moving. */
function dangerAt(view, me, to) {
  return view.seen.reduce((sum, foe) => {
    const { expectedDamage, ap } = view.odds(foe.name, me.name, { from: { ...foe, stance: 'standing' }, to });
    return sum + expectedDamage * Math.floor(foe.maxAp / ap);
  }, 0);
}

/** Where it is, and where so many AP would take it in each direction and towards each of `goals`. */
export function placesRound(view, me, steps, goals = []) {
  const places = steps.flatMap((ap) => {
    const ring = Array.from({ length: WAYS }, (_, n) => {
      const angle = (2 * Math.PI * n) / WAYS;
      return { x: me.x + ap * Math.cos(angle), y: me.y + ap * Math.sin(angle) };
    });
    const moves = ap > 0 && ap <= me.ap ? [...ring, ...goals].map((to) => view.toward(me.name, to, ap)) : [];
    return moves.filter(Boolean).map((move) => ({ ...move.route.at(-1), move, ap: me.ap - ap }));
  });
  return [{ x: me.x, y: me.y, ap: me.ap }, ...places];
}

function firstAid(me) {
  const cure = me.abilities.find(({ effects, aim }) => effects.includes('heal') && aim !== 'spot');
  return cure && 2 * me.health < me.maxHealth && { type: 'use', ability: cure.name, target: me.name };
}

/**
 * `trick(view, me, place, ap)` gives the `{command, worth}` that it would play there, if any.
 * `takesCover` is whether it minds being shot at, and `needsRange` whether it would rather not hold a sword.
 */
export function playing(trick, { takesCover = true, needsRange = false } = {}) {
  return firstAllowed(function* (view, me) {
    const leads = view.leads.filter((lead) => apart(me, lead) > 1);
    const [quarry] = (view.seen.length > 0 ? [...view.seen] : leads).sort(
      (a, b) => apart(me, a) - apart(me, b),
    );
    const danger = (place, stance) => (takesCover ? CAUTION * dangerAt(view, me, { ...place, stance }) : 0);
    const leastDanger = (place) => Math.min(danger(place, 'standing'), danger(place, 'crouched'));
    const playAt = (place, stance = me.stance, ap = place.ap) => trick(view, me, { ...place, stance }, ap);

    if (needsRange && isMelee(me)) yield me.ap === me.maxAp && { type: 'swap' };
    yield me.loaded === 0 && { type: 'reload' };
    const here = playAt(me);
    if (me.stance === 'crouched' && me.ap === me.maxAp)
      yield (
        !(here?.worth >= (playAt(me, 'standing', me.ap - 1)?.worth ?? 0)) && {
          type: 'stance',
          stance: 'standing',
        }
      );
    // It picks its place once a turn, having at most stood up or swapped weapons.
    if (quarry && view.seen.length > 0 && me.stance === 'standing' && me.ap >= me.maxAp - 1) {
      const worthOf = (place) =>
        (playAt(place)?.worth ?? 0) -
        (isMelee(me) ? 0 : leastDanger(place)) -
        ADVANCE * Math.max(0, apart(place, quarry) - me.range / 3) -
        (place.move ? EFFORT : 0);
      const places = placesRound(view, me, STEPS, [quarry]);
      yield best(places.map((place) => ({ ...place, worth: worthOf(place) }))).move;
    }
    yield here?.command;
    yield firstAid(me);

    const hasShot = playAt(me, 'standing', me.maxAp) !== undefined;
    const keeps = takesCover && !isMelee(me) ? 1 : 0;
    if (quarry && !hasShot && me.ap > keeps) yield view.toward(me.name, quarry, Math.min(2, me.ap - keeps));
    yield me.loaded < me.magazine / 2 && { type: 'reload' };
    if (!takesCover || isMelee(me) || me.stance === 'crouched') return;
    const shelters = placesRound(view, me, [Math.min(me.ap - 1, STEPS.at(-1))]);
    yield best(
      shelters.map((place) => ({ ...place, worth: -leastDanger(place) - (place.move ? EFFORT : 0) })),
    ).move;
    yield danger(me, 'crouched') < danger(me, 'standing') && { type: 'stance', stance: 'crouched' };
  });
}
