import type { MapMemory } from '../adventure/adventure.ts';
import type { Session } from '../game/session.ts';
import type { LoadedMap } from '../level/load-map.ts';
import type { MapView } from './map/map-view.ts';

/** Gives a function, for every frame, that opens looted containers and hides what the story keeps away. */
export function storyScenery(map: MapView, { plot, level }: LoadedMap, session: Session): () => void {
  let shown: MapMemory | undefined;
  return () => {
    const { memory } = session.adventure;
    const same = memory.spent === shown?.spent && memory.absent === shown.absent;
    if (same || session.departed || (shown && session.playback.busy)) return;
    shown = memory;
    map.hideObjects(memory.absent.flatMap((id) => plot.whens.get(id)?.object ?? []));
    for (const { id, shapes } of level.features?.containers ?? []) {
      if (memory.spent.includes(id) && !memory.absent.includes(id))
        for (const shape of shapes) map.setShapeLook(shape, 'open');
    }
  };
}
