// What the HUD shows of guards, the alarm, and how visible the party is.
import type { JSX } from 'preact';
import type { Session } from '../../game/session.ts';
import type { Camera } from '../../input/camera.ts';
import { raised } from '../../input/tilt.ts';
import { isSneaking, lightMatters } from '../../input/usables.ts';
import { workingAlarms } from '../../rules/actions/fixtures.ts';
import type { Witness } from '../../rules/forecast/witnesses.ts';
import { GUARD_RANGE, lightingOf, seenFrom } from '../../rules/perception/light.ts';
import { targetsOf } from '../../rules/state/state.ts';
import { isUp, type Unit } from '../../rules/state/unit.ts';
import { ALARM_STAGES, SNEAKING_TEXT, TASK_WORDS, witnessWords } from '../../text/sneaking.ts';
import { Icon } from '../icon.tsx';
import { Pin } from './pin.tsx';

function iconOf({ notices, sees }: Witness): 'eye' | 'ear' | 'lamp' | 'tracks' {
  const { notice } = notices[0]!;
  return notice === 'lamp' || notice === 'tracks'
    ? notice
    : sees || notice === 'body' || notice === 'door'
      ? 'eye'
      : 'ear';
}

function isGrave({ notices }: Witness): boolean {
  return notices[0]!.notice === 'alerted' || notices[0]!.notice === 'shout';
}

function stageOf(session: Session): keyof typeof ALARM_STAGES | undefined {
  const { shown } = session;
  const guards = targetsOf(shown, 'party');
  if (guards.some(({ task }) => task?.type === 'ring')) return 'ringing';
  if (shown.phase !== 'exploring' || !isSneaking(session)) return undefined;
  if (shown.alarm !== 'quiet') return shown.alarm;
  if (guards.some(({ task }) => task)) return 'suspicious';
  return guards.some(({ wary }) => wary) ? 'wary' : undefined;
}

export function AlarmStage({ session }: { session: Session }): JSX.Element | null {
  const stage = session.shown.side === 'party' ? stageOf(session) : undefined;
  if (!stage) return null;
  const isMild = stage === 'wary' || stage === 'suspicious';
  return (
    <p class={`chip fleeting alarm-stage ${isMild ? 'goal' : 'alarm'}`} role="status">
      <Icon name={isMild ? 'eye' : 'bell'} /> {ALARM_STAGES[stage]}
    </p>
  );
}

/** From how far guards can see a member of the party. With `figure`, the metres are written out. */
export function Visibility({
  session,
  unit,
  figure,
}: {
  session: Session;
  unit: Unit;
  figure?: boolean;
}): JSX.Element | null {
  if (unit.side !== session.shown.side || !isUp(unit) || !lightMatters(session)) return null;
  const metres = seenFrom(lightingOf(session.stage, session.shown), unit.at);
  const isLit = metres === GUARD_RANGE;
  const isHiding = isSneaking(session);
  const words = SNEAKING_TEXT.visibility(isLit, isHiding ? metres : undefined);
  return (
    <span
      class={`visibility ${figure ? 'chip' : ''} ${isLit ? 'lit' : ''}`}
      role="img"
      aria-label={words}
      title={words}
    >
      <Icon name={isLit ? 'eye' : 'eye-shut'} />
      {figure && isHiding && SNEAKING_TEXT.metres(metres)}
    </span>
  );
}

/** For a guard's label: what they are up to, and what they would make of the order under the pointer. */
export function GuardMarks({ unit, witnesses }: { unit: Unit; witnesses?: readonly Witness[] }): JSX.Element {
  const witness = witnesses?.find(({ name }) => name === unit.name);
  const { task, alert, wary, side, suspicion } = unit;
  const isUrgent = task?.type === 'ring' || task?.type === 'shout' || task?.type === 'body';
  return (
    <>
      {witness && (
        <span class={`chip marker ${isGrave(witness) ? 'alarm' : 'goal'}`} data-witness={unit.name}>
          <Icon name={iconOf(witness)} />
        </span>
      )}
      {task && <span class={`chip task ${isUrgent ? 'alarm' : ''}`}>{TASK_WORDS[task.type].label}</span>}
      {!task && !alert && wary && side === 'enemy' && <span class="chip task">{SNEAKING_TEXT.wary}</span>}
      {!alert && !isUrgent && suspicion > 0 && (
        <span class="suspicion" style={{ '--share': `${suspicion * 100}%` }}>
          ?
        </span>
      )}
    </>
  );
}

export function WitnessList({
  witnesses,
  victim,
}: {
  witnesses: readonly Witness[];
  victim?: Unit;
}): JSX.Element {
  if (witnesses.length === 0)
    return <p class="good">{SNEAKING_TEXT.unnoticed(victim?.alert === false && isUp(victim))}</p>;
  return (
    <ul class="witnesses" aria-label={SNEAKING_TEXT.witnesses}>
      {witnesses.map((witness) => (
        <li key={witness.name} class={isGrave(witness) ? 'warning' : 'goal'}>
          <Icon name={iconOf(witness)} /> {witnessWords(witness)}
        </li>
      ))}
    </ul>
  );
}

export function BellPins({ session, camera }: { session: Session; camera: Camera }): JSX.Element {
  const { stage, shown, explored } = session;
  const bells = isSneaking(session)
    ? workingAlarms(stage, shown).filter(({ at }) => explored.has(at.x, at.y))
    : [];
  return (
    <>
      {bells.map(({ id, at }) => (
        <Pin key={id} camera={camera} at={raised(at, 2.4)} class="chip foe-ink">
          <Icon name="bell" /> <span data-bell={id}>{SNEAKING_TEXT.bell}</span>
        </Pin>
      ))}
    </>
  );
}
