// The one door into a game. Commands for the rules go on through theirs.
import type { Difficulty } from '../content/growth.ts';
import { apply, isRefusal } from '../rules/apply.ts';
import { isMapCommand, parseCommand } from '../rules/command-schema.ts';
import type { Command, Refusal } from '../rules/commands.ts';
import { beginPitchedFight, setOut } from '../rules/start.ts';
import { type Team, isOver } from '../rules/state.ts';
import { type Adventure, BLANK_MEMORY, isHalted } from './adventure.ts';
import { countCasualties, lookAgain, settle } from './aftermath.ts';
import { applyDifficulty } from './cast.ts';
import { type Acted, Chapter, type Outcome } from './chapter.ts';
import { type Deed, deedSchema } from './deeds.ts';
import { equip } from './equipment.ts';
import { runErrand } from './errands.ts';
import { enrol, grow } from './growth.ts';
import type { Realm } from './realm.ts';
import { choose } from './talk.ts';
import { trade } from './trade.ts';
import { arrive } from './travel.ts';

/** With `pitched`, the map opens on a fight to the finish. */
export function beginAdventure(
  realm: Realm,
  seed: number,
  difficulty: Difficulty = 'normal',
  pitched = false,
): Acted {
  const { first: place, isAdventure, script } = realm;
  const stage = realm.stage(place);
  // In an adventure everyone else comes on as the story allows.
  const { state } = setOut(
    stage,
    seed,
    stage.level.units.filter(({ side }) => !isAdventure || side === 'party'),
  );
  const chapter = new Chapter(realm, {
    place,
    state: { ...state, endless: isAdventure, bag: (isAdventure && state.units[0]?.bag) || {} },
    memory: BLANK_MEMORY,
    left: [],
    difficulty,
    xp: 0,
    journal: [],
    dead: [],
    story: script?.fresh(seed),
    knots: [],
    passed: false,
    shops: [],
  });
  if (isAdventure) for (const unit of chapter.party) enrol(chapter, unit);
  if (pitched) beginPitchedFight(chapter.play);
  else arrive(chapter);
  settle(chapter);
  return chapter.result();
}

function command(chapter: Chapter, deed: Command, sender: Team): Outcome {
  const { play } = chapter;
  const before = play.state;
  const result = apply(play.stage, before, deed, sender);
  if (isRefusal(result)) return result;
  play.set(result.state);
  play.beats.push(...result.beats);
  if (result.beats.length === 0) return undefined;
  countCasualties(chapter, result.beats);
  return undefined;
}

function close(chapter: Chapter): Outcome {
  const { talk, shop } = chapter.adventure;
  if (talk ? talk.choices.length > 0 : shop === undefined) return { reason: 'bad-order' };
  chapter.set(talk ? { talk: undefined } : { shop: undefined });
  return undefined;
}

/**
 * The only side that may send a deed now, so a replay need not record it. The map's commands belong to the side
 * whose turn it is, and the story, the bag and growth to the party. A damaged replay may hold no deed at all.
 */
export function senderOf({ state }: Adventure, deed: Deed | undefined): Team {
  return deed && isMapCommand(deed) ? state.turn : 'party';
}

function carryOut(chapter: Chapter, deed: Deed, sender: Team): Outcome {
  const { adventure } = chapter;
  if (sender !== senderOf(adventure, deed)) return { reason: 'not-your-turn' };
  if (deed.type === 'close') return close(chapter);
  if (deed.type === 'choose') {
    const refusal = choose(chapter, deed.choice);
    if (!refusal) lookAgain(chapter);
    return refusal;
  }
  if (isOver(adventure.state) || (adventure.ending !== undefined && !adventure.talk))
    return { reason: 'game-over' };
  switch (deed.type) {
    case 'buy':
    case 'sell':
      return trade(chapter, deed);
    case 'equip':
      return equip(chapter, deed);
    case 'train':
    case 'perk':
      return grow(chapter, deed);
    case 'difficulty':
      chapter.set({ difficulty: deed.difficulty });
      applyDifficulty(chapter);
      return undefined;
    case 'talk':
    case 'loot':
      return isHalted(adventure) ? { reason: 'talking' } : runErrand(chapter, deed);
    default:
      return isHalted(adventure) ? { reason: 'talking' } : command(chapter, deed, sender);
  }
}

/** `input` may be anything at all: what is not a deed is refused. */
export function act(realm: Realm, adventure: Adventure, input: Deed, sender: Team): Acted | Refusal {
  const deed = parseCommand(deedSchema, input);
  if (isRefusal(deed)) return deed;
  const chapter = new Chapter(realm, adventure);
  const refusal = carryOut(chapter, deed, sender);
  if (refusal) return refusal;
  settle(chapter);
  return chapter.result();
}
