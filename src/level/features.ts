// The adventure's classes and the map's own properties.
import type { AmbienceName } from '../content/mood.ts';
import { centreOf } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import type { Alarm, Lamp, Level, Objective, Placement } from '../rules/state/level.ts';
import type { Conditional, Features } from '../rules/state/features.ts';
import { shown } from '../tiled/fields.ts';
import type { TiledObject } from '../tiled/model.ts';
import { valuesNamed } from './meaning.ts';
import type { Piece } from './pieces.ts';
import type { Shapes } from './shapes.ts';
import type { Survey } from './survey.ts';
import { BadValue, type ValueKind } from './values.ts';
import { MAP_PROPERTIES } from './map-properties.ts';
import type { When } from './whens.ts';
import { objectiveOf, unitNameOf } from './objectives.ts';

/** A name that the map takes from elsewhere, and where it does so. */
export interface Mention {
  readonly name: string;
  readonly where: string;
  readonly at?: Point;
}

/** What a map needs from its story and from other maps. */
export interface StoryLinks {
  /** As written. */
  readonly story?: string;
  readonly knots: readonly Mention[];
  readonly units: readonly Mention[];
  /** By id. */
  readonly exits: ReadonlyMap<string, Mention>;
  /** Each `when` by the id of its conditional. */
  readonly whens: ReadonlyMap<string, When & { readonly object: TiledObject }>;
}

interface Built extends Shapes {
  readonly whens: ReadonlyMap<TiledObject, When>;
  readonly units: readonly Placement[];
  readonly placed: readonly Piece[];
}

function idOf({ source: { object, layer, cell } }: Piece): string {
  return object ? `#${object.id}` : `${layer}:${cell!.x},${cell!.y}`;
}

/** Other games use these names too, so a value that cannot be read is only a warning. */
export function mapProperty<T>(
  { map, content, problems }: Pick<Survey, 'map' | 'content' | 'problems'>,
  name: keyof typeof MAP_PROPERTIES,
  kind: ValueKind<T>,
): T | undefined {
  const [written] = valuesNamed(map.properties, name);
  const value = written === undefined ? undefined : kind.read(written, content);
  if (!(value instanceof BadValue)) return value;
  problems.warn(map.path, `the property "${name}" is ${shown(written)}, but ${value.reason}.`);
  return undefined;
}

function conditionalsOf({
  whens,
  given,
  gaps,
}: Built): Pick<Features, 'conditionals'> & Pick<StoryLinks, 'whens'> {
  const byObject = (lists: Shapes['given']): Map<TiledObject | undefined, number[]> => {
    const shapes = new Map<TiledObject | undefined, number[]>();
    for (const [{ source }, ids] of lists) {
      if (source.object && whens.has(source.object))
        shapes.set(source.object, [...(shapes.get(source.object) ?? []), ...ids]);
    }
    return shapes;
  };
  const [shapes, water] = [byObject(given), byObject(gaps)];
  const conditionals: Conditional[] = [];
  const read = [...whens].map(([object, written]) => {
    const id = `#${object.id}`;
    const when = written.text;
    conditionals.push({ id, when, shapes: shapes.get(object) ?? [] });
    if (water.has(object))
      conditionals.push({ id: `${id} away`, when, inverted: true, shapes: water.get(object)! });
    return [id, { ...written, object }] as const;
  });
  return { conditionals, whens: new Map(read) };
}

