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
