import type { JSX } from 'preact';
import { fullContainers, openExits } from '../../input/usables.ts';
import type { Session } from '../../game/session.ts';
import { centreOf } from '../../geometry/outline.ts';
import type { Camera } from '../../input/camera.ts';
import { raised } from '../../input/tilt.ts';
import { Pin } from '../hud/pin.tsx';
import { Icon } from '../icon.tsx';
import { HUD_TEXT } from '../../text/hud.ts';

/** Marks the exits, and the containers that have been seen and not opened. */
export function Signposts({ session, camera }: { session: Session; camera: Camera }): JSX.Element | null {
  const { scenario, explored, shown } = session;
  // They would give away what a scene has yet to show.
  if (session.departed || session.scene.talk) return null;
  return (
    <>
      {openExits(session).map(({ id, name, outline, map }) => (
        <Pin key={id} camera={camera} at={centreOf(outline)} class="chip party-ink">
          <Icon name="move" />{' '}
          <span data-exit={map}>{name || (scenario.features(map).title ?? HUD_TEXT.exit)}</span>
        </Pin>
      ))}
      {(shown.phase === 'exploring' ? fullContainers(session) : []).map(({ id, name, outline }) => {
        const at = centreOf(outline);
        return (
          explored.has(at.x, at.y) && (
            <Pin key={id} camera={camera} at={raised(at, 1.3)} class="chip marker">
              <span data-container={name} />
              <Icon name="bag" />
            </Pin>
          )
        );
      })}
    </>
  );
}
