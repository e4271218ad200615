import type { Model, Skin, Xyz } from '../draw/model.ts';
import type { Prop, Props } from '../props/prop.ts';

/** `Model.box`, with x along the thing's length and y across it. */
export type Block = (
  from: Xyz,
  size: Xyz,
  skin?: Skin,
  inside?: (along: number, across: number, z: number) => boolean,
) => unknown;

/** A prop that stands on rails, as `-ew` and as `-ns`. */
export function bothWays(label: string, prop: Omit<Prop, 'build'>, build: (block: Block) => unknown): Props {
  const southward =
    (model: Model): Block =>
    ([x, y, z], [length, width, height], skin, inside) =>
      model.box([y, x, z], [width, length, height], skin, inside && ((px, py, pz) => inside(py, px, pz)));
  return {
    [`${label}-ew`]: { ...prop, build: (model) => build(model.box.bind(model)) },
    [`${label}-ns`]: {
      ...prop,
      foot: [prop.foot[1], prop.foot[0]],
      build: (model) => build(southward(model)),
    },
  };
}
