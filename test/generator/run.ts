// npm run jobs -- [COUNT] [FIRST_SEED]: checks that many generated maps, and times them in this process's CPU time.
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { loadMap } from '../../src/level/load-map.ts';
import { faultsOf } from './faults.ts';

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const [count = 1000, first = 0] = process.argv.slice(2).map(Number);
const times = [];
let [library, failed] = [undefined, 0];
for (let seed = first; seed < first + count; seed++) {
  const start = cpuMs();
  library ??= await piecesOnDisk();
  const job = drawJob(library.tables, seed);
  const map = await generateJob(library, job);
  await loadMap(map.path, map.files);
  times.push(cpuMs() - start);
  const faults = await faultsOf(job, map);
  for (const fault of faults) console.log(`Seed ${seed} (${job.setting}, ${job.goal}): ${fault}`);
  if (faults.length > 0) failed++;
}
const [cold, ...rest] = times;
rest.sort((a, b) => a - b);
const at = (share) => rest[Math.floor(share * (rest.length - 1))]?.toFixed(0);
console.log(`${count} jobs; ${failed} failed.`);
console.log(
  `Made and read in ${at(0.5)} ms at the median and ${at(1)} ms at worst; the first took ${cold.toFixed(0)} ms.`,
);
process.exitCode = failed > 0 ? 1 : 0;
