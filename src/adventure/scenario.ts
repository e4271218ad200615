import type { Level } from '../rules/state/level.ts';
import { NO_FEATURES, type Features } from '../rules/state/features.ts';
import { Stage } from '../rules/state/stage.ts';
import type { Script } from './story/script.ts';
import type { Content } from '../content/content.ts';

/** All that stays the same through a game: its maps, named by their paths from the first one's folder, and its story. */
export class Scenario {
  readonly first: string;
  readonly levels: ReadonlyMap<string, Level>;
  readonly script: Script | undefined;
  private recent: { readonly place: string; readonly stage: Stage } | undefined;

  constructor(first: string, levels: ReadonlyMap<string, Level>, script?: Script) {
    this.first = first;
    this.levels = levels;
    this.script = script;
  }

  get content(): Content {
    return this.levels.get(this.first)!.content;
  }

  /** Otherwise it is a single fight, which is won by clearing the map. */
  get isAdventure(): boolean {
    return this.script !== undefined || this.features(this.first).exits.length > 0;
  }

  features(place: string): Features {
    return this.levels.get(place)!.features ?? NO_FEATURES;
  }

  /** Only the last map's grids are kept. */
  stage(place: string): Stage {
    if (this.recent?.place !== place) this.recent = { place, stage: new Stage(this.levels.get(place)!) };
    return this.recent.stage;
  }
}
