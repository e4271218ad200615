/** Whether one slip of the fingers turns `known` into `typed`: a letter added, dropped, changed or swapped. */
export function isNearMiss(typed: string, known: string): boolean {
  // Nearly every short word is one slip from another.
  if (typed === known || known.length < 4) return false;
  let at = 0;
  while (typed[at] === known[at]) at++;
  const [rest, wanted] = [typed.slice(at), known.slice(at)];
  return (
    rest.slice(1) === wanted ||
    rest === wanted.slice(1) ||
    rest.slice(1) === wanted.slice(1) ||
    (rest[0] === wanted[1] && rest[1] === wanted[0] && rest.slice(2) === wanted.slice(2))
  );
}

/** A sentence that offers the word that was meant or, failing that, all of them. */
export function suggestion(typed: string, known: readonly string[]): string {
  const bare = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');
  const stem = (word: string): string => bare(word).replace(/(ies|es|s|y)$/, '');
  const meant =
    known.find((word) => bare(word) === bare(typed)) ??
    known.find((word) => isNearMiss(bare(typed), bare(word)) || stem(word) === stem(typed));
  if (meant !== undefined) return `Did you mean "${meant}"?`;
  return known.length === 0 ? 'There are none.' : `Choose from ${known.join(', ')}.`;
}
