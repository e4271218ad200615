import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../game/session.ts';
import { hazardsOf, hazardsTo } from '../../rules/effects/hazards.ts';
import { HUD_TEXT } from '../../text/hud.ts';
import { Icon } from '../icon.tsx';

/** In the player's turn, who would be caught by a fuse, a fire, a train or a wind-up if it ended now. */
export function Danger({ session }: { session: Session }): JSX.Element | null {
  const { stage, shown, ready } = session;
  const isDue = ready && shown.phase === 'combat';
  const { names, causes } = useMemo(() => {
    const hazards = isDue ? hazardsOf(stage, shown).filter(({ hostile }) => hostile) : [];
    const caught = session.squad.filter((unit) => hazardsTo(hazards, unit).length > 0);
    const met = caught.flatMap((unit) => hazardsTo(hazards, unit));
    return { names: caught.map(({ name }) => name), causes: [...new Set(met.map(({ name }) => name))] };
  }, [shown, isDue]);
  if (names.length === 0) return null;
  return (
    <p class="chip danger-note" role="status">
      <Icon name="warning" />
      {HUD_TEXT.inDanger(names, causes)}
    </p>
  );
}
