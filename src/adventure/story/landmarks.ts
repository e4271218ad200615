// Ink counts visits by position, such as "the third choice of this knot". This finds where each has gone in an edit.

/** A choice, a labelled gather, or a sequence such as {first|later}. */
export interface Landmark {
  /** Ink's path to it, which starts with its knot. */
  readonly path: string;
  readonly kind: 'choice' | 'gather' | 'sequence';
  readonly label?: string;
  readonly text: string;
  /** The start of what a choice leads to. */
  readonly result?: string;
  /** The stitch and the choices that it is under. */
  readonly under: string;
}

/** The likeness from which one text is taken for a rewording of another. */
const REWORDED = 0.7;
/** What each sign of being the same is worth. Each outweighs all those after it. */
const WEIGHTS = { label: 16, text: 8, under: 4, result: 2 } as const;

/** From 0 to 1: the share of their words that two texts have in common. */
function likeness(a = '', b = ''): number {
  if (a === b) return 1;
  const wordsIn = (text: string): Set<string> =>
    new Set(
      text
        .toLowerCase()
        .split(/[\s,.:;!?]+/)
        .filter(Boolean),
    );
  const [first, second] = [wordsIn(a), wordsIn(b)];
  return (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
}

/** 0 for two that are not the same. */
function scoreOf(old: Landmark, now: Landmark): number {
  if (old.kind !== now.kind) return 0;
  const same = (field: keyof typeof WEIGHTS): boolean =>
    old[field] !== undefined && old[field] === now[field];
  if (old.kind === 'gather' && !same('label')) return 0;
  const like = likeness(old.text, now.text);
  const isReworded = same('result') || (like >= REWORDED && likeness(old.result, now.result) >= REWORDED);
  if (!same('label') && !same('text') && !isReworded) return 0;
  const fields = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
  return fields.filter(same).reduce((sum, field) => sum + WEIGHTS[field], like);
}

/** The new path for each old one, or undefined where it is gone. The best pairs are made first, and equal ones in order. */
export function movedPaths(
  before: readonly Landmark[],
  after: readonly Landmark[],
): Map<string, string | undefined> {
  const pairs = before.flatMap((old) => {
    const knot = `${old.path.split('.')[0]}.`;
    return after
      .filter(({ path }) => path.startsWith(knot))
      .map((now) => ({ from: old.path, to: now.path, score: scoreOf(old, now) }))
      .filter(({ score }) => score > 0);
  });
  const moved = new Map<string, string | undefined>(before.map(({ path }) => [path, undefined]));
  const taken = new Set<string>();
  for (const { from, to } of pairs.sort((a, b) => b.score - a.score)) {
    if (moved.get(from) !== undefined || taken.has(to)) continue;
    moved.set(from, to);
    taken.add(to);
  }
  return moved;
}
