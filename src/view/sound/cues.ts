// What is heard of an event, where and when. Only what the picture shows has a sound.
import type { Ability } from '../../content/schema/abilities.ts';
import { arrivalOf, burstOf, releaseOf } from '../../display/timing.ts';
import { dramaOf, shownRoll, type Drama } from '../../game/drama.ts';
import type { Playing } from '../../game/playback.ts';
import { centreOf } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { actorOf } from '../../rules/perception/knowledge.ts';
import type { EventOf, GameEvent } from '../../rules/state/events.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { winnerOf } from '../../rules/state/state.ts';
import { materialAtEnd, materialOf } from '../materials.ts';
import { piercingsOf } from '../piercings.ts';
import type { SoundName } from './recipes.ts';

export interface Cue {
  /** One of the game's, or of the pack's. */
  readonly sound: string;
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
  'wound-up': 'click',
  cut: 'snap',
  'picked-up': 'till',
};

const LAUNCHES: Partial<Record<Ability['look']['flight'], SoundName>> = {
  fireball: 'cast',
  bolt: 'cast',
  arrows: 'twang',
};

const OF_DRAMA: Partial<Record<Drama, SoundName>> = { 'long-shot': 'jackpot', 'near-miss': 'whistle' };

function dramaCues(event: EventOf<'fired'>, playing: Playing): Cue[] {
  const roll = shownRoll(event);
  const drama = roll && dramaOf(roll);
  const sound = drama && OF_DRAMA[drama];
  return sound ? [{ sound, time: arrivalOf(event, playing), at: event.impact.flight.to }] : [];
}

export function cuesOf(playing: Playing, stage: Stage): Cue[] {
  const {
    recorded: { event, state },
    start: time,
  } = playing;
  const unit = actorOf(playing.recorded);
  // A spell or a door can be seen without whoever is behind it.
  const fromUnit = (sound: string | undefined, when = time): Cue[] =>
    sound && unit ? [{ sound, time: when, at: unit.at }] : [];
  const { content } = stage;
  switch (event.type) {
    case 'fired':
      return [
        ...fromUnit(content.weapons[event.impact.weapon]!.sound, releaseOf(playing)),
        ...dramaCues(event, playing),
        ...piercingsOf(content, event, playing).map(({ material, at, time: when }) => ({
          sound: material.sound,
          time: when,
          at,
        })),
      ];
    case 'landed': {
      const sound = event.impact.deflected ? 'deflect' : materialAtEnd(content, event.impact)?.sound;
      return sound ? [{ sound, time, at: event.impact.flight.to }] : [];
    }
    case 'used': {
      const { sound, look } = content.abilities[event.ability]!;
      const launch = event.flies ? fromUnit(LAUNCHES[look.flight] ?? 'swish') : [];
      return sound ? [...launch, { sound, time: burstOf(playing), at: event.at }] : launch;
    }
    case 'burst': {
      const { sound } = content.abilities[event.ability]!;
      return sound ? [{ sound, time, at: event.at }] : [];
    }
    case 'triggered':
      return fromUnit(event.clause === undefined ? undefined : content.clauses[event.clause]!.sound);
    case 'lapsed':
      return [{ sound: 'glass', time }];
    case 'spread':
      return [{ sound: event.blown ? 'gust' : 'whoosh', time, at: event.at }];
    case 'nerve':
      return fromUnit(event.broke ? 'cry' : undefined);
    case 'broke': {
      const { sound, breaks = sound } = materialOf(content, event);
      return [{ sound: breaks, time, at: event.at }];
    }
    case 'door':
      return [
        { sound: event.open ? 'open' : 'shut', time, at: centreOf(stage.level.shapes[event.door]!.outline) },
      ];
    case 'rolled':
      return [{ sound: 'roll', time, at: event.from }];
    case 'train':
      return [{ sound: 'train', time }];
    case 'lamp':
      return [{ sound: event.lit ? 'whoosh' : 'hiss', time, at: event.at }];
    case 'alarm':
      return [{ sound: event.stage === 'rung' ? 'alarm-bell' : 'shout', time }];
    case 'reinforced':
      return [{ sound: 'alarm', time }];
    case 'objective':
      return [{ sound: event.done === (state.side === 'party') ? 'chime' : 'enemy-turn', time }];
    case 'combat-began':
      return [{ sound: 'alarm', time }];
    case 'combat-ended':
      return [{ sound: 'quiet', time }];
    case 'turn-began':
      return [{ sound: event.side === state.side ? 'party-turn' : 'enemy-turn', time }];
    case 'ended':
      return [{ sound: winnerOf(state) === state.side ? 'victory' : 'defeat', time }];
    default:
      return fromUnit(OF_UNIT[event.type]);
  }
}