export function featuresOf(
  survey: Survey,
  built: Built,
): Pick<Level, 'objectives' | 'alarms' | 'clauses' | 'darkness' | 'lamps'> & {
  features: Features;
  ambience: AmbienceName;
  plot: StoryLinks;
} {
  const { map, pieces, problems } = survey;
  const { story, title, position, hint, arrive, cleared, darkness, ambience } = MAP_PROPERTIES;
  const { conditionals, whens } = conditionalsOf(built);
  const knots: Mention[] = [];
  const exits = new Map<string, Mention>();
  const lamps: Lamp[] = [];
  const shapesById = new Map<string, number[]>();
  for (const [piece, ids] of built.given)
    shapesById.set(idOf(piece), [...(shapesById.get(idOf(piece)) ?? []), ...ids]);
  const units: Mention[] = [];
  const objectives: Objective[] = [];
  const alarms: Alarm[] = [];
  const knot = (name: string | undefined, where: string, at?: Point): string | undefined => {
    if (name !== undefined) knots.push({ name, where, at });
    return name;
  };
  const features = {
    title: mapProperty(survey, 'title', title.kind),
    position: mapProperty(survey, 'position', position.kind),
    hint: mapProperty(survey, 'hint', hint.kind),
    arrive: knot(mapProperty(survey, 'arrive', arrive.kind), map.path),
    cleared: knot(mapProperty(survey, 'cleared', cleared.kind), map.path),
    ...(mapProperty(survey, 'practice', MAP_PROPERTIES.practice.kind) && { practice: true as const }),
    starts: [] as Features['starts'][number][],
    exits: [] as Features['exits'][number][],
    triggers: [] as Features['triggers'][number][],
    containers: [] as Features['containers'][number][],
    characters: [] as Features['characters'][number][],
    conditionals,
  };

  for (const piece of pieces) {
    const { meaning, outline, name, where } = piece;
    const [id, at] = [idOf(piece), centreOf(outline)];
    if (meaning.class === 'Light') {
      const { radius, colour, flicker, fixed } = meaning;
      lamps.push({ id, at, radius, colour, flicker, fixed, shapes: shapesById.get(id) ?? [] });
    } else if (meaning.class === 'Start')
      features.starts.push({ name, at, ...(meaning.mark && { mark: true }) });
    else if (meaning.class === 'Alarm') alarms.push({ id, at });
    else if (meaning.class === 'Objective') {
      const objective = objectiveOf(
        survey,
        id,
        piece,
        unitNameOf(meaning.unit, built.units, built.placed),
        built.units,
      );
      if (!objective) continue;
      objectives.push(objective);
      for (const named of [objective.done, objective.failed]) knot(named, where, at);
      if (objective.unit !== undefined) units.push({ name: objective.unit, where, at });
    } else if (meaning.class === 'Exit') {
      if (meaning.map === undefined)
        problems.warn(where, 'this Exit names no "map", so it leads nowhere.', at);
      else {
        features.exits.push({ id, name, outline, map: meaning.map, start: meaning.start });
        exits.set(id, { name: meaning.map, where, at });
      }
    } else if (meaning.class === 'Trigger') {
      if (meaning.knot === undefined)
        problems.warn(where, 'this Trigger names no "knot", so it does nothing.', at);
      else features.triggers.push({ id, outline, knot: knot(meaning.knot, where, at)!, once: meaning.once });
    } else if (meaning.class === 'Container') {
      const { items = {}, key } = meaning;
      const shapes = built.given.get(piece) ?? [];
      features.containers.push({
        id,
        name: name || 'container',
        outline,
        shapes,
        items,
        key,
        knot: knot(meaning.knot, where, at),
      });
    }
  }
  built.placed.forEach((piece, n) => {
    const { meaning, where } = piece;
    const { name, at, hunts } = built.units[n]!;
    if (meaning.class !== 'Unit') return;
    if (hunts !== undefined) units.push({ name: hunts, where, at });
    const [dialogue, death, wounded] = [meaning.dialogue, meaning.death, meaning.wounded].map((named) =>
      knot(named, where, at),
    );
    features.characters.push({ id: idOf(piece), name, dialogue, death, wounded, items: meaning.items });
  });

  const dark = mapProperty(survey, 'darkness', darkness.kind) ?? 0;
  const clauses = mapProperty(survey, 'clauses', MAP_PROPERTIES.clauses.kind);
  const plot = { story: mapProperty(survey, 'story', story.kind), knots, units, exits, whens };
  return {
    features,
    ambience: mapProperty(survey, 'ambience', ambience.kind) ?? (dark >= 0.5 ? 'night' : 'field'),
    ...(dark > 0 && { darkness: dark, lamps }),
    plot,
    ...(objectives.length > 0 && { objectives }),
    ...(alarms.length > 0 && { alarms }),
    ...(clauses && { clauses: { party: clauses } }),
  };
}
