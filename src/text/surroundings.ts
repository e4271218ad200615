// A map's environment, wind and trains.
import type { Point } from '../geometry/point.ts';
import { WIND_SPEED } from '../rules/effects/wind.ts';
import type { Train } from '../rules/state/level.ts';
import type { State } from '../rules/state/state.ts';
import { nextRun, trainRound } from '../rules/state/timetable.ts';
import { capital } from './numbers.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export const SURROUNDINGS_TEXT = {
  title: 'This place',
  wind: 'Wind',
  windAbout: ({ x, y }: Point): string =>
    `It carries smoke and fire ${WIND_SPEED} m ${COMPASS.at(Math.round((4 * Math.atan2(y, x)) / Math.PI))} each round.`,
  trainAbout: ({ every }: Train): string =>
    `It comes between the two turns of that round${every > 0 ? `, and again every ${every} rounds` : ''}. It runs over whoever is on the line, and is a wall for a round.`,
  ice: 'Thin ice',
  iceAbout: 'A blast breaks it for good, and whoever is on it goes in.',
  ground: { ice: 'On thin ice, which a blast would break', lit: 'In the light', unlit: 'In the dark' },
  trainDue: 'Train coming',
  onTheLine: {
    title: 'The train is coming',
    words: (name: string): string => `${name} is on the line, and will be run over.`,
    cancel: 'Go back',
    confirm: 'End turn anyway',
  },
} as const;

/** Undefined once the last has run. */
export function trainWords(train: Train, state: State): string | undefined {
  const name = capital(train.shape.name);
  if (state.phase !== 'combat') return `${name} in round ${train.round} of a fight`;
  const next = nextRun(train, trainRound(state));
  if (state.terrain.trains.includes(train.id))
    return `${name} ${state.turn === state.first ? 'here until this turn ends' : 'passing'}`;
  if (next === state.round) return `${name} after this turn`;
  return next === undefined ? undefined : `${name} in round ${next}`;
}
