// From what a save holds to a game. Shapes must already be numbered as on today's maps: see refit.ts.
import type { Adventure, Visit } from '../adventure/adventure.ts';
import type { Realm } from '../adventure/realm.ts';
import type { State, TerrainMemory } from '../rules/state.ts';
import type { Unit } from '../rules/unit.ts';
import type { WeaponName } from '../rules/names.ts';
import { decodeUnit } from './decode-unit.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap, SavedTerrain } from './format/map.ts';
import type { SavedUnit } from './format/unit.ts';

function decodeTerrain({ openDoors, broken, wear, raisedCover }: SavedTerrain): TerrainMemory {
  const wards = raisedCover.map(({ id, at, facing, side, turns }) => ({
    id,
    at,
    facing,
    team: side,
    rounds: turns,
  }));
  return { openDoors, broken, wards, wear: Object.fromEntries(wear) };
}

function decodeMap(realm: Realm, game: SavedGame, saved: SavedMap): Visit {
  const { name: place, phase, round, turn, first, steering, lockedDoors, remembered } = saved;
  const level = realm.levels.get(place);
  const unit = (one: SavedUnit): Unit[] => {
    const decoded = decodeUnit(realm, game, level, one);
    return decoded ? [decoded.unit] : [];
  };
  const seen = (all: SavedMap['sightings']['party']): State['sightings']['party'] =>
    all.flatMap((one) =>
      unit(one.unit).map((it) => ({ unit: it, visible: one.visible ?? false, tick: one.tick })),
    );
  const sightings = ({ party, enemy }: SavedMap['sightings']): State['sightings'] => ({
    party: seen(party),
    enemy: seen(enemy),
  });
  const units = saved.units.flatMap(unit);
  const isHere = (name?: string): boolean => name === undefined || units.some((one) => one.name === name);
  const { wear, ...shapes } = decodeTerrain(saved.terrain);
  const state: State = {
    dice: game.dice,
    tick: game.tick,
    leader: game.leader,
    phase,
    pitched: saved.pitched ?? false,
    endless: realm.isAdventure,
    round,
    turn,
    first,
    quiet: saved.quietTurns,
    units,
    sightings: sightings(saved.sightings),
    steering,
    terrain: { ...shapes, lockedDoors, absent: saved.absentShapes },
    wear,
    remembered: { party: decodeTerrain(remembered.party), enemy: decodeTerrain(remembered.enemy) },
    inFlight: saved.projectiles
      .filter((shot) => [shot.unit, shot.target, shot.victim].every(isHere))
      .map(({ lands, critical = false, deflected = false, ...impact }) => ({
        lands,
        impact: { ...impact, weapon: impact.weapon as WeaponName, critical, deflected },
      })),
    undo: saved.undo.flatMap((step) =>
      unit(step.unit).map((it) => ({ unit: it, sightings: sightings(step.sightings) })),
    ),
  };
  const memory = {
    spent: saved.spent,
    inside: saved.inside,
    absent: saved.absentObjects,
    offstage: saved.absentUnits.flatMap(unit),
    spoils: Object.fromEntries(saved.loot),
    clearing: saved.clearing ?? false,
  };
  return { place, state, memory };
}

export function decodeGame(realm: Realm, game: SavedGame): Adventure {
  const { difficulty, xp, journal, dead, knots, talk, hint, shop, ending } = game;
  return {
    ...decodeMap(realm, game, game.here),
    left: game.left.map((map) => decodeMap(realm, game, map)),
    difficulty,
    bag: Object.fromEntries(game.bag),
    xp,
    sheets: game.here.units.flatMap((unit) => decodeUnit(realm, game, undefined, unit)?.sheet ?? []),
    journal,
    dead,
    story: game.story?.state,
    knots,
    talk,
    passed: game.passed ?? false,
    hint,
    shops: game.shops.map(({ knot, stock }) => ({ knot, stock: Object.fromEntries(stock) })),
    shop,
    ending,
  };
}
