// A party that is seen before the player has done anything.
import { lightingWith, poolOfLamp } from '../../rules/perception/light.ts';
import { notices } from '../../rules/perception/notice.ts';
import { shown } from '../../tiled/fields.ts';
import { valuesNamed } from '../meaning.ts';
import { BadValue } from '../values.ts';
import { MAP_PROPERTIES } from '../map-properties.ts';
import { type Layout, placeWords } from './plan.ts';
import { PIECES_FOLDER } from '../is-map.ts';

export function checkUnderFire({ loaded, world, units, entrances, warn }: Layout): void {
  const [written = false] = valuesNamed(loaded.map.properties, 'ambush');
  const meant = MAP_PROPERTIES.ambush.kind.read(written, loaded.level.content);
  if (meant instanceof BadValue) warn(`the property "ambush" is ${shown(written)}, but ${meant.reason}.`);
  // In a piece of a job's map, units and starts are only markers.
  if (meant === true || loaded.map.path.split('/').at(-3) === PIECES_FOLDER) return;

  const guards = units.filter(({ unit, sure }) => sure && unit.side === 'enemy' && !unit.arrives);
  const lighting = lightingWith(loaded.level, world, (loaded.level.lamps ?? []).map(poolOfLamp));
  let partyTold = false;
  for (const entrance of entrances) {
    const isMember = 'unit' in entrance;
    const guard =
      isMember && partyTold ? undefined : guards.find(({ unit }) => notices(lighting, unit, entrance));
    if (!guard) continue;
    partyTold ||= isMember;
    warn(
      `the party starts under fire: ${guard.title} sees ${entrance.title}, at ${placeWords(entrance.placed)}. If that is meant, set the map's property "ambush" to true.`,
      entrance.placed,
    );
  }
}
