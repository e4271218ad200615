// npm run soak -- [GAMES] [FIRST_SEED]
import { mkdirSync, writeFileSync } from 'node:fs';
import { shippedMaps, soak } from './soak.ts';

const [games = 200, first = 0] = process.argv.slice(2).map(Number);
const shipped = await shippedMaps();
const count = { done: 0, refused: 0 };
let failed = 0;
for (let seed = first; seed < first + games; seed++) {
  const failure = await soak(seed, shipped, count);
  if ((seed + 1 - first) % 500 === 0) console.log(`${seed + 1 - first} games`);
  if (!failure) continue;
  failed++;
  const file = `test-results/soak/${seed}.replay.json`;
  mkdirSync('test-results/soak', { recursive: true });
  writeFileSync(file, failure.replay);
  console.log(`Seed ${seed} on ${failure.map} failed. Its replay is ${file}.\n${failure.fault}\n`);
}
console.log(
  `${games} games, ${count.done} commands carried out and ${count.refused} refused; ${failed} failed.`,
);
process.exitCode = failed > 0 ? 1 : 0;
