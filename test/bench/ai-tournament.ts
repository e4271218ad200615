// npm run tournament [-- FIGHTS [FIRST_MAP]]: the figures of docs/opponents.md. Exits with 1 if one is missed.
import { aiPlayer } from '../../src/simulator/simulate.ts';
import { ROUTINES, winsAgainst } from '../ai/routines.ts';
import { match } from '../matches.ts';

// The weights were tuned on maps below 1,000.
const [fights = 400, firstMap = 10_000] = process.argv.slice(2).map(Number);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function report(line, met) {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${line}`);
  if (!met) process.exitCode = 1;
}

for (const [one, other, goal] of [
  ['elite', 'veteran', 0.6],
  ['veteran', 'rookie', 0.8],
]) {
  const { wins, undecided, tally } = match(aiPlayer(one), aiPlayer(other), fights, firstMap);
  const { shots, hits, expectedHits, variance, friendlyHits } = tally;
  const error = Math.sqrt(variance);
  console.log(
    `${one} against ${other}: ${fights} fights of ${(tally.rounds / fights).toFixed(1)} rounds, ${tally.partyWins} won by the party's side`,
  );
  report(`${one} wins ${wins} (${percent(wins / fights)})`, wins >= goal * fights);
  report(
    `undecided: ${undecided.length} ${undecided.map((map) => `(map ${String(map)})`).join(' ')}`,
    undecided.length < 0.01 * fights,
  );
  report(
    `friends struck: ${friendlyHits} of ${shots} shots (${percent(friendlyHits / shots)})`,
    friendlyHits < 0.02 * shots,
  );
  report(
    `hits: ${hits}, against ${expectedHits.toFixed(0)} ± ${error.toFixed(0)}`,
    Math.abs(hits - expectedHits) < 3 * error,
  );
}

for (const [name, routine] of Object.entries(ROUTINES)) {
  const games = Math.ceil(fights / 10);
  const wins = winsAgainst(routine, 'veteran', games, firstMap);
  report(`veterans against ${name}: ${wins} of ${games}`, wins > games / 2);
}
