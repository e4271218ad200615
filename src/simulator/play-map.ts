// Plays a map to its end, exploring and fights alike, through `apply` as in any game. No story runs.
import { REACTION_TICKS } from '../ai/exploring/explore.ts';
import { apply, isRefusal } from '../rules/apply.ts';
import { knowledgeOf } from '../rules/perception/knowledge.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { MapResult } from '../rules/state/draft.ts';
import type { Stage } from '../rules/state/stage.ts';
import { isOver, type State } from '../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../rules/state/time.ts';
import type { Players } from './simulate.ts';

/** The party walks away after so many of its turns in all, or so many ticks of exploring. */
const GIVES_UP = { turns: 30, ticks: 180 * TICKS_PER_SECOND } as const;
/** Some commands cost nothing, so a turn or a tick is ended for a player after this many for each unit on the map. */
const COMMANDS_PER_UNIT = 50;

export interface MapPlay extends Players {
  /** Hears the true state at the start, and as each side's turn begins. */
  readonly onTurn?: (stage: Stage, state: State) => void;
  /** Hears of each command that is carried out, with the state before it. */
  readonly onCommand?: (before: State, command: MapCommand, result: MapResult) => void;
  /** Asked as each of the party's turns begins, and each second of exploring. */
  readonly walksAway?: (state: State) => boolean;
}

export interface PlayedMap {
  /** It is not over if the party walked away. */
  readonly state: State;
  /** The turns that the party ended, and the ticks for which it explored. */
  readonly turns: number;
  readonly ticks: number;
}

/** While exploring, the party's player is asked every `REACTION_TICKS`, until it gives `tick`. */
export function playMap(stage: Stage, start: State, play: MapPlay): PlayedMap {
  let [state, turns, given] = [start, 0, 0];
  const send = (command: MapCommand): boolean => {
    const before = state;
    const result = apply(stage, before, command, before.turn);
    if (isRefusal(result)) return false;
    ({ state } = result);
    play.onCommand?.(before, command, result);
    const isNewTurn = state.phase === 'combat' && (before.phase !== 'combat' || state.turn !== before.turn);
    if (before.phase === 'combat' && before.turn === 'party' && state.turn === 'enemy') turns++;
    given = isNewTurn || command.type === 'tick' ? 0 : given + 1;
    if (isNewTurn) play.onTurn?.(stage, state);
    return true;
  };

  play.onTurn?.(stage, state);
  while (!isOver(state) && turns < GIVES_UP.turns && state.tick - start.tick < GIVES_UP.ticks) {
    const isFight = state.phase === 'combat';
    const mayLeave = given === 0 && (isFight ? state.turn === 'party' : state.tick % TICKS_PER_SECOND === 0);
    if (mayLeave && play.walksAway?.(state)) break;
    const isAsked =
      (isFight || state.tick % REACTION_TICKS === 0) && given < COMMANDS_PER_UNIT * state.units.length;
    // As in the game, a refused command ends the turn.
    if (!isAsked || !send(play[state.turn](stage, knowledgeOf(state, state.turn))))
      send({ type: isFight ? 'end-turn' : 'tick' });
  }
  return { state, turns, ticks: state.tick - start.tick };
}
