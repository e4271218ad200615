import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../input/controls.ts';
import { fighters, isOver } from '../../rules/state/state.ts';
import { fullCheck } from '../../visibility/full-check.ts';
import type { App } from '../app.ts';
import { ExposureCard } from '../authoring/exposure-card.tsx';
import { Findings } from '../authoring/findings.tsx';
import { Playtest } from '../authoring/playtest.tsx';
import type { Battle } from '../battle.ts';
import { settings } from '../settings.ts';
import { keyName } from '../../text/actions.ts';
import { refusalWords } from '../../text/refusals.ts';
import { turnWords } from '../../text/sides.ts';
import { ActionBar } from './action-bar.tsx';
import { HandOver } from './hand-over.tsx';
import { watchKeyboard } from './keyboard.ts';
import { Labels } from './labels.tsx';
import { Log } from './log.tsx';
import { PreviewCard } from './preview-card.tsx';
import { SightCard, ThinkingCard } from './overlay-cards.tsx';
import { Party } from './party.tsx';
import { EndScreen } from './end-screen.tsx';
import { RoundPicker } from './round-picker.tsx';
import { RiskyShot } from './risky-shot.tsx';
import { Hint, StoryWindows, Toasts } from '../adventure/story.tsx';
import { MapSurface } from './surface.tsx';
import { Toolbar } from './toolbar.tsx';
import { Waiting } from './waiting.tsx';
import { hasChoicesDue } from '../../adventure/party/growth.ts';
import { HUD_TEXT, abilityPrompt } from '../../text/hud.ts';
import type { Point } from '../../geometry/point.ts';

function promptOf({ pointing: { ability }, session }: Controls): string {
  if (ability === undefined) return HUD_TEXT.pickSpot;
  return abilityPrompt(ability, session.stage.content.abilities[ability]!.aim);
}

/** The share of the screen's width that the card's column may take. */
const CARD_COLUMN = 0.3;

/** The card keeps clear of what is pointed at. */
function cardPlace({ x, y }: Point): string {
  return `${y > 0.42 * innerHeight ? 'card-up' : ''} ${x > (1 - CARD_COLUMN) * innerWidth ? 'card-aside' : ''}`;
}

function cursorOf({ pointing: { intent, hovered } }: Controls): string {
  if (intent?.type === 'go' || !(intent ?? hovered)) return 'default';
  return intent && !['door', 'talk', 'loot'].includes(intent.type) ? 'crosshair' : 'pointer';
}

/** A click leaves the keyboard with the game, so Space and Enter do not press the last button again. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button') && !event.target.closest('dialog'))
    event.preventDefault();
}

export function Hud({ app, battle }: { app: App; battle: Battle }): JSX.Element {
  const { controls } = battle;
  const { session, commands, pointing, overlays } = controls;
  const { shown } = session;
  const { unit, refused, confirming } = commands;
  const { preview } = pointing;
  const { hint } = session.adventure;
  const banner = battle.banner.value;
  const fighting = shown.phase === 'combat';
  const lookedAt = pointing.hovered?.at ?? pointing.point;
  const spent = fighters(shown, shown.side).every(({ ap }) => ap < 2);
  const worthACard = preview && (fighting || preview.intent.type !== 'go' || preview.exchanges!.length > 0);
  useLayoutEffect(() => watchKeyboard(app, controls), [app, controls]);
  if (session.viewer.handOver) return <HandOver battle={battle} side={session.viewer.handOver} />;

  return (
    <div class={`hud viewer-${shown.side}`} onMouseDown={keepFocus}>
      <MapSurface controls={controls} cursor={cursorOf(controls)} />
      <Labels battle={battle} />
      <Party controls={controls} />
      <div class="middle">
        <p class={`panel phase ${shown.turn}-turn`} role="status">
          <strong>
            {shown.phase === 'exploring'
              ? (session.stage.level.features?.title ?? HUD_TEXT.exploring)
              : HUD_TEXT.round(shown.round)}
          </strong>
          {session.replayer && <span>{HUD_TEXT.replay}</span>}
          {fighting && !session.replayer && <span>{turnWords(session, shown.turn).status}</span>}
        </p>
        {session.waiting && <Waiting onResume={() => (session.held = false)} />}
        {hint !== undefined && !session.replayer && !session.adventure.talk && (
          <Hint key={hint} text={hint} round={fighting ? shown.round : 0} />
        )}
        <Toasts battle={battle} />
        {pointing.tool !== 'auto' && <p class="chip">{promptOf(controls)}</p>}
        <div role="alert">
          {refused && (
            <p key={refused.at} class="panel notice warning">
              {refusalWords(refused.refusal)}
            </p>
          )}
        </div>
        {banner && (
          <p key={banner.id} class={`banner ${banner.tone}-ink`} aria-hidden="true">
            {banner.text}
          </p>
        )}
      </div>
      <div class={`side ${lookedAt ? cardPlace(controls.camera.toScreen(lookedAt)) : ''}`}>
        <Toolbar
          app={app}
          controls={controls}
          rays={overlays.has('rays')}
          exposure={overlays.has('exposure')}
          due={session.state.units.some(hasChoicesDue)}
        />
        <Playtest app={app} />
        <Findings app={app} battle={battle} />
        {overlays.has('exposure') && <ExposureCard battle={battle} stance={unit?.stance} />}
        {overlays.has('rays') && (
          <SightCard sight={unit && lookedAt && fullCheck(session.stage.world(shown), unit.at, lookedAt)} />
        )}
        {overlays.has('thinking') && <ThinkingCard thinking={session.thinking} />}
        {worthACard && (
          <PreviewCard
            preview={preview}
            onConfirm={controls.mouse || confirming ? undefined : () => controls.act()}
          />
        )}
      </div>
      <Log battle={battle} />
      <div class="bottom">
        {unit && !isOver(shown) && session.playable && <ActionBar controls={controls} unit={unit} />}
        {session.replayer && (
          <button class="end-turn" onClick={() => controls.press('skip')}>
            {HUD_TEXT.skipAhead} <kbd aria-hidden="true">{keyName(settings.value.keys.skip)}</kbd>
          </button>
        )}
        {fighting && session.playable && (
          <button
            class={`end-turn ${spent ? 'primary' : ''}`}
            aria-label={HUD_TEXT.endTurn}
            disabled={!commands.canEndTurn}
            onClick={({ detail }) => detail < 2 && controls.press('end-turn')}
          >
            {HUD_TEXT.endTurn} <kbd aria-hidden="true">{keyName(settings.value.keys['end-turn'])}</kbd>
          </button>
        )}
      </div>
      {controls.pickingRounds && unit && session.playable && <RoundPicker controls={controls} unit={unit} />}
      {confirming && <RiskyShot commands={commands} preview={confirming} />}
      <StoryWindows app={app} battle={battle} />
      {app.dialog.value === undefined && <EndScreen app={app} session={session} />}
    </div>
  );
}
