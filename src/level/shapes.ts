import type { Outline } from '../geometry/outline.ts';
import type { Door } from '../rules/level.ts';
import { type Shape, SOLID } from '../world/shape.ts';
import { BoxIndex } from './box-index.ts';
import type { Piece, Source } from './pieces.ts';
import { subtract } from './subtract.ts';

/** Metres along the side of a bucket in which floors are looked for. */
const BUCKET = 8;

export function shapesOf(pieces: readonly Piece[]): { shapes: Shape[]; doors: Door[]; sources: Source[] } {
  const shapes: Shape[] = [];
  const doors: Door[] = [];
  const sources: Source[] = [];
  const floors = new BoxIndex<Piece>(BUCKET);
  for (const piece of pieces) if (piece.meaning.class === 'Floor') floors.add(piece, piece.outline.box);

  for (const piece of pieces) {
    const { meaning, source } = piece;
    const add = (outline: Outline, body: Omit<Shape, 'id' | 'name' | 'outline'>): void => {
      const name = piece.name || (body.material ?? meaning.class.toLowerCase());
      shapes.push({ id: shapes.length, name, outline, ...body });
      sources.push(source);
    };
    if (meaning.class === 'Wall' || meaning.class === 'Door') {
      if (meaning.class === 'Door') doors.push({ shape: shapes.length, open: meaning.open });
      add(piece.outline, { ...SOLID, kind: 'wall', elevation: meaning.elevation, height: meaning.height });
    } else if (meaning.class === 'Cover') {
      const { elevation, height, cover, soak, deflection, material } = meaning;
      add(piece.outline, {
        kind: 'cover',
        elevation,
        height,
        cover,
        soak,
        deflection,
        ...(material && { material }),
      });
    } else if (meaning.class === 'Blocker') {
      const above = floors.meeting(piece.outline.box).filter((floor) => floor.source.layer > source.layer);
      for (const outline of subtract(
        piece.outline,
        above.map((floor) => floor.outline),
      )) {
        add(outline, { ...SOLID, kind: 'blocker', elevation: 0, height: 0 });
      }
    }
  }
  return { shapes, doors, sources };
}
