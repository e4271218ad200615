import { z } from 'zod';
import { checked, flag, arrayOf, objectOf, text } from './fields.ts';
import { checkDepth } from './limits.ts';
import type { Properties } from './model.ts';
import { quoted } from './problems.ts';
import { type PropertyContext, NO_PROPERTIES, readProperties } from './properties.ts';

export interface Project extends PropertyContext {
  readonly classes: ReadonlyMap<string, Properties>;
}

const Saved = objectOf({
  propertyTypes: arrayOf(
    objectOf({
      name: text,
      type: text.default('enum'),
      members: z.unknown().optional(),
      values: arrayOf(text).default([]),
      valuesAsFlags: flag.default(false),
    }),
  ).default([]),
});

/** The classes and enums of a `.tiled-project`. */
export function readProject(body: unknown, path: string, mapPath: string): Project {
  const { propertyTypes } = checked(Saved, body, path);
  const saved = new Map(
    propertyTypes.filter(({ type }) => type === 'class').map((type) => [type.name, type]),
  );
  const indexed = propertyTypes.filter(({ type, valuesAsFlags }) => type === 'enum' && !valuesAsFlags);
  const classes = new Map<string, Properties>();
  let depth = 0;

  const project: Project = {
    mapPath,
    classes,
    enums: new Map(indexed.map(({ name, values }) => [name, values])),
    defaultsOf(name) {
      const type = saved.get(name);
      if (type && !classes.has(name)) {
        // A class that holds itself finds this entry instead of recursing for ever.
        classes.set(name, NO_PROPERTIES);
        checkDepth(path, 'classes', ++depth);
        classes.set(name, readProperties(type.members, project, path, `${path}, class ${quoted(name)}`));
        depth--;
      }
      return classes.get(name);
    },
  };
  for (const name of saved.keys()) project.defaultsOf(name);
  return project;
}
