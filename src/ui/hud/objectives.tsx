import type { JSX } from 'preact';
import type { Session } from '../../game/session.ts';
import { centreOf, encloses } from '../../geometry/outline.ts';
import type { Camera } from '../../input/camera.ts';
import type { Controls } from '../../input/controls.ts';
import { GOAL_RULES, type ObjectiveInForce } from '../../rules/objectives/goals.ts';
import { markerOf } from '../../rules/objectives/markers.ts';
import { objectivesOf, openObjectives } from '../../rules/objectives/progress.ts';
import { reservesDue } from '../../rules/objectives/reserves.ts';
import { unitNamed } from '../../rules/state/state.ts';
import type { Unit } from '../../rules/state/unit.ts';
import {
  denyWords,
  OBJECTIVE_TEXT,
  objectiveName,
  objectiveNote,
  reservesWords,
} from '../../text/objectives.ts';
import { Icon, Portrait } from '../icon.tsx';
import { Pin, WIDE_LABEL } from './pin.tsx';

const GOAL_ICONS = {
  reach: 'move',
  hold: 'flag',
  survive: 'heart',
  protect: 'shield',
  defeat: 'aim',
  fetch: 'strongbox',
} as const;

export function objectiveIcon({ goal, status }: ObjectiveInForce): string {
  return status === 'open' ? GOAL_ICONS[goal] : status === 'done' ? 'check' : 'cross';
}

/** A press shows the next place to go. In an adventure, what is settled drops out once the fight is over. */
export function ObjectiveList({ controls: { session, camera } }: { controls: Controls }): JSX.Element | null {
  const { stage, shown } = session;
  const isPast = !shown.rules.winnable && shown.phase === 'exploring';
  const objectives = (isPast ? openObjectives : objectivesOf)(stage, shown);
  const expects = shown.phase === 'combat' && shown.reserves.length > 0;
  if (objectives.length === 0 && !expects) return null;
  const [next] = openObjectives(stage, shown).flatMap((one) => markerOf(stage, shown, one) ?? []);
  return (
    <ul
      class="panel objectives"
      aria-label={OBJECTIVE_TEXT.title}
      onClick={() => next && camera.centreOn(next)}
    >
      {objectives.map((objective) => (
        <li key={objective.id} class={objective.status}>
          <span role="img" aria-label={OBJECTIVE_TEXT.statuses[objective.status]}>
            <Icon name={objectiveIcon(objective)} />
          </span>
          <span>
            {shown.side === 'party' ? objectiveName(objective) : denyWords(objectiveName(objective))}{' '}
            <span class="faint">{objectiveNote(shown, objective)}</span>
          </span>
        </li>
      ))}
      {expects && (
        <li class="foe-ink">
          <Icon name="warning" /> {reservesWords(shown)}
        </li>
      )}
    </ul>
  );
}

/** For the label of a unit that an objective turns on. */
export function ObjectiveMarks({ session, unit }: { session: Session; unit: Unit }): JSX.Element {
  const own = openObjectives(session.stage, session.shown).filter(
    (objective) => (objective.carrier ?? objective.unit) === unit.name,
  );
  return (
    <>
      {own.slice(0, 1).map(({ id, goal }) => (
        <span key={id} class="chip marker goal">
          <Icon name={GOAL_ICONS[goal === 'reach' ? 'protect' : goal]} />
        </span>
      ))}
    </>
  );
}

/** Areas, those who matter and are out of sight, and where reinforcements are about to arrive. */
export function ObjectivePins({ session, camera }: { session: Session; camera: Camera }): JSX.Element {
  const { stage, shown } = session;
  return (
    <>
      {openObjectives(stage, shown).map((objective) => {
        const at = markerOf(stage, shown, objective);
        if (!at || unitNamed(shown, objective.unit ?? '')?.at === at) return null;
        // An area's label stands on its north edge, clear of those who stand in it.
        const top =
          GOAL_RULES[objective.goal].hasArea && encloses(objective.outline, at)
            ? objective.outline.box.top
            : at.y;
        return (
          <Pin
            key={objective.id}
            camera={camera}
            at={{ x: at.x, y: top }}
            margin={WIDE_LABEL}
            class="chip goal"
          >
            <Icon name={objectiveIcon(objective)} />{' '}
            {objective.carrier === undefined ? objectiveName(objective) : OBJECTIVE_TEXT.wayOut}{' '}
          </Pin>
        );
      })}
      {openObjectives(stage, shown)
        .filter(({ goal, carrier, dropped }) => goal === 'fetch' && carrier === undefined && !dropped)
        .map(({ id, outline }) => (
          <Pin key={id} camera={camera} at={centreOf(outline)} class="chip marker goal">
            <Icon name={GOAL_ICONS.fetch} />
          </Pin>
        ))}
      {reservesDue(shown).map((unit) => (
        <Pin key={unit.name} camera={camera} at={unit.at} class="last-seen">
          <Portrait unit={unit} />
          {OBJECTIVE_TEXT.arriving}
        </Pin>
      ))}
    </>
  );
}
