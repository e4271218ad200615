// The card that previews a command, and the question before a risky one.
import type { Content } from '../content/content.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { Intent } from '../input/intent.ts';
import { spotChance, type Preview } from '../input/preview.ts';
import type { Hazard } from '../rules/effects/hazards.ts';
import { isCertain, LEAST_SHOWN } from '../rules/forecast/chances.ts';
import { killChanceIn, type Risk } from '../rules/forecast/results.ts';
import { facedFrom } from '../rules/state/shield.ts';
import type { Unit } from '../rules/state/unit.ts';
import { routeLength } from '../world/route.ts';
import { capital, listWords, percent } from './numbers.ts';
import { burstName, burstVerb, zoneAbout } from './records.ts';

export const PREVIEW_TEXT = {
  title: 'Preview',
  surprise: 'Unaware: any hit is critical. If they live, they are alerted',
  wary: 'Wary: they act next',
  breaks: (chance: number): string => `${percent(chance)} to break as their turn begins`,
  spot: { burst: 'to set it off', lamp: 'to put it out' },
  endsTurn: 'Ends the turn, and happens as the next begins',
  pending: 'Still working out what follows',
  picksUp: 'Picks it up. That cannot be undone',
  confirm: 'Confirm',
  details: (isOpen: boolean): string => (isOpen ? 'Less' : 'Full table'),
  kills: 'Kills',
  mayKill: 'May also kill',
  inAll: (chance: number): string => `With what follows, ${percent(chance)} to kill`,
  partWay: 'Gets part of the way.',
} as const;

export const EXCHANGE_TEXT = {
  title: 'Odds from there',
  enemy: 'From there',
  yours: 'You hit',
  theirs: 'Hits you',
  lastSeen: 'last seen',
  watching: 'watching',
} as const;

export const RISKY_SHOT_TEXT = {
  title: 'A friend is in the way',
  cancel: 'Hold fire',
  confirm: 'Fire anyway',
  own: { title: 'That will hurt', cancel: 'Hold back', confirm: 'Do it anyway' },
  risk: (intent: Intent, { name, chance, later }: Risk): string => {
    const what =
      intent.type === 'use' ? `The ${intent.ability}` : intent.type === 'push' ? 'The cart' : 'This shot';
    const hurts = isCertain(chance) ? `will hurt ${name}` : `hurts ${name} ${percent(chance)} of the time`;
    return `${what} ${hurts}${later ? ', unless they move' : ''}.`;
  },
} as const;

function riskSubject({ later, reply }: Risk, names: readonly string[]): string {
  return reply
    ? `Their reply hurts ${listWords(names)}`
    : `${listWords(names)} ${names.length > 1 ? 'are' : 'is'} at risk${later ? ' later' : ''}`;
}

/** Those who run the same risk share a line. `risk` is the first one's. */
export function riskLines({ atRisk, forecast }: Preview): { risk: Risk; words: string }[] {
  const lines = new Map<string, { risk: Risk; odds: string; names: string[] }>();
  for (const risk of atRisk) {
    const falls = killChanceIn(forecast!, risk.name);
    const odds = percent(risk.chance) + (falls >= LEAST_SHOWN ? `, and ${percent(falls)} to fall` : '');
    const key = riskSubject(risk, []) + odds;
    if (!lines.has(key)) lines.set(key, { risk, odds, names: [] });
    lines.get(key)!.names.push(risk.name);
  }
  return [...lines.values()].map(({ risk, odds, names }) => ({
    risk,
    words: `${riskSubject(risk, names)}: ${odds}`,
  }));
}

export function previewTitle(preview: Preview): string {
  const { intent, steps, target } = preview;
  if (intent.type === 'go') return `Walk ${routeLength(steps.walk ?? []).toFixed(1)} m`;
  if (intent.type === 'talk') return `Talk to ${intent.target}`;
  if (intent.type === 'loot') return 'Look inside';
  if (intent.type === 'door') return intent.open ? 'Open the door' : 'Shut the door';
  if (intent.type === 'lamp') return intent.lit ? 'Light it' : 'Put it out';
  if (intent.type === 'cut') return "Cut the bell's rope";
  if (intent.type === 'push') return 'Push the cart';
  if (intent.type === 'drag') return `Drag ${intent.target}`;
  if (intent.type === 'use') return capital(intent.ability) + (target ? `: ${target.name}` : '');
  if (intent.type === 'attack')
    return intent.part && intent.part !== 'body' ? `${intent.target}: ${intent.part}` : intent.target;
  const spot = spotChance(preview);
  return spot ? `Shoot the ${spot.name ?? 'light'}` : 'Fire at this spot';
}

/** What an order does first, besides any walk. */
export function readyWords({ intent, unit, steps: { ready = [], command } }: Preview): string {
  const words = ready.map(({ type }) =>
    type === 'swap' ? `draws the ${unit.sidearm!.item}` : type === 'reload' ? 'reloads' : 'stands up',
  );
  if (intent.type === 'attack' && command?.type === 'use') words.push(`uses ${capital(command.ability)}`);
  return words.length > 0 ? `First ${listWords(words)}` : '';
}

export function hazardWords(content: Content, { type, name }: Hazard): string {
  if (type === 'wind-up') return `In the way of the ${name}`;
  if (type === 'burst') return `The ${burstName(content, name)} ${burstVerb(content, name)} here next`;
  if (type === 'train') return 'On the line: the train comes next';
  if (type === 'ice') return 'The ice breaks here next';
  if (type === 'blown') return `The ${name} is blown here next`;
  return type === 'spread' ? `The ${name} spreads here next` : `In the ${name}: ${zoneAbout(content, name)}`;
}

/** What someone's kind is like, and the abilities that it has. */
export function kindWords({ kinds }: Content, { kind }: Unit): string {
  const { about, abilities } = kinds[kind]!;
  return about ?? (abilities.length > 0 ? `Can use: ${abilities.join(', ')}.` : '');
}

export function targetWords(target: Unit, from: Point): string {
  const { health, maxHealth, armour, at } = facedFrom(target, from);
  return `${health}/${maxHealth} health${armour > 0 ? `, ${armour} armour` : ''}, ${Math.round(distance(from, at))} m`;
}
