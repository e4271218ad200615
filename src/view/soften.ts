/** Blurs a picture of levels, `width` across, by about a pixel and a half. */
export function softened(levels: Uint8Array, width: number): Uint8Array {
  let from = levels;
  for (const stride of [1, width, 1, width]) {
    const to = from.slice();
    for (let n = stride; n < from.length - stride; n++)
      to[n] = (from[n - stride]! + from[n]! + from[n + stride]!) / 3;
    from = to;
  }
  return from;
}
