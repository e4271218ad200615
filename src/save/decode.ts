// From what a save holds to a game. Shapes and units must already be named as on today's maps: see refit.ts.
import type { Adventure, VisitedMap } from '../adventure/adventure.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { placedUnit } from '../adventure/story/presence.ts';
import { effectOf } from '../content/ability-traits.ts';
import { recordOf, type Content } from '../content/content.ts';
import { fixtureIds } from '../rules/state/level.ts';
import { RULESETS } from '../rules/state/ruleset.ts';
import type { State, TerrainMemory } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { decodeUnit } from './decode-unit.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap, SavedTerrain } from './format/map.ts';
import type { SavedUnit } from './format/unit.ts';
import { missingFrom } from './missing.ts';

// Whatever names a record that the content no longer has is left out.
function decodeTerrain({ abilities }: Content, saved: SavedTerrain): TerrainMemory {
  const raisedCover = saved.raisedCover.filter(({ ability }) =>
    effectOf(recordOf(abilities, ability), 'cover'),
  );
  return { ...saved, raisedCover, wear: Object.fromEntries(saved.wear) };
}

function decodeMap(scenario: Scenario, game: SavedGame, saved: SavedMap): VisitedMap {
  const { name: place, phase, round, turn, first, steering, lockedDoors, remembered } = saved;
  const { content } = scenario;
  const level = scenario.levels.get(place);
  const unit = (one: SavedUnit): Unit[] => {
    const decoded = decodeUnit(scenario, game, level, one);
    return decoded ? [decoded] : [];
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
  const { wear, ...shapes } = decodeTerrain(content, saved.terrain);
  const state: State = {
    dice: game.dice,
    tick: game.tick,
    leader: game.leader,
    phase,
    // An edit may have taken away the exit by which the party has travelled.
    rules: saved.pitched ? RULESETS.pitched : game.left.length > 0 ? RULESETS.adventure : scenario.rules,
    round,
    turn,
    first,
    quiet: saved.quietTurns,
    units,
    reserves: (level?.units ?? [])
      .filter(({ name }) => saved.reserves?.includes(name))
      .map((placement) => placedUnit(scenario, level!, game.difficulty, placement)),
    clauses: (saved.clauses ?? []).filter(({ name }) => recordOf(content.clauses, name)),
    afflictedBy: saved.afflictedBy ?? [],
    objectives: (saved.objectives ?? []).filter(({ id }) => level?.objectives?.some((one) => one.id === id)),
    sightings: sightings(saved.sightings),
    heard: saved.heard ?? { party: [], enemy: [] },
    steering,
    terrain: {
      ...shapes,
      lockedDoors,
      absent: saved.absentShapes,
      rolled: (saved.rolled ?? []).filter(({ id }) => level?.shapes[id]?.rolls),
      trains: (saved.trains ?? []).filter((id) => level?.trains?.some((train) => train.id === id)),
    },
    wear,
    remembered: {
      party: decodeTerrain(content, remembered.party),
      enemy: decodeTerrain(content, remembered.enemy),
    },
    zones: saved.zones.filter(({ name }) => recordOf(content.zones, name)),
    unlit: saved.unlit ?? [],
    absentFixtures: fixtureIds(level).filter((id) => saved.absentObjects.includes(id)),
    cutAlarms: saved.cutAlarms ?? [],
    clues: saved.clues ?? [],
    alarm: saved.alarm ?? 'quiet',
    contact: saved.contact,
    bag: Object.fromEntries(saved === game.here ? game.bag : []),
    inFlight: saved.projectiles
      .filter(
        (shot) =>
          [shot.unit, shot.target, shot.victim].every(isHere) && recordOf(content.weapons, shot.weapon),
      )
      .map(({ lands, critical = false, deflected = false, ...impact }) => ({
        lands,
        impact: {
          ...impact,
          abilities: impact.abilities.filter((name) => recordOf(content.abilities, name)?.on),
          critical,
          deflected,
        },
      })),
    undo: saved.undo.flatMap((step) =>
      unit(step.unit).map((it) => ({ unit: it, sightings: sightings(step.sightings) })),
    ),
  };
  const memory = {
    spent: saved.spent,
    inside: saved.inside,
    absent: saved.absentObjects,
    absentUnits: saved.absentUnits.flatMap(unit),
    loot: Object.fromEntries(saved.loot),
    unseenDead: saved.unseenDead ?? [],
    clearing: saved.clearing ?? false,
    removed: saved.removed,
  };
  return { place, state, memory };
}

export function decodeGame(scenario: Scenario, game: SavedGame): Adventure {
  const { difficulty, xp, journal, dead, knots, talk, hint, shop, ending } = game;
  const left = game.left.filter(({ name }) => scenario.levels.has(name));
  const { hiddenButtons, prices, killed, destination, picture, epilogue } = game;
  return {
    ...decodeMap(scenario, game, game.here),
    left: left.map((map) => decodeMap(scenario, game, map)),
    difficulty,
    tallies: game.tallies ?? [],
    xp,
    journal,
    dead,
    story: scenario.script && game.story?.state,
    knots,
    talk: talk && {
      knot: talk.knot,
      sayings: talk.sayings,
      choices: talk.choices,
      changes: talk.changes,
      earlier: talk.earlier,
    },
    passed: game.passed ?? false,
    hint,
    hiddenButtons,
    shops: game.shops.map(({ knot, stock }) => ({ knot, stock: Object.fromEntries(stock) })),
    shop,
    prices,
    killed,
    destination: destination && scenario.levels.has(destination.map) ? destination : undefined,
    ending,
    picture,
    epilogue,
    missing: missingFrom(scenario, game),
  };
}
