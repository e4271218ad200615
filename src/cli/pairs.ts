import { readFile } from 'node:fs/promises';
import type { Point } from '../geometry/point.ts';
import { quoted, reasonOf } from '../tiled/problems.ts';
import { EXIT, Failure } from './failure.ts';

const FORM = '[x1, y1, x2, y2]';

function isPair(entry: unknown): entry is [number, number, number, number] {
  return Array.isArray(entry) && entry.length === 4 && entry.every(Number.isFinite);
}

/** The file that `sight --pairs` takes. */
export async function readPairs(path: string): Promise<[Point, Point][]> {
  const refuse = (cause: string): never => {
    throw new Failure(EXIT.badFile, `error: ${path}: ${cause}`);
  };
  const bytes = await readFile(path).catch((thrown) => refuse(`could not be read (${reasonOf(thrown)}).`));
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder().decode(bytes));
  } catch (thrown) {
    refuse(`it is not JSON in UTF-8 (${quoted(reasonOf(thrown))}). It should hold [${FORM}, …].`);
  }
  if (!Array.isArray(body)) return refuse(`it should hold a list of pairs: [${FORM}, …].`);
  return body.map((entry: unknown, n) => {
    if (!isPair(entry))
      return refuse(
        `pair ${n + 1} is ${JSON.stringify(entry).slice(0, 80)}, but should be four numbers: ${FORM}.`,
      );
    const [x1, y1, x2, y2] = entry;
    return [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
  });
}
