import type { Content } from '../content/content.ts';
import { NO_FEATURES, type Features } from '../rules/state/features.ts';
import type { Level } from '../rules/state/level.ts';
import { RULESETS, type Ruleset } from '../rules/state/ruleset.ts';
import { Stage } from '../rules/state/stage.ts';
import type { Script } from './story/script.ts';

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

  /** With a story or an exit it is an adventure, and otherwise a single fight. */
  get rules(): Ruleset {
    const leadsOn = this.script !== undefined || this.features(this.first).exits.length > 0;
    return leadsOn ? RULESETS.adventure : RULESETS.skirmish;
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
