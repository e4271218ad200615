import type { Point } from '../geometry/point.ts';

function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function inMetres(length: number): string {
  return `${rounded(length)} m`;
}

export function asPlace({ x, y }: Point): string {
  return `${rounded(x)},${rounded(y)}`;
}

/** A chance that is neither 0 nor 100% is never rounded to them. */
export function inPercent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  return chance < 1 && chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

/** An indented table: figures to the right of their columns, and words in the last. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map((row) =>
    row
      .map((cell, column) => `  ${column < row.length - 1 ? cell.padStart(widthOf(column)) : cell}`)
      .join(''),
  );
}
