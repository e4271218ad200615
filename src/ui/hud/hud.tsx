import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasChoicesDue } from '../../adventure/party/growth.ts';
import type { Controls } from '../../input/controls.ts';
import { isViolent } from '../../input/intent.ts';
import type { Journey } from '../../input/journey.ts';
import { isOver } from '../../rules/state/state.ts';
import { explainSight } from '../../visibility/full-check.ts';
import { Fade, StoryWindows } from '../adventure/story.tsx';
import { ExposureCard } from '../authoring/exposure-card.tsx';
import type { Battle } from '../battle.ts';
import type { GameCanvas } from '../game-canvas.ts';
import type { RoomScreens } from '../online/room-screens.ts';
import type { Saves } from '../saves/saves.ts';
import type { Dialog } from '../screen.ts';
import { ActionBar } from './action-bar.tsx';
import { useCardPlace } from './card-place.ts';
import { ClausePage, ClauseRow } from './clauses.tsx';
import { HandOver } from './hand-over.tsx';
import { watchKeyboard } from './keyboard.ts';
import { Labels } from './labels.tsx';
import { Log, LogPage } from './log.tsx';
import { Needles } from './needles.tsx';
import { Notes, Phase } from './notes.tsx';
import { ObjectiveList } from './objectives.tsx';
import { OffScreen } from './off-screen.tsx';
import { SightCard, ThinkingCard } from './overlay-cards.tsx';
import { watchPanels } from './panels.ts';
import { Party } from './party.tsx';
import { PreviewCard } from './preview-card.tsx';
import { RiskyOrder } from './risky-order.tsx';
import { RoundPicker } from './round-picker.tsx';
import { AlarmStage } from './sneaking.tsx';
import { MapSurface } from './surface.tsx';
import { Surroundings } from './surroundings.tsx';
import { Toolbar } from './toolbar.tsx';
import { TurnButtons } from './turn-buttons.tsx';

interface Props {
  readonly battle: Battle;
  readonly canvas: GameCanvas;
  readonly dialog: Signal<Dialog | undefined>;
  readonly saves: Pick<Saves, 'saver'>;
  readonly journey: Journey;
  /** In online play. */
  readonly room?: RoomScreens;
  /** A designer's panels. */
  readonly children: ComponentChildren;
  /** In a season's job, or a daily ticket. */
  readonly ticket: ComponentChildren;
  readonly hasBook: boolean;
  readonly endScreen: ComponentChildren;
}

function cursorOf({ pointing: { intent, hovered } }: Controls): string {
  if (intent?.type === 'go' || !(intent ?? hovered)) return 'default';
  return intent && isViolent(intent) ? 'crosshair' : 'pointer';
}

/** A click leaves the keyboard with the game, so Space and Enter do not press the last button again. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button') && !event.target.closest('dialog'))
    event.preventDefault();
}

/** Each panel goes in one of the regions, which styles/regions.css lays out. */
function Regions({
  battle,
  canvas,
  dialog,
  saves,
  journey,
  room,
  children,
  ticket,
  hasBook,
  endScreen,
}: Props): JSX.Element {
  const { controls } = battle;
  const { session, commands, pointing, overlays } = controls;
  const { shown } = session;
  const { unit, confirming } = commands;
  const { preview } = pointing;
  const hud = useRef<HTMLDivElement>(null);
  const place = useCardPlace(hud, controls);
  const lookedAt = pointing.hovered?.at ?? pointing.point;
  const card = preview &&
    (shown.phase === 'combat' ||
      preview.intent.type !== 'go' ||
      preview.picksUp ||
      preview.witnesses !== undefined ||
      preview.atRisk.length > 0) && (
      <PreviewCard preview={preview} controls={controls.mouse || confirming ? undefined : controls} />
    );
  useLayoutEffect(() => watchPanels(canvas, hud.current!), [canvas]);

  return (
    <div ref={hud} class={`hud viewer-${shown.side} card-at-${place}`} onMouseDown={keepFocus}>
      <MapSurface controls={controls} cursor={cursorOf(controls)} />
      <Labels battle={battle} />
      {room?.labels(battle)}
      <OffScreen battle={battle} places={room?.places()} />
      <Needles battle={battle} />
      <div class="region party">
        <Party controls={controls} room={room} />
        <Log battle={battle} />
        {place === 'party' && card}
      </div>
      <div class="region status">
        <Phase session={session} room={room} />
      </div>
      <div class="region notes">
        {room?.notes(battle)}
        <div class="contract fleeting">
          <ClauseRow battle={battle} onOpen={() => (dialog.value = 'clauses')} />
          {ticket}
        </div>
        <ObjectiveList controls={controls} />
        <Surroundings session={session} />
        <AlarmStage session={session} />
        <Notes saves={saves} journey={journey} dialog={dialog} battle={battle} />
      </div>
      <div class="region tools">
        <Toolbar
          dialog={dialog}
          controls={controls}
          due={session.state.units.some(hasChoicesDue)}
          hasBook={hasBook}
        />
      </div>
      <div class="region cards">
        {children}
        {overlays.has('exposure') && <ExposureCard battle={battle} stance={unit?.stance} />}
        {overlays.has('rays') && (
          <SightCard
            sight={unit && lookedAt && explainSight(session.stage.world(shown), unit.at, lookedAt)}
          />
        )}
        {overlays.has('thinking') && <ThinkingCard thinking={session.thinking} />}
        {place !== 'party' && card}
      </div>
      <div class="region actions">
        {unit && !isOver(shown) && session.playable && <ActionBar controls={controls} unit={unit} />}
        <TurnButtons controls={controls} />
      </div>
      {controls.pickingRounds && unit && session.playable && <RoundPicker controls={controls} unit={unit} />}
      <RiskyOrder commands={commands} />
      <Fade scene={session.scene} />
      <StoryWindows dialog={dialog} journey={journey} battle={battle} />
      {dialog.value === 'clauses' && (
        <ClausePage session={session} onClose={() => (dialog.value = undefined)} />
      )}
      {dialog.value === 'log' && <LogPage battle={battle} onClose={() => (dialog.value = undefined)} />}
      {dialog.value === undefined && (room?.ending(battle) ?? endScreen)}
    </div>
  );
}

export function Hud(props: Props): JSX.Element {
  const { battle, dialog, room } = props;
  const { controls } = battle;
  const { handOver } = controls.session.viewer;
  useLayoutEffect(() => watchKeyboard(controls, dialog, room), [controls, dialog, room]);
  return handOver ? <HandOver battle={battle} side={handOver} /> : <Regions {...props} />;
}
