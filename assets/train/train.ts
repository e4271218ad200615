import type { Picture } from '../draw/picture.ts';
import { render } from '../draw/render.ts';
import { Car, type Heading } from './car.ts';
import { engine } from './engine.ts';
import { coal, timber, van } from './wagons.ts';

/** The size of every picture on an axis, and where the middle of the footprint is in it. */
const FRAMES = {
  ew: { width: 184, height: 132, x: 82, y: 82 },
  ns: { width: 96, height: 218, x: 37, y: 122 },
} as const;

function drawn(build: (car: Car) => void, heading: Heading): Picture {
  const car = new Car(heading);
  build(car);
  const { width, height, x, y } = FRAMES['ew'.includes(heading) ? 'ew' : 'ns'];
  return render(car, { width, height, origin: [x, y] });
}

/** The train's files, by their paths from the project's root. */
export function train(): (readonly [path: string, content: Picture | object])[] {
  const files: (readonly [string, Picture | object])[] = [
    ...(['e', 'w', 'n', 's'] as const).map(
      (heading) => [`engine-${heading}.png`, drawn(engine, heading)] as const,
    ),
    ...Object.entries({ van, coal, timber }).flatMap(([name, build]) => [
      [`${name}-ew.png`, drawn(build, 'e')] as const,
      [`${name}-ns.png`, drawn(build, 's')] as const,
    ]),
    ['train.json', FRAMES],
  ];
  return files.map(([name, content]) => [`assets/sheets/train/${name}`, content]);
}
