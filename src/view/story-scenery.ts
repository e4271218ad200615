import { absentSoFar } from '../game/scene-state.ts';
import type { Session } from '../game/session.ts';
import type { LoadedMap } from '../level/load-map.ts';
import type { MapView } from './map/map-view.ts';

/** Gives a function, for every frame, that opens looted containers and hides what the story keeps away. */
export function storyScenery(map: MapView, { plot, level }: LoadedMap, session: Session): () => void {
  let shown = '';
  return () => {
    const { memory } = session.adventure;
    const absent = absentSoFar(session.scene, memory.absent);
    const look = `${memory.spent.join()} ${absent.join()}`;
    if (look === shown || session.departed || (shown && session.playback.busy)) return;
    shown = look;
    map.hideObjects(absent.flatMap((id) => plot.whens.get(id)?.object ?? []));
    for (const { id, shapes } of level.features?.containers ?? []) {
      if (memory.spent.includes(id) && !absent.includes(id))
        for (const shape of shapes) map.setShapeLook(shape, 'open');
    }
  };
}
