// The map's properties that decide no rule.
import { BASE_CONTENT } from '../content/base.ts';
import { plainRecordName } from '../content/content.ts';
import { suggestion } from '../content/near-miss.ts';
import { musicNames } from '../content/sounds.ts';
import { quoted } from '../tiled/problems.ts';
import { mapProperty } from './features.ts';
import { MAP_PROPERTIES } from './map-properties.ts';
import type { Survey } from './survey.ts';

export interface Presentation {
  readonly first?: boolean;
  readonly music?: string;
  /** These two are paths, as written. */
  readonly picture?: string;
  readonly icon?: string;
}

/** Other games name a file in "music", so only a map with a pack is told of a name that is no piece. */
function musicOfMap(survey: Survey): string | undefined {
  const written = mapProperty(survey, 'music', MAP_PROPERTIES.music.kind);
  if (written === undefined) return undefined;
  const names = musicNames(survey.content.music);
  const name = names.find((one) => one === plainRecordName(written));
  if (name === undefined && survey.content !== BASE_CONTENT)
    survey.problems.warn(
      survey.map.path,
      `the property "music" is ${quoted(written)}, which is no piece of the game or of the pack's "music". ${suggestion(written, names)}`,
    );
  return name;
}

export function presentationOf(survey: Survey): Presentation {
  const { first, picture, icon } = MAP_PROPERTIES;
  return {
    first: mapProperty(survey, 'first', first.kind),
    music: musicOfMap(survey),
    picture: mapProperty(survey, 'picture', picture.kind),
    icon: mapProperty(survey, 'icon', icon.kind),
  };
}
