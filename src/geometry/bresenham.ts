/**
 * Visits the cells of Bresenham's line from (x0, y0) to (x1, y1), both ends included.
 * Stops, and answers true, as soon as `visit` does.
 */
export function bresenham(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  visit: (x: number, y: number) => boolean,
): boolean {
  const dx = Math.abs(x1 - x0);
  const dy = Math.abs(y1 - y0);
  const stepX = x0 < x1 ? 1 : -1;
  const stepY = y0 < y1 ? 1 : -1;
  let error = dx - dy;
  for (;;) {
    if (visit(x0, y0)) return true;
    if (x0 === x1 && y0 === y1) return false;
    const twice = 2 * error;
    if (twice > -dy) {
      error -= dy;
      x0 += stepX;
    }
    if (twice < dx) {
      error += dx;
      y0 += stepY;
    }
  }
}
