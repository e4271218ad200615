// The enemy's turns of a fight as the party sees them, and how long they take to show.
import { Playback } from '../../src/game/playback.ts';
import { knowledgeOf, knownTo } from '../../src/rules/perception/knowledge.ts';
import { targetsOf } from '../../src/rules/state/state.ts';
import { playMap } from '../../src/simulator/play-map.ts';
import { aiPlayer } from '../../src/simulator/players.ts';

/** Each runs from the party's End turn to the enemy's. `inSight` is how many enemies the party saw as it began. */
export function enemyTurns(stage, start, party = aiPlayer('rookie')) {
  const turns = [];
  const onCommand = (before, _command, result) => {
    if (before.turn === 'party' && result.state.turn === 'enemy') {
      const from = knowledgeOf(before, 'party');
      turns.push({ from, inSight: targetsOf(from, 'party').length, commands: [] });
    } else if (before.turn !== 'enemy' || before.phase !== 'combat') return;
    turns.at(-1)?.commands.push(knownTo('party', result));
  };
  playMap(stage, start, { party, enemy: aiPlayer(), onCommand });
  return turns;
}

/** With all of the turn's commands waiting. */
export function playbackOf({ from, commands }, listener = () => {}) {
  const playback = new Playback(from);
  playback.listen((playing) => listener(playing, playback));
  for (const { events, state } of commands) playback.add(events, state);
  return playback;
}

/** At the default speed, with no time for the AI to think. */
export function secondsToShow(turn) {
  const playback = playbackOf(turn);
  let ms = 0;
  for (; playback.busy; ms += 10) playback.advance(10);
  return ms / 1000;
}
