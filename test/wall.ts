import { SOLID } from '../src/world/shape.ts';

/** A full-height wall, lacking only its id and outline. */
export const WALL = { ...SOLID, kind: 'wall', name: 'wall', elevation: 0, height: 3 };
