// npm run bench:ai: how long the AI thinks. Times are this process's CPU time, collector and compiler included.
import { duelLevel } from '../duels.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { match } from '../matches.ts';

const FIGHTS = 20;
const FIRST_MAP = 0;
const FRAME_MS = 1000 / 60;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A player that notes what each unit's whole turn took. Deciding to end the turn is shared among the units. */
function timed(level, turns) {
  const player = aiPlayer(level);
  const spent = new Map();
  return (stage, known) => {
    const start = cpuMs();
    const command = player(stage, known);
    const took = cpuMs() - start;
    if (command.type !== 'end-turn') spent.set(command.unit, (spent.get(command.unit) ?? 0) + took);
    else {
      for (const ms of spent.values()) turns.push(ms + took / spent.size);
      spent.clear();
    }
    return command;
  };
}

/** A map with five more guards beside each of its own. */
async function crowded(seed) {
  const level = await duelLevel(seed);
  const guards = level.units.filter((unit) => unit.side === 'enemy');
  const more = [1, 2, 3, 4, 5].flatMap((n) => guards.map((unit) => ({ ...unit, name: `${unit.name}.${n}` })));
  return { ...level, units: [...level.units, ...more] };
}

async function measure(label, level, fights, make = duelLevel) {
  const turns = [];
  // Made beforehand, so that only the fights are timed.
  const maps = await Promise.all(Array.from({ length: fights / 2 }, (_, n) => make(FIRST_MAP + n)));
  const levelOf = (map) => maps[map - FIRST_MAP];
  const start = cpuMs();
  await match(timed(level, turns), timed(level, turns), fights, FIRST_MAP, { levelOf });
  turns.sort((a, b) => a - b);
  const at = (share) => turns[Math.floor(share * turns.length)];
  console.log(
    `${label}: a unit's turn takes ${at(0.5).toFixed(1)} ms at the median (${(at(0.5) / FRAME_MS).toFixed(2)} of a frame),`,
    `${at(0.95).toFixed(0)} ms at the 95th percentile; ${fights} fights take ${((cpuMs() - start) / 1000).toFixed(1)} s`,
  );
}

await measure('elite', 'elite', FIGHTS);
await measure('veteran', 'veteran', FIGHTS);
await measure('rookie', 'rookie', FIGHTS);
await measure('veteran, 4 against 24', 'veteran', 4, crowded);
