import '@fontsource/jersey-10/latin-400.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BASE_CONTENT } from '../content/base.ts';
import { isOver } from '../rules/state/state.ts';
import { dayAt } from '../save/days.ts';
import type { App } from './app.ts';
import { Bring } from './authoring/bring.tsx';
import { JumpMenu, Playtest, ServerNotice } from './authoring/playtest.tsx';
import type { Battle } from './battle.ts';
import { exportedAdventure } from './exported.ts';
import { EndScreen } from './hud/end-screen.tsx';
import { Hud } from './hud/hud.tsx';
import {
  FetchedBookPage,
  FetchedDailyTicket,
  FetchedFindings,
  FetchedFiringRange,
  FetchedJobTicket,
  FetchedSharedTitle,
} from './fetched.tsx';
import { ContentContext } from './icon.tsx';
import { watchKeyboardLayout } from './key-labels.ts';
import { Help } from './menus/help.tsx';
import { Loading, Trouble } from './menus/notices.tsx';
import { PauseMenu } from './menus/pause.tsx';
import { SettingsMenu } from './menus/settings-menu.tsx';
import { Title } from './menus/title.tsx';
import { CarryOn } from './saves/carry-on.tsx';
import { SaveMessage } from './saves/message.tsx';
import { OldReplay } from './saves/old-replay.tsx';
import { SavesMenu } from './saves/saves-menu.tsx';
import type { Dialog } from './screen.ts';
import { settings } from './settings.ts';
import type { StartOptions } from './start-options.ts';
import './styles/base.css';
import './styles/pages.css';
import './styles/regions.css';
import './styles/hud.css';
import './styles/party.css';
import './styles/toolbar.css';
import './styles/action-bar.css';
import './styles/labels.css';
import './styles/mission.css';
import './styles/clauses.css';
import './styles/menus.css';
import './styles/title.css';
import './styles/fight-report.css';
import './styles/shot.css';
import './styles/odds-bar.css';
import './styles/needle.css';
import './styles/adventure.css';
import './adventure/talk.css';
import './adventure/journal.css';
import './adventure/ending.css';
import './saves/saves.css';
import './range/range.css';
import './range/diagram.css';
import './authoring/authoring.css';

/** Gives each screen and dialog the state that it shows, and what its buttons do. */
function BattlePage({ app, battle }: { app: App; battle: Battle }): JSX.Element {
  const { canvas, dialog, saves, workshop, loader, query } = app;
  const [{ session }, { opened }] = [battle.controls, app];
  const game = opened?.game;
  const { side } = session.viewer;
  const isFightOver = session.shown.rules.progression
    ? session.state.phase !== 'combat'
    : isOver(session.state);
  const book =
    game?.fight?.entries.length && isFightOver && !opened!.isClip
      ? { scenario: game.scenario, fight: game.fight, side }
      : undefined;
  const isAuthored = workshop.isAuthored(loader.source);
  const openBook = (): void => void (dialog.value = 'form-book');
  const endScreen = (
    <EndScreen
      session={session}
      opened={opened}
      book={book}
      onBook={openBook}
      onRetry={(difficulty) => saves.retry(difficulty)}
      onRestart={() => app.restart()}
      onSettleUp={() => app.settleUp()}
      onLoad={() => (dialog.value = 'saves')}
      onTitle={() => app.show({ name: 'title' })}
      tools={<Playtest workshop={workshop} loader={loader} dialog={dialog} isAtEnd />}
    />
  );
  return (
    <Hud
      battle={battle}
      canvas={canvas}
      dialog={dialog}
      saves={saves}
      journey={app.journey}
      room={app.room.value}
      endScreen={endScreen}
      hasBook={book !== undefined}
      ticket={
        game?.season ? (
          <FetchedJobTicket game={game} session={session} dialog={dialog} onCashOut={() => app.settleUp()} />
        ) : (
          game?.ticket && <FetchedDailyTicket game={game} session={session} saves={saves} />
        )
      }
    >
      {book && dialog.value === 'form-book' && (
        <FetchedBookPage
          source={book}
          onWatch={(clip) =>
            void loader.watch(clip, side, openBook).catch((thrown: unknown) => app.crash(thrown))
          }
          onPlayOn={game!.isScored || session.replayer ? undefined : (from) => saves.playOnFrom(from)}
          onClose={() => (dialog.value = undefined)}
        />
      )}
      <Playtest workshop={workshop} loader={loader} dialog={dialog} />
      {opened && (isAuthored || (workshop.isLive && query.has('map'))) && (
        <FetchedFindings loader={loader} battle={battle} authored={isAuthored} />
      )}
    </Hud>
  );
}

