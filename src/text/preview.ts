// The card that previews a command, and the question before a risky one.
import { type Point, distance } from '../geometry/point.ts';
import type { Preview } from '../input/preview.ts';
import type { Unit } from '../rules/state/unit.ts';
import { routeLength } from '../world/route.ts';
import { capital, percent } from './numbers.ts';

export const PREVIEW_TEXT = {
  title: 'Preview',
  surprise: 'Unaware: any hit is critical',
  wary: 'On the lookout: they act next',
  confirm: 'Confirm',
  partWay: 'Gets part of the way.',
  atRisk: (name: string, chance: number): string => `${name} is at risk: ${percent(chance)}`,
} as const;

export const EXCHANGE_TEXT = {
  title: 'Odds from there',
  enemy: 'From there',
  yours: 'You hit',
  theirs: 'Hits you',
  lastSeen: 'last seen',
  notices: 'sees it',
  watching: 'watching',
} as const;

export const RISKY_SHOT_TEXT = {
  title: 'A friend is in the way',
  cancel: 'Hold fire',
  confirm: 'Fire anyway',
  ability: (ability: string, friend: string): string => `The ${ability} will hurt ${friend}.`,
  shot: (friend: string, chance: number): string =>
    `This shot strikes ${friend} ${percent(chance)} of the time.`,
} as const;

export function previewTitle({ intent, steps, target }: Preview): string {
  if (intent.type === 'go') return `Walk ${routeLength(steps.walk ?? []).toFixed(1)} m`;
  if (intent.type === 'talk') return `Talk to ${intent.target}`;
  if (intent.type === 'loot') return 'Look inside';
  if (intent.type === 'door') return intent.open ? 'Open the door' : 'Shut the door';
  if (intent.type === 'use') return capital(intent.ability) + (target ? `: ${target.name}` : '');
  if (intent.type === 'attack')
    return intent.part && intent.part !== 'body' ? `${intent.target}: ${intent.part}` : intent.target;
  return 'Fire at this spot';
}

export function targetWords({ health, maxHealth, armour, at }: Unit, from: Point): string {
  return `${health}/${maxHealth} health${armour > 0 ? `, ${armour} armour` : ''}, ${Math.round(distance(from, at))} m`;
}
