import { z } from 'zod';
import { isAudioSection, SECTIONS } from './content.ts';

/** For editors. Any field of a record may be left out or left empty, since it may come `from` another. */
export function packJsonSchema(): object {
  const from = z.string().optional().describe('The record that this one starts from.');
  const sections = Object.entries<z.ZodObject>(SECTIONS).map(([section, { shape }]) => {
    const fields = Object.entries(shape).map(([name, field]: [string, z.ZodType]) => [
      name,
      field.nullish().meta({ ...field.meta() }),
    ]);
    const record = z.strictObject({ from, ...(Object.fromEntries(fields) as z.ZodRawShape) });
    const written = isAudioSection(section) ? z.union([z.string(), record]) : record;
    return [section, z.record(z.string(), written.nullable()).nullish()];
  });
  const pack = z
    .strictObject(Object.fromEntries(sections) as z.ZodRawShape)
    .meta({ title: 'Long Odds content pack' });
  return z.toJSONSchema(pack, { io: 'input', target: 'draft-7' });
}
