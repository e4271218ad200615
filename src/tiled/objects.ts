import type { z } from 'zod';
import { checked, tiledColour, count, flag, gid, arrayOf, oneOf, real, objectOf, text } from './fields.ts';
import type { Form, Tagged, TiledObject } from './model.ts';
import { inObject, MapError } from './problems.ts';
import { type PropertyContext, readTags, TAG_FIELDS } from './properties.ts';
import type { Reading } from './reading.ts';

const Points = arrayOf(objectOf({ x: real, y: real }));

const SavedText = objectOf({
  text: text.default(''),
  fontfamily: text.default('sans-serif'),
  pixelsize: real.default(16),
  color: tiledColour,
  wrap: flag.default(false),
  bold: flag.default(false),
  italic: flag.default(false),
  underline: flag.default(false),
  strikeout: flag.default(false),
  halign: oneOf(['left', 'center', 'right', 'justify']).default('left'),
  valign: oneOf(['top', 'center', 'bottom']).default('top'),
});

// No defaults here: whatever an instance leaves out comes from its template.
const Saved = objectOf({
  ...TAG_FIELDS,
  id: count,
  name: text,
  type: text,
  template: text,
  x: real,
  y: real,
  width: real,
  height: real,
  rotation: real,
  visible: flag,
  opacity: real,
  gid,
  ellipse: flag,
  capsule: flag,
  point: flag,
  polygon: Points,
  polyline: Points,
  text: SavedText,
}).partial();
type Saved = z.infer<typeof Saved>;

const Label = objectOf({ id: count.catch(0), name: text.catch('') }).catch({ id: 0, name: '' });
const SavedTemplate = objectOf({
  object: Saved,
  tileset: objectOf({ firstgid: count, source: text }).optional(),
});

interface Template extends z.infer<typeof SavedTemplate> {
  readonly path: string;
  readonly tags: Tagged;
}

/** Gives the map's gid for one that the template at `path` counts from its own tileset. */
export type Renumber = (
  gid: number,
  tileset: { firstgid: number; source: string },
  path: string,
) => Promise<number>;

/** Reads objects, and each template that they use once. */
export class ObjectReader {
  readonly #reading: Reading;
  readonly #context: PropertyContext;
  readonly #templates = new Map<string, Template>();

  constructor(reading: Reading, context: PropertyContext) {
    this.#reading = reading;
    this.#context = context;
  }

  /**
   * Without `renumber` it reads a tile's collision shape, which cannot be a tile itself. A missing template
   * is then only a warning, since most tilesets' collision shapes were drawn for another game.
   */
  async read(body: unknown, file: string, owner: string, renumber?: Renumber): Promise<TiledObject> {
    const where = inObject(owner, Label.parse(body));
    const own = checked(Saved, body, where);
    const template = own.template
      ? await this.#template(own.template, file, where, renumber ? 'error' : 'warn')
      : undefined;
    const base = template?.object ?? {};

    let form = formOf(own) ?? formOf(base) ?? { kind: 'rectangle' };
    if (template && form.kind === 'tile' && !own.gid) {
      form = renumber
        ? { kind: 'tile', gid: await renumber(form.gid, template.tileset!, template.path) }
        : { kind: 'rectangle' };
    }
    const tags = readTags(own, this.#context, file, where);
    return {
      id: own.id ?? 0,
      name: own.name ?? base.name ?? '',
      className: tags.className || (template?.tags.className ?? ''),
      properties: tags.properties,
      template: template?.tags,
      x: own.x ?? 0,
      y: own.y ?? 0,
      width: own.width ?? base.width ?? 0,
      height: own.height ?? base.height ?? 0,
      rotation: own.rotation ?? base.rotation ?? 0,
      visible: own.visible ?? base.visible ?? true,
      opacity: own.opacity ?? base.opacity ?? 1,
      form,
    };
  }

  async #template(
    written: string,
    file: string,
    where: string,
    report: 'error' | 'warn',
  ): Promise<Template | undefined> {
    const linked = await this.#reading.linked('template', written, file, where, report);
    if (!linked) return undefined;
    const { path, body } = linked;
    if (!this.#templates.has(path)) {
      const saved = checked(SavedTemplate, body, path);
      if (saved.object.template) throw new MapError(path, 'a template cannot itself use a template.');
      if (saved.object.gid && !saved.tileset) throw new MapError(path, 'it has a tile but names no tileset.');
      this.#templates.set(path, { ...saved, path, tags: readTags(saved.object, this.#context, path, path) });
    }
    return this.#templates.get(path);
  }
}

function formOf(saved: Saved): Form | undefined {
  if (saved.gid) return { kind: 'tile', gid: saved.gid };
  if (saved.polygon) return { kind: 'polygon', points: saved.polygon };
  if (saved.polyline) return { kind: 'polyline', points: saved.polyline };
  if (saved.text) return { kind: 'text', text: { ...saved.text, color: saved.text.color ?? [0, 0, 0, 1] } };
  const kind = (['ellipse', 'capsule', 'point'] as const).find((name) => saved[name]);
  return kind && { kind };
}
