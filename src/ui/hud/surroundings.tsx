import type { JSX } from 'preact';
import { asksForLight } from '../../content/schema/environments.ts';
import type { Session } from '../../game/session.ts';
import { nearestOn } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import { wholeIce } from '../../rules/effects/ice.ts';
import { isLit } from '../../rules/perception/light.ts';
import { trainsComing } from '../../rules/state/timetable.ts';
import { capital } from '../../text/numbers.ts';
import { SURROUNDINGS_TEXT, trainWords } from '../../text/surroundings.ts';
import { Icon, type IconLook } from '../icon.tsx';
import { Pin, WIDE_LABEL } from './pin.tsx';

interface Row {
  readonly icon: string | IconLook;
  readonly name: string;
  readonly about?: string;
  readonly isDue?: boolean;
  /** Radians, for an arrow after its name. */
  readonly bearing?: number;
}

function rowsOf({ stage, shown }: Session): Row[] {
  const { level, environment } = stage;
  const { wind, trains = [] } = level;
  const rows: Row[] = trains.flatMap((train) => {
    const name = shown.absentFixtures.includes(train.id) ? undefined : trainWords(train, shown);
    const isDue = trainsComing(level, shown).includes(train);
    return name ? { icon: 'train', name, about: SURROUNDINGS_TEXT.trainAbout(train), isDue } : [];
  });
  if (environment)
    rows.push({ icon: environment.look, name: capital(level.environment!), about: environment.about });
  if (wind)
    rows.push({
      icon: 'gust',
      name: SURROUNDINGS_TEXT.wind,
      about: SURROUNDINGS_TEXT.windAbout(wind),
      bearing: Math.atan2(wind.y, wind.x),
    });
  if (wholeIce(stage, shown).length > 0)
    rows.push({ icon: 'ice', name: SURROUNDINGS_TEXT.ice, about: SURROUNDINGS_TEXT.iceAbout });
  return rows;
}

/** The rules of the place, in a line that opens to explain them. */
export function Surroundings({ session }: { session: Session }): JSX.Element | null {
  const rows = rowsOf(session);
  if (rows.length === 0) return null;
  return (
    <details class="panel surroundings">
      <summary title={SURROUNDINGS_TEXT.title} onMouseDown={(event) => event.preventDefault()}>
        {rows.map(({ icon, name, isDue, bearing }, n) => (
          <span key={n} class={isDue ? 'foe-ink' : ''}>
            <Icon name={icon} /> {name}
            {bearing !== undefined && <i class="bearing" style={{ transform: `rotate(${bearing}rad)` }} />}
          </span>
        ))}
      </summary>
      {rows.map(
        ({ name, about }, n) =>
          about && (
            <p key={n}>
              {rows.length > 1 && <b>{name}.</b>} {about}
            </p>
          ),
      )}
    </details>
  );
}

/** Over someone who is out of the light, where that changes the odds. */
export function DarkMark({
  session: { stage, shown },
  at,
}: {
  session: Session;
  at: Point;
}): JSX.Element | null {
  return asksForLight(stage.environment) && !isLit(stage, shown, at) ? (
    <Icon name={stage.environment!.look} />
  ) : null;
}

/** On each line that a train is about to run along, as near as can be to the leader. */
export function TrainPins({
  session: { stage, shown, squad },
  camera,
}: {
  session: Session;
  camera: Camera;
}): JSX.Element {
  return (
    <>
      {trainsComing(stage.level, shown).map(
        ({ id, shape }) =>
          squad[0] && (
            <Pin
              key={id}
              camera={camera}
              at={nearestOn(shape.outline, squad[0].at)}
              margin={WIDE_LABEL}
              class="chip alarm below"
            >
              <Icon name="train" /> {SURROUNDINGS_TEXT.trainDue}
            </Pin>
          ),
      )}
    </>
  );
}
