// Fits a saved game to maps and a story that have been edited since. With no edits it changes nothing.
import { type Adventure, BLANK_MEMORY, type Memory } from '../adventure/adventure.ts';
import { lookAgain } from '../adventure/aftermath.ts';
import { sharePacks, turnKeys } from '../adventure/bag.ts';
import { recast } from '../adventure/cast.ts';
import { Chapter } from '../adventure/chapter.ts';
import { enrol, sheetOf } from '../adventure/growth.ts';
import type { Realm } from '../adventure/realm.ts';
import { entranceOf, placeParty } from '../adventure/travel.ts';
import { CONTENT } from '../content/content.ts';
import { boxHolds } from '../geometry/box.ts';
import type { Level } from '../rules/level.ts';
import { facingOf, unitFrom } from '../rules/muster.ts';
import { setOut } from '../rules/start.ts';
import type { State } from '../rules/state.ts';
import { rememberAll } from '../rules/terrain-memory.ts';
import type { Unit } from '../rules/unit.ts';
import { type Snapshot, type Survey, digestOnce, keyOf } from './snapshot.ts';

interface Visit {
  readonly place: string;
  readonly state: State;
  readonly memory: Memory;
}

/** Units keep their health and their places, and take their new duties. Those no longer on the map are gone. */
function refitUnits(level: Level, units: readonly Unit[]): Unit[] {
  const placements = new Map(level.units.map((placement) => [placement.name, placement]));
  return units.flatMap((unit) => {
    const placement = placements.get(unit.name);
    if (unit.side === 'party') return [{ ...unit, walk: undefined }];
    if (!placement) return [];
    const { duty } = unitFrom(CONTENT, placement, placement.at, facingOf(placement, level.units));
    return [{ ...unit, walk: undefined, duty: duty ?? unit.duty }];
  });
}

function refitVisit(level: Level, survey: Survey, { place, state, memory }: Visit): Visit {
  const ids = new Map(level.shapes.map((shape) => [keyOf(shape), shape.id]));
  const renumbered = new Map(
    survey.shapes.flatMap(([id, key]) => (ids.has(key) ? [[id, ids.get(key)!] as const] : [])),
  );
  const carried = (list: readonly number[]): number[] => list.flatMap((id) => renumbered.get(id) ?? []);
  const [old, open, locked] = [
    [...renumbered.values()],
    carried(state.terrain.openDoors),
    carried(state.terrain.lockedDoors),
  ];
  const openDoors = level.doors.filter((door) =>
    old.includes(door.shape) ? open.includes(door.shape) : door.open,
  );
  const lockedDoors = level.doors.filter(
    (door) =>
      door.key !== undefined &&
      !openDoors.includes(door) &&
      (!old.includes(door.shape) || locked.includes(door.shape)),
  );
  const terrain = {
    openDoors: openDoors.map(({ shape }) => shape),
    lockedDoors: lockedDoors.map(({ shape }) => shape),
    broken: carried(state.terrain.broken),
    absent: [],
    wards: state.terrain.wards.map((ward, n) => ({ ...ward, id: level.shapes.length + n })),
  };
  const units = refitUnits(level, state.units);
  const stays = (name?: string): boolean => name === undefined || units.some((unit) => unit.name === name);
  const inFlight = state.inFlight
    .filter(({ impact }) => stays(impact.target) && stays(impact.victim))
    .map(({ impact, lands }) => ({ lands, impact: { ...impact, through: [], struck: undefined } }));
  const wear = Object.fromEntries(
    Object.entries(state.wear).flatMap(([id, worn]) => carried([Number(id)]).map((now) => [now, worn])),
  );
  return {
    place,
    state: {
      ...state,
      terrain,
      units,
      wear,
      remembered: rememberAll(terrain, wear),
      inFlight,
      undo: [],
    },
    memory: { ...memory, offstage: refitUnits(level, memory.offstage) },
  };
}

/** A conversation cannot go on in a story that has changed under it, so it starts again. */
function refitStory({ script }: Realm, adventure: Adventure): Adventure {
  const { talk, story, knots } = adventure;
  const again =
    talk && talk.choices.length > 0 ? { talk: { ...talk, choices: [] }, knots: [talk.knot, ...knots] } : {};
  return {
    ...adventure,
    ...again,
    story: script && (story === undefined ? script.fresh(0) : script.carriedOver(story)),
  };
}

export function refit(realm: Realm, { adventure: saved, surveys, story }: Snapshot): Adventure {
  const fit = (visit: Visit): Visit[] => {
    const level = realm.levels.get(visit.place);
    const survey = surveys.find(({ place }) => place === visit.place)!;
    if (!level) return [];
    return [survey.digest === digestOnce(level) ? visit : refitVisit(level, survey, visit)];
  };
  const told =
    story === (realm.script && digestOnce(realm.script.compiled)) ? saved : refitStory(realm, saved);
  const left = saved.left.flatMap(fit);
  const [here] = fit(told);
  if (here === saved) return { ...saved, left };

  // When the party's own map is gone, it starts again from the first.
  const home = here ?? left.find(({ place }) => place === realm.first);
  const { state, memory } = home ?? {
    state: setOut(realm.stage(realm.first), 0, []).state,
    memory: BLANK_MEMORY,
  };
  const { dice, leader, tick } = saved.state;
  const place = home?.place ?? realm.first;
  const chapter = new Chapter(realm, {
    ...told,
    place,
    memory,
    state: { ...state, dice, leader, tick, endless: realm.isAdventure },
    left: left.filter((visit) => visit !== home),
  });
  const party = saved.state.units.filter(({ side }) => side === 'party');
  const onMap = party.every(({ at }) => boxHolds(realm.levels.get(place)!.bounds, at));
  if (!here || !onMap) placeParty(chapter, party, entranceOf(chapter));
  for (const unit of realm.isAdventure ? chapter.party : [])
    if (!sheetOf(chapter.adventure, unit.name)) enrol(chapter, unit);
  if (realm.isAdventure && !saved.state.endless) chapter.set({ bag: { ...saved.bag, ...party[0]!.pack } });
  sharePacks(chapter);
  recast(chapter);
  turnKeys(chapter);
  lookAgain(chapter);
  return chapter.adventure;
}
