import type { Outline } from '../geometry/outline.ts';
import type { Door } from '../rules/state/level.ts';
import { type Shape, SOLID } from '../world/shape.ts';
import { BoxIndex } from '../geometry/box-index.ts';
import { type Piece, type Source, objectIdOf } from './pieces.ts';
import { subtract } from './subtract.ts';
import { type Content, resistanceOf } from '../content/content.ts';
import { plain } from './values.ts';

/** Metres along the side of a bucket in which floors are looked for. */
const BUCKET = 8;

export interface Shapes {
  readonly shapes: Shape[];
  readonly doors: Door[];
  readonly sources: Source[];
  /** The ids of the shapes that each piece gave. */
  readonly given: ReadonlyMap<Piece, number[]>;
  /** For each Floor that comes and goes, the ids of the blockers that stand while it is away. */
  readonly gaps: ReadonlyMap<Piece, number[]>;
}

export function shapesOf(
  content: Content,
  pieces: readonly Piece[],
  comesAndGoes: (piece: Piece) => boolean,
): Shapes {
  const given = new Map<Piece, number[]>();
  const gaps = new Map<Piece, number[]>();
  const shapes: Shape[] = [];
  const doors: Door[] = [];
  const sources: Source[] = [];
  const floors = new BoxIndex<Piece>(BUCKET);
  for (const piece of pieces)
    if (['Floor', 'Ice'].includes(piece.meaning.class)) floors.add(piece, piece.outline.box);

  for (const piece of pieces) {
    const { meaning, source } = piece;
    const add = (
      outline: Outline,
      body: Omit<Shape, 'id' | 'name' | 'outline'>,
      list = given,
      owner = piece,
    ): void => {
      if (!list.has(owner)) list.set(owner, []);
      list.get(owner)!.push(shapes.length);
      const name = piece.name || (body.kind === 'cover' && body.material) || meaning.class.toLowerCase();
      shapes.push({ id: shapes.length, name, outline, ...body });
      sources.push(source);
    };
    if (meaning.class === 'Wall' || meaning.class === 'Door') {
      if (meaning.class === 'Door') {
        const { open, key } = meaning;
        doors.push({ id: objectIdOf(piece), shape: shapes.length, open, ...(key && { key }) });
      }
      const { elevation, height, material } = meaning;
      add(piece.outline, {
        ...SOLID,
        kind: 'wall',
        elevation,
        height,
        ...(material && { material: plain(material) }),
      });
    } else if (meaning.class === 'Cover') {
      const { elevation, height, cover, soak, deflection, material } = meaning;
      const rolls = material && content.materials[material]!.rolls;
      add(piece.outline, {
        ...(material && resistanceOf(content.materials[material]!)),
        kind: 'cover',
        elevation,
        height,
        cover,
        soak,
        deflection,
        ...(material && { material }),
        ...(rolls && source.object && { rolls }),
      });
    } else if (meaning.class === 'Blocker' || meaning.class === 'Ice') {
      const above = floors.meeting(piece.outline.box).filter((floor) => floor.source.layer > source.layer);
      const ice = meaning.class === 'Ice' && {
        material: plain(meaning.material),
        ice: { strength: meaning.strength, ability: meaning.ability },
      };
      const water = { ...SOLID, kind: 'blocker', elevation: 0, height: 0, ...ice } as const;
      const cutBy = (cutters: readonly Piece[]): Outline[] =>
        subtract(
          piece.outline,
          cutters.map(({ outline }) => outline),
        );
      for (const outline of cutBy(above)) add(outline, water);
      for (const floor of above.filter(comesAndGoes)) {
        for (const outline of cutBy(above.filter((other) => other !== floor)))
          add(outline, water, gaps, floor);
      }
    } else if (meaning.class === 'Container' && piece.outline.points.length > 1 && meaning.height > 0) {
      add(piece.outline, { ...SOLID, kind: 'cover', elevation: 0, height: meaning.height, material: 'wood' });
    }
  }
  return { shapes, doors, sources, given, gaps };
}
