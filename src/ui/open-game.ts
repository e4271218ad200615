// From a loaded scenario to a game, and from a game to a battle on the screen.
import type { Scenario } from '../adventure/scenario.ts';
import type { MapArt } from '../display/display.ts';
import { needsPitchedFight } from '../game/controllers.ts';
import { Game } from '../game/game.ts';
import type { Replayer } from '../game/replayer.ts';
import { LocalSession } from '../game/local-session.ts';
import { openingPlaces } from '../input/follow.ts';
import type { LoadedScenario } from '../level/load-scenario.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import { TROUBLE_TEXT } from '../text/title.ts';
import { Battle } from './battle.ts';
import { controllersIn, watchedIn } from './controllers.ts';
import type { GameCanvas } from './game-canvas.ts';
import type { Screens } from './screens.ts';
import { settings } from './settings.ts';
import type { MapSource } from './site-maps.ts';
import type { StartOptions } from './start-options.ts';
import { thinkerFor } from './thinker.ts';

export interface OpenGame {
  readonly source: MapSource;
  readonly loaded: LoadedScenario;
  readonly game: Game;
  readonly replayer?: Replayer;
  /** Leads to whatever it was opened from, if that is not the title. A clip goes there by itself as it ends. */
  readonly back?: () => void;
  readonly isClip?: boolean;
  /** The side to watch a replay from. */
  readonly watch?: PlayingSide;
}

export interface EntryOptions {
  /** Time stands still until the player gives an order. */
  readonly held?: boolean;
  /** Keeps the camera, the overlays and the selection of the battle on the screen. */
  readonly keepView?: boolean;
}

function seedIn(query: URLSearchParams): number {
  const given = query.get('seed');
  if (given === null) return Math.floor(Math.random() * 2 ** 31);
  if (!/^-?\d{1,15}$/.test(given.trim())) throw new Error(TROUBLE_TEXT.badSeed(given));
  return Number(given);
}

export function gameFor(
  scenario: Scenario,
  { name, setup }: MapSource,
  options: StartOptions,
  query: URLSearchParams,
): Game {
  const { difficulty = 'normal', from, replay, seed, scored } = options;
  const controllers = options.controllers ?? controllersIn(query, scenario.rules);
  const pitched = needsPitchedFight(controllers) || setup?.enemy !== undefined;
  const origin = replay?.origin ?? from ?? { seed: seed ?? seedIn(query), difficulty, pitched };
  return Object.assign(new Game(scenario, name, origin, controllers), { setup }, scored);
}

/** Takes down whatever is on the screen, and gives the battle that is to follow it. */
export function battleFor(
  screens: Screens,
  canvas: GameCanvas,
  { game, replayer, watch }: OpenGame,
  art: MapArt,
  options: EntryOptions,
  query: URLSearchParams,
): Battle {
  const { camera } = canvas;
  const last = screens.current.peek();
  const shown = options.keepView && last.name === 'battle' ? last.battle.controls : undefined;
  const kept = shown?.session.place === game.adventure.place ? shown : undefined;
  const level = game.scenario.levels.get(game.adventure.place)!;
  // In an adventure every enemy has a level of its own, so the setting only reaches a single fight.
  const session = new LocalSession(
    game,
    (known, plan) => thinkerFor(level, settings.peek().opponents)(known, plan),
    replayer,
    { watch: watch ?? watchedIn(query) },
  );
  session.held = options.held ?? kept?.session.held ?? false;
  canvas.measure();
  if (kept) camera.bounds = level.bounds;
  else camera.open(level.bounds, openingPlaces(session.shown));

  screens.show({ name: 'loading', share: 1 });
  const battle = new Battle(session, camera, art);
  if (kept) {
    battle.controls.overlays = kept.overlays;
    battle.controls.commands.select(kept.commands.selected);
  }
  return battle;
}
