// A party that is seen before the player has done anything.
import { notices } from '../../rules/perception/alarm.ts';
import { shown } from '../../tiled/fields.ts';
import { valuesNamed } from '../meaning.ts';
import { BadValue } from '../values.ts';
import { MAP_PROPERTIES } from '../vocabulary.ts';
import { type Layout, placeWords } from './plan.ts';

export function checkUnderFire({ loaded, world, units, entrances, warn }: Layout): void {
  const [written = false] = valuesNamed(loaded.map.properties, 'ambush');
  const meant = MAP_PROPERTIES.ambush.kind.read(written, loaded.level.content);
  if (meant instanceof BadValue) warn(`the property "ambush" is ${shown(written)}, but ${meant.reason}.`);
  if (meant === true) return;

  const guards = units.filter(({ unit, sure }) => sure && unit.side === 'enemy' && !unit.arrives);
  let partyTold = false;
  for (const entrance of entrances) {
    const isMember = 'unit' in entrance;
    const guard =
      isMember && partyTold ? undefined : guards.find(({ unit }) => notices(world, unit, entrance));
    if (!guard) continue;
    partyTold ||= isMember;
    warn(
      `the party starts under fire: ${guard.title} sees ${entrance.title}, at ${placeWords(entrance.placed)}. If that is meant, set the map's property "ambush" to true.`,
      entrance.placed,
    );
  }
}
