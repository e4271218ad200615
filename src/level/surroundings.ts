// What goes on round everyone on a map: its environment, its wind and its trains.
import { heading } from '../geometry/exact.ts';
import type { Level, Train } from '../rules/state/level.ts';
import { SOLID } from '../world/shape.ts';
import { mapProperty } from './features.ts';
import { MAP_PROPERTIES } from './map-properties.ts';
import { isRectangle } from './outlines.ts';
import { objectIdOf } from './pieces.ts';
import type { Survey } from './survey.ts';

/** Metres. */
const HEIGHT = 3;
/** The ids of trains count down from here, past those of the map's edges. */
const FIRST_ID = -5;

function trainsOf({ pieces, problems }: Survey): Train[] {
  const trains: Train[] = [];
  for (const piece of pieces) {
    const { meaning, outline, name, where } = piece;
    if (meaning.class !== 'Train') continue;
    const [id, { left, top, right, bottom }] = [objectIdOf(piece), outline.box];
    if (id === undefined || !isRectangle(outline)) {
      problems.error(where, 'draw this Train as one upright rectangle over its line, on an object layer.');
      continue;
    }
    const runsEast = right - left >= bottom - top;
    const { x, y } = heading(meaning.facing ?? (runsEast ? 0 : 90));
    if (Math.abs(x) > Math.abs(y) !== runsEast) {
      const ways = runsEast ? 'east or west' : 'north or south';
      problems.error(where, `its "facing" is across its line. This Train can run ${ways}.`);
      continue;
    }
    const { round, every, ability } = meaning;
    trains.push({
      id,
      shape: {
        ...SOLID,
        id: FIRST_ID - trains.length,
        kind: 'wall',
        name: name || 'train',
        outline,
        elevation: 0,
        height: HEIGHT,
      },
      way: runsEast ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) },
      round: Math.max(1, round),
      every,
      ability,
    });
  }
  return trains;
}

export function surroundingsOf(survey: Survey): Pick<Level, 'environment' | 'wind' | 'trains'> {
  const environment = mapProperty(survey, 'environment', MAP_PROPERTIES.environment.kind);
  const wind = mapProperty(survey, 'wind', MAP_PROPERTIES.wind.kind);
  const trains = trainsOf(survey);
  return {
    ...(environment && { environment }),
    ...(wind !== undefined && { wind: heading(wind) }),
    ...(trains.length > 0 && { trains }),
  };
}