export function Page({ app }: { app: App }): JSX.Element {
  const screen = app.screens.current.value;
  const dialog = app.dialog.value;
  const room = app.room.value;
  const stage =
    screen.name === 'range'
      ? screen.visit.range.value?.duel.stage
      : screen.name === 'battle'
        ? screen.battle.controls.session.stage
        : undefined;
  const { saves, workshop, opened } = app;
  const play = (map: string, options?: StartOptions): void => void app.play(map, options);
  const quit = (): void => app.show({ name: 'title' });
  const open = (next: Dialog): void => void (app.dialog.value = next);
  const close = (): void => void (app.dialog.value = undefined);
  const { textSize, reducedMotion } = settings.value;
  useLayoutEffect(() => document.documentElement.style.setProperty('--text-size', `${textSize}`), [textSize]);
  useLayoutEffect(watchKeyboardLayout, []);
  return (
    <ContentContext.Provider value={stage?.content ?? BASE_CONTENT}>
      <main class={reducedMotion ? 'still' : ''}>
        {screen.name === 'title' && screen.shared && (
          <FetchedSharedTitle
            game={screen.shared}
            dialog={dialog}
            onOpen={open}
            onClose={close}
            onQuit={quit}
          />
        )}
        {screen.name === 'title' && !screen.shared && (
          <Title
            library={saves.library}
            workshop={workshop}
            dialog={dialog}
            onContinue={(slot) => saves.load(slot)}
            onPlay={play}
            onJobs={(name) => void app.visitJobs({ name })}
            onTicket={() => void app.visitJobs({ name: 'ticket', day: dayAt(Date.now()) })}
            onOnline={(id) => void app.playOnline(new URLSearchParams(id && { room: id }))}
            onRange={() => app.visitRange()}
            onOpen={open}
            onClose={close}
          />
        )}
        {screen.name === 'range' && <FetchedFiringRange screen={screen.visit} onPlay={play} />}
        {screen.name === 'jobs' && screen.page}
        {screen.name === 'loading' && <Loading share={screen.share} />}
        {screen.name === 'trouble' && (
          <Trouble title={screen.title} problems={screen.problems} game={screen.game} onQuit={quit} />
        )}
        {screen.name === 'old-replay' && (
          <OldReplay
            replay={screen.replay}
            changes={screen.changes}
            onPlay={(options) => play(screen.replay.map, options)}
            onQuit={quit}
          />
        )}
        {screen.name === 'room' && room?.page()}
        {screen.name === 'battle' && <BattlePage key={screen.battle} app={app} battle={screen.battle} />}
        {dialog === 'menu' &&
          screen.name === 'battle' &&
          (room?.menu(open, close) ?? (
            <PauseMenu
              session={screen.battle.controls.session}
              game={opened?.game}
              onBack={opened?.back}
              onRestart={() => app.restart()}
              onOpen={open}
              onQuit={quit}
              onClose={close}
            />
          ))}
        {dialog === 'saves' ? (
          <SavesMenu
            saves={saves}
            game={screen.name === 'battle' ? opened?.game : undefined}
            onClose={close}
          />
        ) : (
          <SaveMessage messages={saves.messages} floating />
        )}
        {dialog === 'carry-on' && <CarryOn offer={app.offer!} onClose={close} />}
        {dialog === 'help' && <Help onClose={close} />}
        {dialog === 'settings' && <SettingsMenu onClose={close} />}
        {dialog === 'jump' && (
          <JumpMenu
            scenario={opened!.game.scenario}
            onJump={(place) => workshop.jumpTo(place)}
            onClose={close}
          />
        )}
        {!exportedAdventure() && <Bring workshop={workshop} />}
        <ServerNotice workshop={workshop} />
      </main>
    </ContentContext.Provider>
  );
}
