// What a room needs of the process that it runs in.
import type { Scenario } from '../../adventure/scenario.ts';
import type { Briefing } from '../../ai/decide.ts';
import type { Decision } from '../../ai/decision.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { Level } from '../../rules/state/level.ts';
import type { FightMap } from '../fight-setup.ts';
import type { ListedMap } from '../messages.ts';
import type { OnlineMode } from '../requests.ts';

export interface RoomServices {
  /** Those that a lobby offers. */
  readonly maps: readonly ListedMap[];
  /** Whether a room can be made for the map of this name, which need not be one of those. */
  isFight(name: string): Promise<boolean>;
  /** The map of that name, or a new one. */
  mapFor(name: string, mode: OnlineMode): Promise<FightMap>;
  load(map: FightMap): Promise<Scenario>;
  decide(level: Level, known: Knowledge, briefing: Briefing): Promise<Decision>;
  /** The AI will not be asked about this level again. */
  forget(level: Level): void;
  /** Tells whoever runs the server. */
  log(text: string): void;
}
