// From a saved unit to one in play: what happened to it comes from the save, and its figures from today's content.
import type { Sheet } from '../adventure/adventure.ts';
import { skillAt } from '../adventure/cast.ts';
import { outfitted } from '../adventure/growth.ts';
import { CONTENT } from '../content/content.ts';
import { PERKS, type PerkName } from '../content/growth.ts';
import { ITEMS } from '../content/items.ts';
import type { Realm } from '../adventure/realm.ts';
import type { Level, Placement } from '../rules/level.ts';
import { unitFrom } from '../rules/muster.ts';
import { AMMO_NAMES, KIND_NAMES, WEAPON_NAMES } from '../rules/names.ts';
import type { Arm, Unit } from '../rules/unit.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedUnit } from './format/unit.ts';

function decodeWeapon({ item, ammo: round, loaded }: SavedUnit['weapon']): Arm | undefined {
  const ammo = AMMO_NAMES.find((name) => name === round) ?? 'ball';
  const plain = WEAPON_NAMES.find((name) => name === item);
  const found = ITEMS.get(item);
  if (plain) return { weapon: plain, ammo, loaded };
  return found?.kind === 'weapon'
    ? { weapon: found.weapon, item, edge: found.edge, ammo, loaded }
    : undefined;
}

function placementOf(
  realm: Realm,
  game: SavedGame,
  level: Level | undefined,
  saved: SavedUnit,
): Placement | undefined {
  const { name, side, at, character } = saved;
  const placed = level?.units.find((placement) => placement.name === name);
  if (!character) return placed && { ...placed, skill: skillAt(realm, game.difficulty, placed) };
  const { skill, health, armour, ap, charges } = character;
  const kind = KIND_NAMES.find((known) => known === character.kind) ?? 'villager';
  return {
    ammo: 'ball',
    stance: 'standing',
    wait: 0,
    ...placed,
    name,
    side,
    at,
    kind,
    skill,
    health,
    armour,
    ap,
    charges,
    ai: undefined,
  };
}

/** Undefined for someone whom the map no longer has. */
export function decodeUnit(
  realm: Realm,
  game: SavedGame,
  level: Level | undefined,
  saved: SavedUnit,
): { readonly unit: Unit; readonly sheet?: Sheet } | undefined {
  const placement = placementOf(realm, game, level, saved);
  if (!placement) return undefined;
  const { name, side, at, facing, character, change, suspicion, walk, duty } = saved;
  const fresh = unitFrom(CONTENT, { ...placement, side }, placement.at, facing);
  const { maxHealth, armour, maxAp, pace, maxCharges, skill } = fresh;
  const sheet: Sheet | undefined =
    character && side === 'party' && realm.isAdventure
      ? {
          name,
          base: { maxHealth, armour, maxAp, pace, maxCharges, skill },
          points: character.points,
          perks: character.perks.filter((perk): perk is PerkName => Object.hasOwn(PERKS, perk)),
          wears: character.wears,
        }
      : undefined;
  const full = sheet
    ? outfitted(fresh, sheet, game.xp)
    : character && side !== 'party'
      ? { ...fresh, edges: [] }
      : fresh;
  const unit: Unit = {
    ...full,
    at,
    stance: saved.crouched ? 'crouched' : 'standing',
    health: Math.min(saved.health ?? Infinity, full.maxHealth),
    ap: Math.min(saved.ap, full.maxAp),
    change,
    charges: Math.max(0, full.maxCharges - saved.chargesUsed),
    arm: decodeWeapon(saved.weapon) ?? full.arm,
    sidearm: saved.sidearm && decodeWeapon(saved.sidearm),
    pack: Object.fromEntries(saved.bag ?? game.bag),
    hobbled: saved.statuses.length > 0,
    watching: saved.watching ?? false,
    alert: saved.alert ?? false,
    wary: saved.wary ?? false,
    suspicion,
    holding: saved.holding ?? false,
    walk,
    duty: full.duty && { ...full.duty, ...duty },
  };
  return { unit, sheet };
}
