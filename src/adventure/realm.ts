import type { Level } from '../rules/level.ts';
import { BARE_SITE, type Site } from '../rules/site.ts';
import { Stage } from '../rules/stage.ts';
import type { Script } from './script.ts';
import type { Content } from '../content/content.ts';

/** All that stays the same through a game: its maps, named by their paths from the first one's folder, and its story. */
export class Realm {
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
    return this.script !== undefined || this.site(this.first).exits.length > 0;
  }

  site(place: string): Site {
    return this.levels.get(place)!.site ?? BARE_SITE;
  }

  /** Only the last map's grids are kept. */
  stage(place: string): Stage {
    if (this.recent?.place !== place) this.recent = { place, stage: new Stage(this.levels.get(place)!) };
    return this.recent.stage;
  }
}
