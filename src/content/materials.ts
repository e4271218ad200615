import type { Material, Resistance } from '../world/shape.ts';

/** The presets behind a Cover's `material`. */
export const MATERIALS: Readonly<Record<Material, Resistance>> = {
  wood: { cover: 1, soak: 14, deflection: 0.1 },
  sandbag: { cover: 1, soak: 60, deflection: 0 },
  metal: { cover: 1, soak: 40, deflection: 0.6 },
  hedge: { cover: 0.2, soak: Infinity, deflection: 0 },
  glass: { cover: 1, soak: 1, deflection: 0 },
};
