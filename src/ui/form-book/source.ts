import type { Scenario } from '../../adventure/scenario.ts';
import type { PlayedFight } from '../../game/played-fight.ts';
import type { PlayingSide } from '../../rules/state/state.ts';

/** A fight that is over, and the side from which it is told. */
export interface BookSource {
  readonly scenario: Scenario;
  readonly fight: PlayedFight;
  readonly side: PlayingSide;
}
