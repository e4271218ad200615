import { type Content, resistanceOf } from '../content/content.ts';
import type { Point } from '../geometry/point.ts';
import { shown } from '../tiled/fields.ts';
import type { Properties, PropertyValue, TiledMap } from '../tiled/model.ts';
import { type Problems, quoted } from '../tiled/problems.ts';
import { nearestProperty } from '../content/near-miss.ts';
import { plain, BadValue } from './values.ts';
import { CLASS_NAMES, type ClassName, classNamed, definitionsOf, type Meaning, UNSET } from './vocabulary.ts';

/** Something that may set properties: an object, a template, a tile or a layer. */
export interface Setter {
  readonly properties: Properties;
  /** Says where a property was set, if not on the thing itself: " (set on its template)". */
  readonly note: string;
}

/** What is being read, for messages. */
export interface Subject {
  readonly where: string;
  readonly at: Point;
  readonly map: TiledMap;
  readonly content: Content;
  readonly problems: Problems;
}

const KNOWN_PROPERTIES = new Set(CLASS_NAMES.flatMap(definitionsOf).map(([name]) => name));
/** What each class calls the knot that the player sets off, which is easily mixed up. */
const KNOT_PROPERTIES = ['knot', 'dialogue'];

/** Each property comes from the first that sets it: the setters in order, the material, the class's default. */
export function meaningOf(name: ClassName, setters: readonly Setter[], subject: Subject): Meaning {
  warnOfNearMisses(name, setters, subject);
  const stated = valuesIn(name, setters, subject);
  const project = [...subject.map.classes]
    .filter(([written]) => classNamed(written) === name)
    .map(([, properties]) => ({ properties, note: " (the project's default)" }));
  const defaults = valuesIn(name, project, subject);
  // A kind brings its own weapon, and a weapon its own kind, as a material brings its presets.
  if (stated.kind) delete defaults.weapon;
  if (stated.weapon) delete defaults.kind;

  const material = name === 'Cover' && ((stated.material ?? defaults.material) as string | undefined);
  const builtIn = definitionsOf(name).flatMap(([property, { kind, default: value }]) =>
    value === undefined ? [] : [[property, kind.read(value, subject.content)]],
  );
  return {
    ...Object.fromEntries(builtIn),
    ...defaults,
    ...(material && resistanceOf(subject.content.materials[material]!)),
    ...stated,
    class: name,
  } as Meaning;
}

/** The values of every property that goes by `name`, however it is capitalised, apart from blank ones. */
export function valuesNamed(properties: Properties, name: string): PropertyValue[] {
  const values: PropertyValue[] = [];
  for (const [written, value] of properties) {
    if (plain(written) === name && (typeof value !== 'string' || value.trim())) values.push(value);
  }
  return values;
}

function valuesIn(name: ClassName, setters: readonly Setter[], subject: Subject): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [property, { kind }] of definitionsOf(name)) {
    for (const { properties, note } of setters) {
      const written = valuesNamed(properties, property);
      if (written.length === 0) continue;
      const refuse = (cause: string): void =>
        subject.problems.error(subject.where, `the property "${property}"${note} ${cause}.`, subject.at);
      const [value, ...others] = written.map((one) => kind.read(one, subject.content));
      if (value instanceof BadValue) refuse(`is ${shown(written[0])}, but ${value.reason}`);
      else if (others.some((other) => JSON.stringify(other) !== JSON.stringify(value)))
        refuse(`is set twice: ${written.map(shown).join(' and ')}`);
      else if (value !== UNSET[kind.tiledType]) values[property] = value;
      break;
    }
  }
  return values;
}

/** Other games' properties pass in silence, and so do those that a tile or a layer sets for another class. */
function warnOfNearMisses(name: ClassName, setters: readonly Setter[], subject: Subject): void {
  const own = definitionsOf(name).map(([property]) => property);
  const knot = own.find((property) => KNOT_PROPERTIES.includes(property));
  for (const { properties, note } of setters) {
    for (const written of properties.keys()) {
      const typed = plain(written);
      if (own.includes(typed)) continue;
      const isOthersKnot =
        note === '' && KNOT_PROPERTIES.includes(typed) && valuesNamed(properties, typed).length > 0;
      const meant = isOthersKnot
        ? knot
        : KNOWN_PROPERTIES.has(typed)
          ? undefined
          : nearestProperty(typed, own);
      if (!meant) continue;
      const cause = `a ${name} has no property ${quoted(written)}${note}. Did you mean "${meant}"?`;
      subject.problems.warn(subject.where, cause, subject.at);
    }
  }
}
