// Why a plan was chosen, for the overlay.
import type { Chain } from './chains.ts';
import type { Purpose, Reason, Thinking } from './decision.ts';
import { ownScores } from './play-out.ts';
import { addScores, type Scores } from './scores.ts';
import type { Found } from './search.ts';
import type { Spot } from './spots.ts';
import type { Actor } from './squad.ts';
import type { Turn } from './turn.ts';

/** Below this share of its health a unit that takes cover is said to fall back. */
const HURT = 0.4;

function reasonsIn(scores: Scores): Thinking['reasons'] {
  return Object.entries(scores)
    .filter(([, score]) => Math.abs(score) > 1e-9)
    .map(([what, score]) => ({ what: what as Reason, score }))
    .sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
}

function purposeOf({ member, friend: { unit }, from }: Actor, { salvo, post, last }: Turn): Purpose {
  if (salvo) return salvo.spot === from ? 'attack' : salvo.loadout.gun.melee ? 'charge' : 'flank';
  if (post.spot === from && last) return last;
  if (post.place.advance > 0) return member.destination.inSight ? 'advance' : 'search';
  if (unit.health < HURT * unit.maxHealth) return 'fall-back';
  return post.spot !== from || post.stance === 'crouched' ? 'take-cover' : 'hold';
}

export function thinkingOnTurn(actor: Actor, turn: Turn, scores: ReadonlyMap<Spot, number>): Thinking {
  const { salvo, post, drawn, reply } = turn;
  return {
    unit: actor.friend.unit.name,
    spots: [...scores].map(([{ at }, score]) => ({ at, score })),
    chosen: (salvo ?? post).spot.at,
    reasons: reasonsIn({ ...ownScores(turn), exposure: post.exposure + drawn, reply }),
    purpose: purposeOf(actor, turn),
  };
}

function namesFrom(link: Chain, last: Chain): string[] {
  return [...(last === link ? [] : namesFrom(link, last.before!)), last.setUp!.name];
}

/** Its scores are what the whole chain gains for the squad. */
export function thinkingOnSetUp({ plain, best, tried }: Found, link: Chain): Thinking {
  const { command, spot } = link.setUp!;
  const rivals = tried.filter(
    ({ setUp }) => setUp!.command.unit === command.unit && setUp!.spot.at !== spot.at,
  );
  return {
    unit: command.unit,
    spots: [
      { at: spot.at, score: best.score - plain.score },
      ...rivals.map(({ setUp, score }) => ({ at: setUp!.spot.at, score: score - plain.score })),
    ],
    chosen: spot.at,
    reasons: reasonsIn(addScores({ ...best.scores }, plain.scores, -1)),
    purpose: 'set-up',
    chain: namesFrom(link, best),
  };
}
