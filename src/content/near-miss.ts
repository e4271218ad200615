/** Whether one slip of the fingers turns `known` into `typed`: a letter added, dropped, changed or swapped. */
export function isNearMiss(typed: string, known: string, shortest = 4): boolean {
  // Nearly every short word is one slip from another.
  if (typed === known || known.length < shortest) return false;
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

function bare(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** The known word that `typed` is nearly: spaced or capitalised otherwise, one slip from it, or its plural. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  const stem = (word: string): string => bare(word).replace(/(ies|es|s|y)$/, '');
  return (
    known.find((word) => bare(word) === bare(typed)) ??
    known.find((word) => isNearMiss(bare(typed), bare(word)) || stem(word) === stem(typed))
  );
}

/** Also finds a property that is cut short, ends otherwise or is named like an event: "dialog", "arrival", "onDeath". */
export function nearestProperty(typed: string, known: readonly string[]): string | undefined {
  const word = bare(typed).replace(/^on(?=.{4})/, '');
  const isVariant = (name: string): boolean =>
    (word.length >= 4 && name.startsWith(word)) ||
    (name.length > 5 && word.startsWith(name.slice(0, 5)) && word.length <= name.length + 2);
  const isJumbled = (name: string): boolean =>
    name.length === 3 && word.split('').sort().join() === name.split('').sort().join();
  return (
    known.find((name) => isNearMiss(bare(typed), name)) ??
    known.find((name) => isVariant(name) || isJumbled(name))
  );
}

/** Nothing, or a space and a sentence that offers the word that was meant. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const meant = nearestWord(typed, known);
  return meant === undefined ? '' : ` Did you mean "${meant}"?`;
}

/** A sentence that offers the word that was meant or, failing that, all of them. */
export function suggestion(typed: string, known: readonly string[]): string {
  return (
    didYouMean(typed, known).trim() ||
    (known.length === 0 ? 'There are none.' : `Choose from ${known.join(', ')}.`)
  );
}
