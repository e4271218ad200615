import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Unit } from '../rules/state/unit.ts';
import { type Adventure, BLANK_MEMORY, isSameName } from './adventure.ts';

/** An adventure as one side knows it: without the story's insides, other maps, or anyone out of sight. */
export interface KnownAdventure extends Adventure {
  readonly state: Knowledge;
  /** Those who speak in the conversation, wherever they are. */
  readonly speakers: readonly Pick<Unit, 'name' | 'kind' | 'side'>[];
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
    return { ...common, memory: scenery, xp: 0, journal: [], shops: [], speakers: [] };

  const names = (talk?.sayings ?? []).flatMap((saying) => (saying.type === 'line' && saying.speaker) || []);
  const speakers = (talk ? [...state.units, ...memory.absentUnits] : [])
    .filter(({ name }) => names.some((speaker) => isSameName(speaker, name)))
    .map(({ name, kind, side }) => ({ name, kind, side }));
  const own = { xp, journal, talk, hint, shops, shop, speakers };
  return { ...common, ...own, memory: { ...scenery, spent: memory.spent } };
}
