// One game: random commands, then the AI to the end of any fight, and then its replay and its save.
import { senderOf } from '../../src/adventure/act.ts';
import { isHalted } from '../../src/adventure/adventure.ts';
import type { Command } from '../../src/adventure/commands.ts';
import { decide } from '../../src/ai/decide.ts';
import { type Knowledge, knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { type State, isOver } from '../../src/rules/state/state.ts';
import { digestOf } from '../../src/save/digest.ts';
import { encodeGame } from '../../src/save/encode.ts';
import type { Save } from '../../src/save/format/game.ts';
import { readReplay, verify, writeReplay } from '../../src/save/replay.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import type { CheckedGame } from './checked-game.ts';
import { randomCommands } from './monkey.ts';
import { sharedScreen } from './shared-screen.ts';

const RANDOM_STEPS = 30;
/** Once the AI has taken over both sides, a fight must end within this many rounds. */
const MOST_ROUNDS = 100;
/** Of the fights that the AI ends at its map's levels, or as veterans. Rookies end the rest, which is far quicker. */
const THINKING_SHARE = 0.15;

/** The entries that came after `earlier`, whose last run of ticks may have grown since. */
function after(entries, earlier) {
  const last = earlier.length - 1;
  return [
    ...(typeof earlier[last] === 'number' ? [entries[last] - earlier[last]] : []),
    ...entries.slice(last + 1),
  ];
}

/** Throws at the first broken law. Gives the save that was made on the way, as it was read back. */
export function play(game: CheckedGame, random: () => number): Save {
  const { scenario } = game;
  const isRefused: (command: Command) => boolean =
    game.controllers.enemy === 'human'
      ? sharedScreen(game)
      : (command) => 'reason' in game.act(command, senderOf(game.adventure, command));

  const saveAt = Math.floor(random() * RANDOM_STEPS);
  const purpose = random() < 0.15 ? 0.7 : 0;
  let saved;
  for (let step = 0; step < RANDOM_STEPS; step++) {
    if (step === saveAt) saved = { save: readSave(writeSave(game.save(0))), entries: [...game.entries] };
    if (!isOver(game.adventure.state))
      randomCommands(scenario, game.adventure, random, purpose).forEach(isRefused);
  }
  const thinks = random() < THINKING_SHARE;
  const knownIn = (state: State): Knowledge => {
    const known = knowledgeOf(state, state.turn);
    return thinks
      ? known
      : { ...known, units: known.units.map((unit) => (unit.ai ? { ...unit, ai: undefined } : unit)) };
  };
  const lastRound = game.adventure.state.round + MOST_ROUNDS;
  while (game.adventure.state.phase === 'combat' && game.adventure.ending === undefined) {
    const { state, place } = game.adventure;
    if (state.round > lastRound) throw new Error(`the fight has not ended after ${MOST_ROUNDS} rounds`);
    if (isHalted(game.adventure)) randomCommands(scenario, game.adventure, random).forEach(isRefused);
    else {
      const level = thinks ? 'veteran' : 'rookie';
      const { command, plan } = decide(scenario.stage(place), knownIn(state), { level, plan: game.plan });
      game.plan = plan;
      if (isRefused(command)) isRefused({ type: 'end-turn' });
    }
  }

  const replay = readReplay(writeReplay(game.replay()));
  if (!verify(scenario, replay).ok) throw new Error('the replay ends in another state');
  const rest = { ...replay, origin: saved.save.game, entries: after(replay.entries, saved.entries) };
  if (digestOf(encodeGame(scenario, verify(scenario, rest).adventure)) !== digestOf(game.save(0).game))
    throw new Error('the game that was saved and loaded ends in another state');
  return saved.save;
}
