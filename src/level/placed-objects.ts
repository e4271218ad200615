import { polyline } from '../geometry/outline.ts';
import { findTile, lostTile, withoutFlags } from '../tiled/gid.ts';
import type { ObjectLayer } from '../tiled/model.ts';
import { chained, objectFrame, shift, tileInObject } from '../tiled/placement.ts';
import { inLayer, inObject } from '../tiled/problems.ts';
import { toMetres } from './outlines.ts';
import { isCollisionLayer, partsOf } from './parts.ts';
import { sceneryRoleOf } from './scenery.ts';
import { addPiece, type Survey } from './survey.ts';

/** The classes for which a point is enough. */
const POINTS = ['Unit', 'Start', 'Light', 'Container', 'Objective', 'Alarm'];

export function surveyObjects(survey: Survey, layer: ObjectLayer, index: number): void {
  const { map, problems, scenery } = survey;
  const offset = shift(layer.offset.x, layer.offset.y);

  for (const object of layer.objects) {
    const where = inObject(inLayer(map.path, layer.name), object);
    const gid = object.form.kind === 'tile' ? object.form.gid : 0;
    const found = gid ? findTile(map, gid) : undefined;
    const tile = gid ? (found ?? lostTile(map, gid)) : undefined;
    const matrix = tile ? chained(tileInObject(tile, gid, object), offset) : offset;
    const { width, height } = tile?.size ?? object;
    const frame = tile ? matrix : chained(objectFrame(object), offset);
    const middle = toMetres(frame, map.tileSize)(polyline([{ x: width / 2, y: height / 2 }]));
    const subject = { where, at: middle.points[0]!, map, content: survey.content, problems };
    if (gid && !found && !problems.anyError) {
      problems.warn(where, `tile number ${withoutFlags(gid)} is in none of the map's tilesets.`, subject.at);
    }

    const parts = partsOf({ layer, object, tile, matrix }, subject);
    const role = tile && sceneryRoleOf(parts, tile, gid, subject);
    if (role) scenery.objects.set(object, role);
    for (const part of parts) {
      const source = { layer: index, object, hasArt: tile !== undefined };
      const name = part.meaning.class;
      const outline = part.outline ?? (POINTS.includes(name) ? middle : undefined);
      if (!outline) {
        // Notes and markers are often kept on such layers.
        if (!object.className.trim() || isCollisionLayer(layer)) continue;
        problems.warn(where, `this ${name} has no size, so it does nothing. Draw it as a shape.`, subject.at);
        continue;
      }
      if (name === 'Floor' && !outline.closed) {
        problems.warn(
          where,
          'a line has no width to walk on. Draw this Floor as a closed shape.',
          subject.at,
        );
        continue;
      }
      if ((name === 'Floor' || name === 'Overhead') && !tile && object.visible && outline.closed) {
        scenery.surfaces.push({ kind: name === 'Floor' ? 'floor' : 'roof', layer: index, outline });
      }
      if (name !== 'Overhead') addPiece(survey, { ...part, outline, source, where });
    }
  }
}
