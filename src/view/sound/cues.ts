// What is heard of a beat, where and when. Only what the picture shows has a sound.
import type { Playing } from '../../game/playback.ts';
import { centreOf } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { GameEvent } from '../../rules/events.ts';
import { actorOf } from '../../rules/knowledge.ts';
import type { Stage } from '../../rules/stage.ts';
import { winnerOf } from '../../rules/state.ts';
import { STUFFS, stuffAtEnd, stuffOf } from '../stuff.ts';
import { burstOf, piercingsOf, releaseOf } from '../timing.ts';
import type { SoundName } from './recipes.ts';

export interface Cue {
  readonly sound: SoundName;
  /** On the playback's clock. */
  readonly time: number;
  /** Missing for a signal, which comes from nowhere. */
  readonly at?: Point;
}

/** Events whose sound comes from their unit. */
const OF_UNIT: Partial<Record<GameEvent['type'], SoundName>> = {
  stance: 'shift',
  hurt: 'hurt',
  fell: 'fall',
  healed: 'heal',
  reloaded: 'reload',
  swapped: 'ready',
  watching: 'ready',
  suspicious: 'suspicious',
  alerted: 'alerted',
};

export function cuesOf(playing: Playing, stage: Stage): Cue[] {
  const {
    beat: { event, state },
    start: time,
  } = playing;
  const unit = actorOf(playing.beat);
  // A spell or a door can be seen without whoever is behind it.
  const fromUnit = (sound: SoundName | undefined, when = time): Cue[] =>
    sound && unit ? [{ sound, time: when, at: unit.at }] : [];
  switch (event.type) {
    case 'fired':
      return [
        ...fromUnit(event.impact.weapon, releaseOf(playing)),
        ...piercingsOf(event, playing).map(({ stuff, at, time: when }) => ({
          sound: STUFFS[stuff].sound,
          time: when,
          at,
        })),
      ];
    case 'landed': {
      const stuff = stuffAtEnd(event.impact);
      const sound = event.impact.deflected ? 'deflect' : stuff && STUFFS[stuff].sound;
      return sound ? [{ sound, time, at: event.impact.flight.to }] : [];
    }
    case 'blasted':
      return [...fromUnit('cast'), { sound: 'blast', time: burstOf(playing), at: event.at }];
    case 'warded':
      return [{ sound: 'ward', time, at: event.at }];
    case 'broke':
      return [
        { sound: stuffOf(event) === 'wood' ? 'collapse' : STUFFS[stuffOf(event)].sound, time, at: event.at },
      ];
    case 'door':
      return [
        { sound: event.open ? 'open' : 'shut', time, at: centreOf(stage.level.shapes[event.door]!.outline) },
      ];
    case 'combat-began':
      return [{ sound: 'alarm', time }];
    case 'combat-ended':
      return [{ sound: 'quiet', time }];
    case 'turn-began':
      return [{ sound: event.team === state.team ? 'party-turn' : 'enemy-turn', time }];
    case 'ended':
      return [{ sound: winnerOf(state) === state.team ? 'victory' : 'defeat', time }];
    default:
      return fromUnit(OF_UNIT[event.type]);
  }
}
