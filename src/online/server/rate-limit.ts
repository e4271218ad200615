export interface Rate {
  readonly count: number;
  readonly seconds: number;
}

/** Allows each key so many turns in each stretch of so many seconds. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private readonly rate: Rate;
  private ends = 0;

  constructor(rate: Rate) {
    this.rate = rate;
  }

  allows(key = ''): boolean {
    if (Date.now() >= this.ends) {
      this.counts.clear();
      this.ends = Date.now() + 1000 * this.rate.seconds;
    }
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count <= this.rate.count;
  }
}
