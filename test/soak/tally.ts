/** How often each thing has happened, by a name such as "ability: blast". */
export type Tally = Record<string, number>;

export function count(tally: Tally, what: string, times = 1): void {
  tally[what] = (tally[what] ?? 0) + times;
}

/** A line for each word before a colon, with its total and its parts. */
export function linesOf(tally: Tally): string[] {
  const groups = new Map<string, [string, number][]>();
  for (const what of Object.keys(tally).sort()) {
    const [group, part] = what.split(': ');
    groups.set(group, [...(groups.get(group) ?? []), [part, tally[what]]]);
  }
  return [...groups].map(([group, parts]) => {
    const total = parts.reduce((sum, [, times]) => sum + times, 0);
    return `${group}: ${Math.round(total)} (${parts.map(([part, times]) => `${part} ${Math.round(times)}`).join(', ')})`;
  });
}
