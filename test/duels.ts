// Generated maps for four against four, with the same squad at each end.
import { piecesOnDisk } from '../src/cli/generate.ts';
import { BASE_CONTENT } from '../src/content/base.ts';
import { kindsFor } from '../src/content/content.ts';
import { generateDuel } from '../src/generator/generate.ts';
import { Random } from '../src/generator/random.ts';
import { loadMap } from '../src/level/load-map.ts';

const SQUAD = 4;
const KINDS = [...kindsFor(BASE_CONTENT, 'party'), ...kindsFor(BASE_CONTENT, 'enemy')];
const library = await piecesOnDisk();

/** The squad begins with `kinds`, and the rest are drawn by lot. */
export async function duelLevel(seed, kinds = []) {
  const random = new Random(seed, 'units');
  const squad = Array.from({ length: SQUAD }, (_, n) => {
    const [kind, skill] = [random.pick(KINDS), random.whole(4, 7) * 10];
    return { kind: kinds[n] ?? kind, skill };
  });
  const named = (name) => squad.map((fighter, n) => ({ ...fighter, name: `${name} ${n + 1}` }));
  const { path, files } = await generateDuel(library, { seed, party: named('Teal'), enemy: named('Rust') });
  return (await loadMap(path, files)).level;
}
