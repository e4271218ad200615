// The one door into a game. Commands for the rules go on through theirs.
import type { Difficulty } from '../content/growth.ts';
import { apply, isRefusal } from '../rules/apply.ts';
import { isMapCommand, parseCommand } from '../rules/command-schema.ts';
import { beginPitchedFight, initialDraft } from '../rules/start.ts';
import type { MapCommand, Refusal } from '../rules/state/commands.ts';
import type { Seed } from '../rules/state/dice.ts';
import { isOver, type PlayingSide } from '../rules/state/state.ts';
import { BLANK_MEMORY, isHalted, type Adventure } from './adventure.ts';
import { commandSchema, type Command } from './commands.ts';
import { changeDifficulty } from './difficulty.ts';
import { AdventureDraft, type AdventureResult, type MaybeRefusal } from './draft.ts';
import { showUsefulButtons } from './hidden-buttons.ts';
import { chooseClauses } from './party/clauses.ts';
import { equip } from './party/equipment.ts';
import { enrol, grow } from './party/growth.ts';
import { trade } from './party/trade.ts';
import type { Scenario } from './scenario.ts';
import { choose } from './story/talk.ts';
import { bestOf, talliesAfter, talliesOf } from './tally.ts';
import { countCasualties, lookAgain, settle } from './travel/aftermath.ts';
import { interact } from './travel/interact.ts';
import { arrive } from './travel/travel.ts';

/** A new game, before the party has arrived and anything has run. */
export function newGameDraft(
  scenario: Scenario,
  seed: Seed,
  difficulty: Difficulty = 'normal',
): AdventureDraft {
  const { first: place, rules, script } = scenario;
  const stage = scenario.stage(place);
  // In an adventure everyone else comes on as the story allows.
  const { state } = initialDraft(
    stage,
    seed,
    stage.level.units.filter(({ side }) => !rules.progression || side === 'party'),
  );
  const draft = new AdventureDraft(scenario, {
    place,
    state: { ...state, rules, bag: (rules.progression && state.units[0]?.bag) || {} },
    memory: BLANK_MEMORY,
    left: [],
    difficulty,
    tallies: [],
    xp: 0,
    journal: [],
    hint: scenario.features(place).hint,
    dead: [],
    // Ink's own dice take only a number, and a secret is for fights, which have no story.
    story: script?.fresh(typeof seed === 'number' ? seed : 0),
    knots: [],
    passed: false,
    shops: [],
  });
  if (rules.progression) for (const unit of draft.party) enrol(draft, unit);
  return draft;
}

/** With `pitched`, the map opens on a fight to the finish. */
export function beginAdventure(
  scenario: Scenario,
  seed: Seed,
  difficulty?: Difficulty,
  pitched = false,
): AdventureResult {
  const draft = newGameDraft(scenario, seed, difficulty);
  if (pitched) beginPitchedFight(draft.map);
  else arrive(draft);
  settle(draft);
  showUsefulButtons(draft);
  return draft.result();
}

function applyToMap(draft: AdventureDraft, command: MapCommand, sender: PlayingSide): MaybeRefusal {
  const { map } = draft;
  const before = map.state;
  const result = apply(map.stage, before, command, sender);
  if (isRefusal(result)) return result;
  map.set(result.state);
  map.events.push(...result.events);
  map.traces.push(...result.traces);
  if (result.events.length === 0) return undefined;
  countCasualties(draft, before, result.events);
  // In an adventure, an attack that starts no fight belongs to none.
  if (!draft.scenario.rules.progression || before.phase === 'combat' || result.state.phase !== 'exploring')
    draft.set({ tallies: talliesAfter(draft.adventure.tallies, result.events) });
  return undefined;
}

/** An adventure reports on each fight as it ends. A single fight keeps its count for the end of the game. */
function reportFight(draft: AdventureDraft): void {
  const { tallies, state } = draft.adventure;
  if (!draft.scenario.rules.progression || state.phase !== 'exploring') return;
  const own = talliesOf(tallies, state, 'party');
  if (bestOf(own).length > 0) draft.news.push({ type: 'fight', tallies: own });
  if (tallies.length > 0) draft.set({ tallies: [] });
}

function close(draft: AdventureDraft): MaybeRefusal {
  const { talk, shop } = draft.adventure;
  if (talk ? talk.choices.length > 0 : shop === undefined) return { reason: 'bad-command' };
  draft.set(talk ? { talk: undefined, beforeTalk: undefined } : { shop: undefined });
  return undefined;
}

/**
 * The only side that may send a command now, so a replay need not record it. The map's commands belong to the side
 * whose turn it is, and the story, the bag and growth to the party. A damaged replay may hold no command at all.
 */
export function senderOf({ state }: Adventure, command: Command | undefined): PlayingSide {
  return command && isMapCommand(command) ? state.turn : 'party';
}

function carryOut(draft: AdventureDraft, command: Command, sender: PlayingSide): MaybeRefusal {
  const { adventure } = draft;
  if (sender !== senderOf(adventure, command)) return { reason: 'not-your-turn' };
  if (command.type === 'close') return close(draft);
  if (command.type === 'choose') {
    const refusal = choose(draft, command.choice);
    if (!refusal) lookAgain(draft);
    return refusal;
  }
  if (isOver(adventure.state) || (adventure.ending !== undefined && !adventure.talk))
    return { reason: 'game-over' };
  switch (command.type) {
    case 'buy':
    case 'sell':
      return trade(draft, command);
    case 'equip':
      return equip(draft, command);
    case 'train':
    case 'perk':
      return grow(draft, command);
    case 'clauses':
      return chooseClauses(draft, command);
    case 'difficulty':
      changeDifficulty(draft, command.difficulty);
      return undefined;
    case 'talk':
    case 'loot':
    case 'flee':
      return isHalted(adventure) ? { reason: 'talking' } : interact(draft, command);
    default:
      return isHalted(adventure) ? { reason: 'talking' } : applyToMap(draft, command, sender);
  }
}

/** `input` may be anything at all: what is not a command is refused. */
export function act(
  scenario: Scenario,
  adventure: Adventure,
  input: Command,
  sender: PlayingSide,
): AdventureResult | Refusal {
  const command = parseCommand(commandSchema, input);
  if (isRefusal(command)) return command;
  const draft = new AdventureDraft(scenario, adventure);
  const refusal = carryOut(draft, command, sender);
  if (refusal) return refusal;
  // Before an exit can lead into another fight, and again after the story, which may end this one.
  reportFight(draft);
  settle(draft);
  reportFight(draft);
  showUsefulButtons(draft);
  return draft.result();
}
