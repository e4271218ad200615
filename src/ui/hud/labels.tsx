// Words and meters that sit on the map and move with it.
import type { JSX } from 'preact';
import { knotOf } from '../../adventure/travel/interact.ts';
import type { Pose } from '../../game/poses.ts';
import { spotChance } from '../../input/preview.ts';
import { raised } from '../../input/tilt.ts';
import { opposing } from '../../rules/state/state.ts';
import { isUp } from '../../rules/state/unit.ts';
import { HUD_TEXT } from '../../text/hud.ts';
import { apWords } from '../../text/numbers.ts';
import { BODY_HEIGHT } from '../../world/measures.ts';
import { Signposts } from '../adventure/signposts.tsx';
import type { Battle } from '../battle.ts';
import { Icon, Portrait } from '../icon.tsx';
import { settings } from '../settings.ts';
import { ObjectiveMarks, ObjectivePins } from './objectives.tsx';
import { ObstaclePins, Pin, WIDE_LABEL } from './pin.tsx';
import { BellPins, Visibility } from './sneaking.tsx';
import { DarkMark, TrainPins } from './surroundings.tsx';
import { Tag } from './tag.tsx';

/** Rem between floaters that rise from one person together. */
const FLOATER_ROW = 1.7;
/** Rem that a floater's letter takes. */
const LETTER = 0.75;

export function Labels({ battle }: { battle: Battle }): JSX.Element {
  const { camera, session, pointing, commands } = battle.controls;
  const { preview, hovered } = pointing;
  const { steps } = preview ?? {};
  const { remark } = battle.remarks;
  // A needle takes the place of the odds over its target.
  const hasNeedle = ({ unit }: Pose): boolean =>
    battle.needles.some(({ impact }) => impact.target === unit.name);
  const inset = camera.inset?.box;
  const fighting = session.shown.phase !== 'exploring';
  const { side } = session.shown;
  const isDark = !fighting && session.stage.level.darkness !== undefined;
  const markers = session.shown.sightings[side].filter(
    ({ unit, visible }) =>
      !visible &&
      unit.side === opposing(side) &&
      isUp(unit) &&
      !session.poses.some((pose) => pose.unit.name === unit.name),
  );
  return (
    <div class="labels" aria-hidden="true" data-frame={battle.frame.value % 2}>
      {inset && (
        <div
          class="inset"
          style={{
            left: `${inset.left}px`,
            top: `${inset.top}px`,
            width: `${inset.right - inset.left}px`,
            height: `${inset.bottom - inset.top}px`,
          }}
        />
      )}
      <Signposts session={session} camera={camera} />
      <ObjectivePins session={session} camera={camera} />
      <BellPins session={session} camera={camera} />
      <TrainPins session={session} camera={camera} />
      {markers.map(({ unit }) => (
        <Pin key={unit.name} camera={camera} at={unit.at} class="last-seen">
          <Portrait unit={unit} />?
        </Pin>
      ))}
      {session.shown.heard[side].map(({ at }, n) => (
        <Pin key={n} camera={camera} at={at} class="last-seen">
          <Icon name="ear" />?
        </Pin>
      ))}
      {session.poses
        .filter(({ unit }) => isUp(unit))
        .map((pose) => (
          <Pin
            key={pose.unit.name}
            camera={camera}
            at={raised(pose.at, BODY_HEIGHT[pose.unit.stance] + 0.4)}
            class={`tag ${pose.unit.side}`}
          >
            <span data-unit={pose.unit.name} />
            <ObjectiveMarks session={session} unit={pose.unit} />
            {isDark && pose.unit.name === commands.selected && (
              <Visibility session={session} unit={pose.unit} figure />
            )}
            {fighting && <DarkMark session={session} at={pose.at} />}
            <Tag
              side={side}
              pose={pose}
              preview={hasNeedle(pose) ? undefined : preview}
              named={pose.unit.name === hovered?.name && !hasNeedle(pose)}
            />
            {!fighting && knotOf(session.stage, session.shown, pose.unit.name) !== undefined && (
              <span class="chip marker" data-owner={pose.unit.name}>
                <Icon name="talk" />
              </span>
            )}
          </Pin>
        ))}
      {preview?.table && !spotChance(preview) && (settings.value.details || !preview.table.possible) && (
        <ObstaclePins
          camera={camera}
          table={preview.table}
          friends={preview.atRisk.map(({ name }) => name)}
        />
      )}
      {fighting && preview && steps?.walk && (
        <Pin camera={camera} at={{ x: preview.from.x, y: preview.from.y + 0.3 }} class="chip below ap">
          {apWords(steps.ap)}
        </Pin>
      )}
      {battle.floaters.map(({ id, at, text, tone, clause, row }) => (
        <Pin
          key={id}
          camera={camera}
          at={raised(at, clause ? -1.4 : 0.3)}
          lift={-FLOATER_ROW * row}
          margin={clause ? WIDE_LABEL : 1 + LETTER * text.length}
          class={`floater ${clause ? 'clause-name' : tone}`}
        >
          {clause && <Icon name={session.stage.content.clauses[clause]!.look} />}
          {text}
        </Pin>
      ))}
      {remark && (
        <Pin
          camera={camera}
          at={raised(
            session.poses.find(({ unit }) => unit.name === remark.unit.name)?.at ?? remark.unit.at,
            -0.5,
          )}
          margin={WIDE_LABEL}
          class="chip below remark"
        >
          <Portrait unit={remark.unit} />
          {remark.text}
        </Pin>
      )}
      {commands.buffer.queued && commands.unit && (
        <Pin
          camera={camera}
          at={session.poses.find(({ unit }) => unit.name === commands.selected)?.at ?? commands.unit.at}
          class="chip below queued"
        >
          {HUD_TEXT.queued}
        </Pin>
      )}
    </div>
  );
}
