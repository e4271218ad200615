import { encloses } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { standDown } from '../rules/contact.ts';
import { Play } from '../rules/play.ts';
import type { Exit } from '../rules/site.ts';
import { raiseCurtain, setOut } from '../rules/start.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { regionAt } from '../world/regions.ts';
import { nearestSpot } from '../world/spots.ts';
import { BLANK_MEMORY, isSameName } from './adventure.ts';
import { turnKeys } from './bag.ts';
import { recast } from './cast.ts';
import type { Chapter } from './chapter.ts';

/** Metres kept between people who arrive together. */
const ELBOW_ROOM = 0.4;

/** Stands the party round a point, in its order, on ground that is connected to it. */
export function placeParty({ play }: Chapter, party: readonly Unit[], at: Point): void {
  const { world } = play;
  const others = play.state.units.filter((unit) => !party.some(({ name }) => isSameName(name, unit.name)));
  const bodies = others.filter(isUp).map((unit) => unit.at);
  const region = regionAt(world, nearestSpot({ world, bodies: [] }, at) ?? at);
  const roomy = [...bodies];
  const placed = party.map((unit): Unit => {
    const spot =
      nearestSpot({ world, bodies: roomy }, at, region) ?? nearestSpot({ world, bodies }, at) ?? at;
    bodies.push(spot);
    for (const x of [-ELBOW_ROOM, ELBOW_ROOM])
      for (const y of [-ELBOW_ROOM, ELBOW_ROOM]) roomy.push({ x: spot.x + x, y: spot.y + y });
    return { ...unit, at: spot, walk: undefined, holding: false, ap: unit.maxAp };
  });
  play.set({ units: [...placed, ...others] });
}

/** Where the party comes in: the named Start, else the first, else where the map's own party stands. */
export function entranceOf({ site, play }: Chapter, start?: string): Point {
  const { units, bounds } = play.stage.level;
  const named = site.starts.find(({ name }) => start !== undefined && isSameName(name, start));
  return (
    (named ?? site.starts[0] ?? units.find(({ side }) => side === 'party'))?.at ?? {
      x: bounds.left,
      y: bounds.top,
    }
  );
}

/** Opens a map on which the party has just been put. An exit that it stands in must be left before it works. */
export function arrive(chapter: Chapter): void {
  const { play, site } = chapter;
  recast(chapter);
  turnKeys(chapter);
  const nearby = ({ outline }: Exit): boolean => chapter.party.some(({ at }) => encloses(outline, at));
  chapter.remember({ inside: site.exits.filter(nearby).map(({ id }) => id) });
  raiseCurtain(play);
  chapter.cue(site.arrive);
}

export function travel(chapter: Chapter, { map, start }: Exit): void {
  const { realm, party } = chapter;
  standDown(chapter.play);
  const { place, state, memory, left } = chapter.adventure;
  const stayed = {
    ...state,
    units: state.units.filter(({ side }) => side !== 'party'),
    steering: undefined,
    bag: {},
  };
  const all = [...left, { place, memory, state: { ...stayed, sightings: { party: [], enemy: [] } } }];
  const known = all.find((other) => other.place === map);

  const stage = realm.stage(map);
  const { dice, tick, leader, bag } = state;
  chapter.play = new Play(stage, {
    ...(known?.state ?? setOut(stage, 0, []).state),
    dice,
    tick,
    leader,
    bag,
    endless: true,
  });
  chapter.set({
    place: map,
    memory: known?.memory ?? BLANK_MEMORY,
    left: all.filter((other) => other !== known),
    hint: undefined,
  });
  // The story may have moved walls and people while the party was away.
  recast(chapter);
  placeParty(chapter, party, entranceOf(chapter, start));
  arrive(chapter);
}
