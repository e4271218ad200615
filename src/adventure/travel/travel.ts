import { encloses } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { standDown } from '../../rules/actions/contact.ts';
import { beginMap, initialDraft } from '../../rules/start.ts';
import { clausesOf } from '../../rules/state/clauses.ts';
import { MapDraft } from '../../rules/state/draft.ts';
import type { Exit } from '../../rules/state/features.ts';
import { isUp, type Unit } from '../../rules/state/unit.ts';
import { regionAt } from '../../world/regions.ts';
import { nearestSpot } from '../../world/spots.ts';
import { BLANK_MEMORY, isSameName } from '../adventure.ts';
import type { AdventureDraft } from '../draft.ts';
import { turnKeys } from '../party/loot.ts';
import { updatePresence } from '../story/presence.ts';

/** Metres kept between people who arrive together. */
const ELBOW_ROOM = 0.4;

/** Stands the party round a point, in its order, on ground that is connected to it. */
export function placeParty({ map }: AdventureDraft, party: readonly Unit[], at: Point): void {
  const { world } = map;
  const others = map.state.units.filter((unit) => !party.some(({ name }) => isSameName(name, unit.name)));
  const bodies = others.filter(isUp).map((unit) => unit.at);
  const region = regionAt(world, nearestSpot({ world, bodies: [] }, at) ?? at);
  const roomy = [...bodies];
  const placed = party.map((unit): Unit => {
    const spot =
      nearestSpot({ world, bodies: roomy }, at, region) ?? nearestSpot({ world, bodies }, at) ?? at;
    bodies.push(spot);
    for (const x of [-ELBOW_ROOM, ELBOW_ROOM])
      for (const y of [-ELBOW_ROOM, ELBOW_ROOM]) roomy.push({ x: spot.x + x, y: spot.y + y });
    return {
      ...unit,
      at: spot,
      tracks: [],
      walk: undefined,
      dragging: undefined,
      leaptFrom: undefined,
      holding: false,
      ap: unit.maxAp,
    };
  });
  map.set({ units: [...placed, ...others] });
}

/** Where the party comes in: the named Start, else the first, else where the map's own party stands. */
export function entranceOf({ features, map }: AdventureDraft, start?: string): Point {
  const { units, bounds } = map.stage.level;
  const named = features.starts.find(({ name }) => start !== undefined && isSameName(name, start));
  return (
    (named ?? features.starts[0] ?? units.find(({ side }) => side === 'party'))?.at ?? {
      x: bounds.left,
      y: bounds.top,
    }
  );
}

/** Opens a map on which the party has just been put. An exit that it stands in must be left before it works. */
export function arrive(draft: AdventureDraft): void {
  const { map, features } = draft;
  updatePresence(draft);
  turnKeys(draft);
  const nearby = ({ outline }: Exit): boolean => draft.party.some(({ at }) => encloses(outline, at));
  draft.remember({ inside: features.exits.filter(nearby).map(({ id }) => id) });
  beginMap(map);
  draft.cue(features.arrive);
}

export function travel(draft: AdventureDraft, { map, start }: Pick<Exit, 'map' | 'start'>): void {
  const { scenario, party } = draft;
  standDown(draft.map);
  const { place, state, memory, left } = draft.adventure;
  const stayed = {
    ...state,
    units: state.units.filter(({ side }) => side !== 'party'),
    steering: undefined,
    bag: {},
  };
  const nobody = { party: [], enemy: [] };
  const all = [...left, { place, memory, state: { ...stayed, sightings: nobody, heard: nobody } }];
  const known = all.find((other) => other.place === map);

  const stage = scenario.stage(map);
  const { dice, tick, leader, bag, rules } = state;
  const clauses = clausesOf(state, 'party').map((name) => ({ name, side: 'party' as const }));
  draft.map = new MapDraft(stage, {
    ...(known?.state ?? initialDraft(stage, 0, []).state),
    dice,
    tick,
    leader,
    bag,
    rules,
    clauses,
  });
  draft.set({
    place: map,
    memory: known?.memory ?? BLANK_MEMORY,
    left: all.filter((other) => other !== known),
    hint: scenario.features(map).hint,
  });
  // The story may have moved walls and people while the party was away.
  updatePresence(draft);
  placeParty(draft, party, entranceOf(draft, start));
  arrive(draft);
}
