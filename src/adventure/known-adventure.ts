import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Unit } from '../rules/state/unit.ts';
import { type Adventure, type Saying, BLANK_MEMORY, isSameName } from './adventure.ts';

/** An adventure as one side knows it: without the story's insides, other maps, or anyone out of sight. */
export interface KnownAdventure extends Adventure {
  readonly state: Knowledge;
  /** Those whom the conversation shows, even if they are out of sight or have since left. */
  readonly cast: readonly Unit[];
  /** The maps that the party has been on. */
  readonly visited: readonly string[];
}

/** Who speaks a line, or is the subject of a step. */
export function subjectOf(saying: Saying): string | undefined {
  if (saying.type === 'line') return saying.speaker;
  return 'unit' in saying ? saying.unit : undefined;
}

/** `known` is what the side knows of `adventure.state`. */
export function knownAdventure(adventure: Adventure, known: Knowledge): KnownAdventure {
  const { place, difficulty, ending, state, memory, xp, journal, talk, hint, shops, shop } = adventure;
  const luck = { [known.side]: adventure.luck[known.side] };
  const common = {
    place,
    luck,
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
    return { ...common, memory: scenery, xp: 0, journal: [], shops: [], cast: [], visited: [] };

  const names = (talk?.sayings ?? []).flatMap((saying) => subjectOf(saying) ?? []);
  const cast = (talk ? [...state.units, ...memory.absentUnits] : [])
    .filter(({ name }) => names.some((speaker) => isSameName(speaker, name)))
    .map((unit) => ({ ...unit, bag: undefined, walk: undefined, duty: undefined, task: undefined }));
  const { prices, picture, epilogue } = adventure;
  const visited = [...adventure.left.map((visit) => visit.place), place];
  const own = { xp, journal, talk, hint, shops, shop, prices, picture, epilogue, cast, visited };
  return { ...common, ...own, memory: { ...scenery, spent: memory.spent } };
}
