// A game that checks the laws after every command, and counts what happens in it.
import type { Command } from '../../src/adventure/commands.ts';
import type { AdventureResult } from '../../src/adventure/draft.ts';
import { knownAdventure } from '../../src/adventure/known-adventure.ts';
import { Game } from '../../src/game/game.ts';
import type { KnownResult } from '../../src/game/session.ts';
import { knownTo } from '../../src/rules/perception/knowledge.ts';
import { isOver, PLAYING_SIDES, type PlayingSide } from '../../src/rules/state/state.ts';
import { bodiesOverlap } from '../../src/world/ground.ts';
import { isFree } from '../../src/world/world.ts';
import { deadEndIn, trespassIn } from './bodies.ts';
import { checkForecast } from './forecasts.ts';
import { Secrets } from './secrets.ts';
import { count, type Tally } from './tally.ts';

/** The commands whose forecasts are checked, and one in how many of them. */
const FORECAST = ['move', 'stance', 'attack', 'fire-at', 'use', 'door', 'lamp', 'push', 'overwatch'];
const FORECAST_EVERY = 2;

function brokenLaw(scenario, { place, state, talk }) {
  const world = scenario.stage(place).world(state);
  const up = state.units.filter(({ health }) => health > 0);
  // Friends brush past each other while they walk.
  const still = up.filter(({ walk }) => !walk);
  const laws = {
    'AP is never negative': state.units.every(({ ap }) => Number.isInteger(ap) && ap >= 0),
    'health stays in its range': state.units.every(
      ({ health, maxHealth }) => health >= 0 && health <= maxHealth,
    ),
    'nothing is owed': [state.bag, ...state.units.map(({ bag = {} }) => bag)].every((items) =>
      Object.values(items).every((count) => count >= 0),
    ),
    'nobody stands or lies in a wall': state.units.every(({ at }) => isFree(world, at)),
    'nobody stands in someone else': still.every((one, n) =>
      still.slice(n + 1).every((other) => !bodiesOverlap(one.at, other.at)),
    ),
    'nobody walks in a fight': state.phase !== 'combat' || still.length === up.length,
    'no zone is on another of its name':
      new Set(state.zones.map(({ name, at }) => `${name} ${at.x} ${at.y}`)).size === state.zones.length,
    'the story has no fault': !talk?.sayings.some(({ type }) => type === 'story-fault'),
  };
  return Object.keys(laws).find((law) => !laws[law]);
}

/** Makes any later write to a state throw, so that neither a refusal nor anything else can change one. */
export function freeze(value: unknown): void {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

export class CheckedGame extends Game {
  /** Hears each side's share of each command, once that has been checked. */
  onShare: (side: PlayingSide, share: KnownResult) => void = () => {};
  readonly tally: Tally;
  private orders = 0;
  private readonly secrets: Record<PlayingSide, Secrets>;

  constructor(tally: Tally, ...game: ConstructorParameters<typeof Game>) {
    super(...game);
    this.tally = tally;
    const [party, enemy] = PLAYING_SIDES.map((side) => new Secrets(this.scenario, side, tally));
    this.secrets = { party, enemy };
    this.checkShares({ adventure: this.adventure, events: this.opening });
  }

  override act(command: Command, sender: PlayingSide): ReturnType<Game['act']> {
    const before = this.adventure;
    freeze(before);
    const result = super.act(command, sender);
    count(this.tally, 'reason' in result ? 'command: refused' : 'command: carried out');
    if ('reason' in result) {
      if (this.adventure !== before) throw new Error('a refusal changed the game');
      return result;
    }
    const law = brokenLaw(this.scenario, this.adventure);
    if (law) throw new Error(`after ${JSON.stringify(command)}, it is not so that ${law}`);
    this.checkMap(before, command, result);
    this.checkShares(result);
    this.countEvents(before, result);
    return result;
  }

  private checkMap(
    before: Game['adventure'],
    command: Command,
    { adventure, events }: AdventureResult,
  ): void {
    if (adventure.place !== before.place) return;
    const stage = this.scenario.stage(adventure.place);
    const trespass = trespassIn(stage, before.state, events, adventure.state);
    if (trespass) throw new Error(`after ${JSON.stringify(command)}, ${trespass}`);
    const isQuietTick = command.type === 'tick' && events.length === 0;
    const deadEnd = !isQuietTick && !isOver(adventure.state) && deadEndIn(stage, adventure);
    if (deadEnd)
      throw new Error(`after ${JSON.stringify(command)}, "${deadEnd}" can be neither met nor failed`);
    if (FORECAST.includes(command.type) && this.orders++ % FORECAST_EVERY === 0)
      checkForecast(stage, before.state, command, this.tally);
  }

  private checkShares({ adventure, events }: Omit<AdventureResult, 'news'>): void {
    for (const side of PLAYING_SIDES) {
      const known = knownTo(side, { state: adventure.state, events });
      const share = { adventure: knownAdventure(adventure, known.state), events: known.events };
      this.secrets[side].check(adventure, events, share);
      this.onShare(side, share);
    }
  }

  private countEvents(before: Game['adventure'], { adventure, events }: AdventureResult): void {
    const { objectives = [] } = this.scenario.levels.get(adventure.place);
    for (const { event } of events) {
      if (event.type === 'used' || event.type === 'burst') count(this.tally, `ability: ${event.ability}`);
      if (['train', 'rolled'].includes(event.type)) count(this.tally, `place: ${event.type}`);
      if (event.type === 'broke' && event.ice) count(this.tally, 'place: ice');
      if (event.type === 'landed')
        for (const name of event.impact.abilities) count(this.tally, `ability: ${name}`);
      if (event.type !== 'objective') continue;
      const goal = objectives.find(({ id }) => id === event.id)?.goal ?? 'on the last map';
      count(this.tally, `objective ${event.done ? 'done' : 'failed'}: ${goal}`);
    }
    if (adventure.place !== before.place) return count(this.tally, `journey to: ${adventure.place}`);
    for (const { name, at } of adventure.state.zones)
      if (!before.state.zones.some((old) => old.name === name && old.at === at))
        count(this.tally, `zone: ${name}`);
  }
}
