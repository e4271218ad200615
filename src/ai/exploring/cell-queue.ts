/** A binary heap of cells, the cheapest first. */
export class CellQueue {
  private readonly cells: number[] = [];
  private readonly costs: number[] = [];

  push(cell: number, cost: number): void {
    const { cells, costs } = this;
    let place = cells.length;
    for (let parent; place > 0 && costs[(parent = (place - 1) >> 1)]! > cost; place = parent) {
      cells[place] = cells[parent]!;
      costs[place] = costs[parent]!;
    }
    cells[place] = cell;
    costs[place] = cost;
  }

  pop(): number | undefined {
    const { cells, costs } = this;
    const first = cells[0];
    const cell = cells.pop()!;
    const cost = costs.pop()!;
    if (cells.length === 0) return first;
    let place = 0;
    for (let child = 1; child < cells.length; place = child, child = 2 * child + 1) {
      if (child + 1 < cells.length && costs[child + 1]! < costs[child]!) child++;
      if (costs[child]! >= cost) break;
      cells[place] = cells[child]!;
      costs[place] = costs[child]!;
    }
    cells[place] = cell;
    costs[place] = cost;
    return first;
  }
}
