// Pairings in which the squads differ in one thing, on their first unit: a record against each of its peers in turn.
import { BASE_CONTENT as content } from '../../../src/content/base.ts';
import { ammoFor, kindsFor } from '../../../src/content/content.ts';
import { heldWeapon } from '../../../src/rules/state/spawn.ts';
import { duelLevel } from '../../duels.ts';
import { perksFor, withPerks } from '../../outfit.ts';

const HEROES = kindsFor(content, 'party');
const FIGHTERS = [...HEROES, ...kindsFor(content, 'enemy')];

/** Who goes first alternates by map, so each choice is kept for two. */
const inTurn = (list, map) => list[Math.floor(map / 2) % list.length];
const without = (list, name) => list.filter((other) => other !== name);
const ledBy = (kindAt) => (map) => duelLevel(map, [kindAt(map)]);

/** A hero if one fits, and otherwise an enemy. */
const carrier = (fits) => FIGHTERS.find((kind) => fits(content.kinds[kind].weapon));

function heroes() {
  return HEROES.map((name) => ({
    name,
    peers: without(HEROES, name),
    async levelOf(map, side) {
      const level = await duelLevel(map, [name]);
      const rival = level.units.find((unit) => unit.side !== side);
      const kind = inTurn(without(HEROES, name), map);
      return { ...level, units: level.units.map((unit) => (unit === rival ? { ...unit, kind } : unit)) };
    },
  }));
}

/** Items that are the same weapon are peers. */
function weapons() {
  const items = Object.keys(content.items).filter((name) => content.items[name].kind === 'weapon');
  return items.map((name) => {
    const { weapon } = content.items[name];
    const peers = without(items, name).filter((other) => content.items[other].weapon === weapon);
    return {
      name,
      peers,
      levelOf: ledBy(() => carrier((own) => own === weapon) ?? HEROES[0]),
      outfit: (_, isOne, map) => ({ weapon: heldWeapon(content, isOne ? name : inTurn(peers, map)) }),
    };
  });
}

/** Rounds that fit the same weapons are peers. The unit carries no others, or it would change to them. */
function rounds() {
  return Object.entries(content.ammo).map(([name, record]) => {
    const fitting = ammoFor(content, record);
    const peers = without(fitting, name);
    const fires = (weapon) => content.weapons[weapon]?.projectile === record.projectile;
    return {
      name,
      peers,
      levelOf: ledBy(() => carrier(fires)),
      outfit({ weapon, sidearm, bag }, isOne, map) {
        const ammo = isOne ? name : inTurn(peers, map);
        const loaded = (held) => held && heldWeapon(content, held.item, ammo);
        const rest = Object.entries(bag).filter(([item]) => !fitting.includes(item));
        const only = { ...Object.fromEntries(rest), [ammo]: content.ammo[fitting[0]].carried };
        return { weapon: loaded(weapon), sidearm: loaded(sidearm), bag: only };
      },
    };
  });
}

/** Perks that one hero could choose between are peers. The unit has no other perk. */
function perks() {
  return Object.keys(content.perks).map((name) => {
    const takers = HEROES.filter((kind) => perksFor(content, kind).includes(name));
    const choicesOf = (kind) => without(perksFor(content, kind), name);
    // The hero changes each time, and the peer moves on by one more whenever all the heroes have had a go.
    const peerAt = (kind, map) =>
      inTurn(choicesOf(kind), Math.floor(map / 2 / takers.length) * 2 + 2 * takers.indexOf(kind));
    const kinds = takers.filter((kind) => choicesOf(kind).length > 0);
    return {
      name,
      peers: [...new Set(kinds.flatMap(choicesOf))],
      levelOf: ledBy((map) => inTurn(kinds, map)),
      outfit: (unit, isOne, map) => withPerks(unit, [isOne ? name : peerAt(unit.kind, map)]),
    };
  });
}

export const PEER_PAIRINGS = Object.entries({
  hero: heroes,
  weapon: weapons,
  round: rounds,
  perk: perks,
}).flatMap(([group, pairings]) =>
  pairings()
    .filter(({ peers }) => peers.length > 0)
    .map((pairing) => ({ ...pairing, name: `${group}:${pairing.name}` })),
);
