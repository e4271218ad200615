// What the Skirmish set-up chooses, and the game that comes of it.
import { BASE_CONTENT } from '../../content/base.ts';
import { kindsFor } from '../../content/content.ts';
import { generateDuel } from '../../generator/generate.ts';
import { freeName, titleOf } from '../../level/units.ts';
import { plain } from '../../level/values.ts';
import type { AiLevel } from '../../rules/state/names.ts';
import type { PlayingSide } from '../../rules/state/state.ts';
import { GENERATED_MAP, type SquadMember } from '../../save/format/setup.ts';
import type { StartOptions } from '../start-options.ts';
import { randomSeed } from './links.ts';
import { sitePieces } from './site-pieces.ts';

export const LARGEST_SQUAD = 8;
export const FIGHTING_KINDS: readonly string[] = [
  ...kindsFor(BASE_CONTENT, 'party'),
  ...kindsFor(BASE_CONTENT, 'enemy'),
];
/** Of everyone, as on a map that sets none. */
const SKILL = 50;

export interface SideChoice {
  readonly player: 'human' | AiLevel;
  readonly kinds: readonly string[];
  readonly clauses: readonly string[];
}

export interface SkirmishChoice extends Readonly<Record<PlayingSide, SideChoice>> {
  /** One of the site's. Without it, a map is generated, of any setting unless one is given. */
  readonly map?: string;
  readonly setting?: string;
  readonly night: boolean;
}

export const FIRST_CHOICE: SkirmishChoice = {
  night: false,
  party: { player: 'human', kinds: kindsFor(BASE_CONTENT, 'party'), clauses: [] },
  enemy: { player: 'veteran', kinds: kindsFor(BASE_CONTENT, 'enemy').slice(0, 6), clauses: [] },
};

/** Each is named after their kind, and `taken` gains those names. */
function squadOf({ player, kinds }: SideChoice, taken: Set<string>): SquadMember[] {
  return kinds.map((kind) => {
    const name = freeName(titleOf(kind), (wanted) => taken.has(wanted));
    taken.add(plain(name));
    return { name, kind, skill: SKILL, ai: player === 'human' ? undefined : player };
  });
}

/** It is a fight to the finish, whoever plays. */
export async function playSkirmish(
  choice: SkirmishChoice,
  play: (map: string, options: StartOptions) => Promise<void>,
): Promise<undefined> {
  const { map, setting, night } = choice;
  const [seed, taken] = [randomSeed(), new Set<string>()];
  const squads = { party: squadOf(choice.party, taken), enemy: squadOf(choice.enemy, taken) };
  const generated = map
    ? undefined
    : await generateDuel(await sitePieces(), { seed, setting, night, ...squads });
  const controllerOf = (side: PlayingSide): 'human' | 'ai' =>
    choice[side].player === 'human' ? 'human' : 'ai';
  await play(map ?? GENERATED_MAP, {
    setup: {
      mapText: generated?.text,
      ...squads,
      clauses: { party: choice.party.clauses, enemy: choice.enemy.clauses },
    },
    controllers: { party: controllerOf('party'), enemy: controllerOf('enemy') },
  });
}
