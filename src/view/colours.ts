/** What is drawn over the map, from the art's palette. The HUD's style sheet has the same ones. */
export const COLOUR = {
  ink: 0x1b1620,
  white: 0xfff6dc,
  party: 0x7cdcd4,
  enemy: 0xdd5c37,
  neutral: 0xbfad89,
  gold: 0xf4d170,
  amber: 0xf59650,
  flame: 0xffcb7d,
  danger: 0xff5a4d,
  magic: 0xc987b4,
  good: 0xb1c663,
} as const;

/** Guards take these in turn. All are cool, so that none is taken for firelight, and none is the party's. */
export const CONE_COLOURS = [0xa56bff, 0x45b4ff, 0xff66d0, 0xc4d4ff] as const;

/** From a record's "#rrggbb". */
export function colourOf(written: string): number {
  return parseInt(written.slice(1), 16);
}
