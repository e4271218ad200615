import { distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { appearanceOf } from '../rules/perception/seen-unit.ts';
import type { Unit } from '../rules/state/unit.ts';
import { BLANK_MEMORY, isSameName, type Adventure, type Saying } from './adventure.ts';
import { talliesOf } from './tally.ts';

/** An adventure as one side knows it: without the story's insides, other maps, or anyone out of sight. */
export interface KnownAdventure extends Adventure {
  readonly state: Knowledge;
  /** Those whom the conversation shows, even if they are out of sight or have since left. */
  readonly cast: readonly Unit[];
  /** Those of the cast who are no longer on the map. */
  readonly departed: readonly string[];
  /** The maps that the party has been on, with the objects that were absent there. */
  readonly visited: readonly { readonly place: string; readonly absent: readonly string[] }[];
}

/** Metres round the camera's place within which a scene shows everyone. */
const SHOT_RADIUS = 5;

/** Whether someone speaks a line, or is the subject of a step. */
export function hasSubject(saying: Saying, { name }: Unit): boolean {
  const subject = saying.type === 'line' ? saying.speaker : 'unit' in saying ? saying.unit : undefined;
  return subject !== undefined && isSameName(subject, name);
}

export function isShownBy(saying: Saying, unit: Unit): boolean {
  return (
    hasSubject(saying, unit) || (saying.type === 'camera' && distance(saying.at, unit.at) <= SHOT_RADIUS)
  );
}

/** `known` is what the side knows of `adventure.state`. */
export function knownAdventure(adventure: Adventure, known: Knowledge): KnownAdventure {
  const { place, difficulty, ending, state, memory, xp, journal, talk, hint, shops, shop } = adventure;
  const common = {
    place,
    tallies: talliesOf(adventure.tallies, known, known.side),
    difficulty,
    ending,
    state: known,
    left: [],
    dead: [],
    knots: [],
    passed: false,
  };
  const scenery = { ...BLANK_MEMORY, absent: memory.absent };
  if (known.side !== 'party')
    return { ...common, memory: scenery, xp: 0, journal: [], shops: [], cast: [], departed: [], visited: [] };

  const sayings = talk?.sayings ?? [];
  const gone = memory.absentUnits.filter((unit) => sayings.some((saying) => hasSubject(saying, unit)));
  const here = talk ? state.units.filter((unit) => sayings.some((saying) => isShownBy(saying, unit))) : [];
  const cast = [...here, ...gone].map((unit) => ({
    ...appearanceOf(unit),
    walk: undefined,
    task: undefined,
  }));
  const visited = [...adventure.left, adventure].map((visit) => ({
    place: visit.place,
    absent: visit.memory.absent,
  }));
  const { hiddenButtons, prices, picture, epilogue } = adventure;
  const own = {
    xp,
    journal,
    talk,
    hint,
    hiddenButtons,
    shops,
    shop,
    prices,
    picture,
    epilogue,
    cast,
    departed: gone.map(({ name }) => name),
    visited,
  };
  return { ...common, ...own, memory: { ...scenery, spent: memory.spent } };
}
