// npm run bench:turns -- [JOBS] [FIRST SEED]: how long the enemy's turn takes to show, by how many are in sight.
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { enemyTurns, secondsToShow } from '../game/enemy-turns.ts';
import { startJob } from '../jobs/fight.ts';

const [jobs = 40, first = 0] = process.argv.slice(2).map(Number);
const CREW = ['rifleman', 'archer', 'blade', 'wizard'].map((kind) => ({ name: kind, kind, skill: 50 }));
const STRENGTH = 14;

const library = await piecesOnDisk('maps/pieces');
const turns = [];
for (let seed = first; seed < first + jobs; seed++) {
  const job = drawJob(library.tables, seed, { strength: STRENGTH, goal: 'defeat', unseen: false });
  const { stage, start } = await startJob(library, job, CREW);
  // The turn that ends a fight has its last kill in slow motion, and is left out.
  turns.push(...enemyTurns(stage, start).filter(({ commands }) => commands.at(-1).state.phase === 'combat'));
}
for (const [least, most] of [
  [1, 2],
  [3, 5],
  [6, 7],
  [8, 8],
  [9, 99],
]) {
  const all = turns
    .filter(({ inSight }) => inSight >= least && inSight <= most)
    .map(secondsToShow)
    .sort((a, b) => a - b);
  const at = (share) => all[Math.floor(share * (all.length - 1))]?.toFixed(1);
  console.log(
    `${least} to ${most} in sight: ${all.length} turns, median ${at(0.5)} s, nine in ten ${at(0.9)} s, longest ${at(1)} s`,
  );
}
