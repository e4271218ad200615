import type { CSSProperties, JSX } from 'preact';
import type { Session } from '../../game/session.ts';
import { grown, squareAt, type Box } from '../../geometry/box.ts';
import { clamp, type Point } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import { raised } from '../../input/tilt.ts';
import { markerOf } from '../../rules/objectives/markers.ts';
import { openObjectives } from '../../rules/objectives/progress.ts';
import { opposing } from '../../rules/state/state.ts';
import { isUp } from '../../rules/state/unit.ts';
import { HUD_TEXT } from '../../text/hud.ts';
import { objectiveName } from '../../text/objectives.ts';
import { BODY_HEIGHT } from '../../world/measures.ts';
import type { Battle } from '../battle.ts';
import { Icon, Portrait } from '../icon.tsx';
import { objectiveIcon } from './objectives.tsx';

/** A place on the map that is worth a look. `look` is a class for its marker. */
export interface MarkedPlace {
  readonly key: string;
  readonly at: Point;
  readonly label: string;
  readonly icon: string;
  readonly look: string;
}

/** Pixels across a marker, which is a target for a finger. */
const SIZE = 44;
const MOST = 12;
/** Markers that would cover each other move so many places along the edge, nearest first. */
const SHIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];

/** The places round the edge of a box for a marker that points to `there`, the best first. */
function placesOn(box: Box, there: Point): Point[] {
  const { left, top, right, bottom } = grown(box, -SIZE / 2 - 1);
  const nearest = { x: clamp(there.x, left, right), y: clamp(there.y, top, bottom) };
  const onSide = Math.abs(there.x - nearest.x) >= Math.abs(there.y - nearest.y);
  if (nearest.x === there.x && nearest.y === there.y) return [];
  return SHIFTS.map((shift) => ({
    x: Math.round(clamp(nearest.x + (onSide ? 0 : shift * SIZE), left, right)),
    y: Math.round(clamp(nearest.y + (onSide ? shift * SIZE : 0), top, bottom)),
  }));
}

function placeFor(camera: Camera, there: Point, taken: readonly Point[]): Point | undefined {
  return [...placesOn(camera.screen, there).slice(0, 3), ...placesOn(camera.clearing, there)].find(
    (at) =>
      !camera.hides(squareAt(at, SIZE / 2)) &&
      taken.every(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) >= SIZE),
  );
}

function markerStyle({ x, y }: Point, there: Point): CSSProperties {
  return { left: `${x}px`, top: `${y}px`, '--way': `${Math.atan2(there.y - y, there.x - x)}rad` };
}

function objectivePlaces({ stage, shown }: Session): MarkedPlace[] {
  return openObjectives(stage, shown).flatMap((objective) => {
    const at = markerOf(stage, shown, objective);
    const label = HUD_TEXT.lookAt(objectiveName(objective));
    return at ? [{ key: objective.id, at, label, icon: objectiveIcon(objective), look: 'goal' }] : [];
  });
}

/** Points to each of `places`, alert enemy in sight, objective and unit awaiting orders that is hidden or off the screen. A press shows it. */
export function OffScreen({ battle, places = [] }: { battle: Battle; places?: MarkedPlace[] }): JSX.Element {
  const { controls } = battle;
  const { camera, commands, session } = controls;
  const figures = session.poses
    .filter(({ unit, at }) => isUp(unit) && !camera.isInInset(at))
    .map(({ unit, at }) => ({ unit, there: camera.toScreen(raised(at, BODY_HEIGHT[unit.stance] / 2)) }));
  const hidden = figures.filter(({ there }) => camera.hides(squareAt(there, 0)));
  const awaited = hidden.filter(({ unit }) => session.ready && unit.name === commands.selected);
  const foes = hidden.filter(({ unit }) => unit.side === opposing(session.shown.side) && unit.alert);
  // No marker covers a figure, or another marker.
  const taken = figures.filter((figure) => !hidden.includes(figure)).map(({ there }) => there);
  const marker = ({ key, at: place, label, icon, look }: MarkedPlace): JSX.Element | null => {
    const there = camera.toScreen(place);
    const at = camera.hides(squareAt(there, 0)) ? placeFor(camera, there, taken) : undefined;
    if (!at) return null;
    taken.push(at);
    return (
      <button
        key={key}
        class={`off-screen ${look}`}
        aria-label={label}
        style={markerStyle(at, there)}
        onClick={() => camera.centreOn(place)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="labels" data-frame={battle.frame.value % 2}>
      {[...places, ...objectivePlaces(session)].map(marker)}
      {[...awaited, ...foes.slice(0, MOST)].map(({ unit, there }) => {
        const isOwn = unit.side === session.shown.side;
        const at = placeFor(camera, there, taken);
        if (!at) return null;
        taken.push(at);
        return (
          <button
            key={unit.name}
            class={`off-screen ${isOwn ? 'own' : ''}`}
            aria-label={HUD_TEXT.lookAt(unit.name)}
            style={markerStyle(at, there)}
            onClick={() => (isOwn ? camera.centreOn(unit.at) : controls.lockOn(unit, true))}
          >
            <Portrait unit={unit} />
          </button>
        );
      })}
    </div>
  );
}
