// Every run of picks that something which rolls dice can make.

/** Its first picks are dictated. Past those it takes the first way each time, and notes the others. */
export class Branch {
  chance = 1;
  private readonly taken: number[] = [];
  readonly untaken: number[][] = [];
  private readonly dictated: readonly number[];
  private readonly forks: number;

  /** After so many `forks` it takes the first way as if there were no other. */
  constructor(dictated: readonly number[], forks: number) {
    [this.dictated, this.forks] = [dictated, forks];
  }

  pick<One extends { readonly chance: number }>(ways: readonly One[]): One {
    if (this.taken.length === this.forks) return ways[0]!;
    const index = this.dictated[this.taken.length];
    if (index === undefined) for (let n = 1; n < ways.length; n++) this.untaken.push([...this.taken, n]);
    this.taken.push(index ?? 0);
    this.chance *= ways[index ?? 0]!.chance;
    return ways[index ?? 0]!;
  }
}

/** Each must be followed to its end before the next is asked for, as that is how the others are found. */
export function* everyBranch(forks = Infinity): Generator<Branch> {
  const waiting: number[][] = [[]];
  for (const dictated of waiting) {
    const branch = new Branch(dictated, forks);
    yield branch;
    waiting.push(...branch.untaken);
  }
}
