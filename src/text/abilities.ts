// What an ability, a perk or a clause does, in whole sentences that follow from its fields.
import { recordOf, type Content } from '../content/content.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { conditionWords, triggerWords } from './conditions.ts';
import { capital } from './numbers.ts';
import { bonusWords, effectWords } from './records.ts';

const ONE = { all: 'someone', friends: 'a friend', enemies: 'an enemy' } as const;
const MANY = { all: 'everyone', friends: 'every friend', enemies: 'every enemy' } as const;

/** What the player has to pick, if anything. */
function aimWords({ aim, on, range, affects }: Ability): string | undefined {
  if (on || (aim !== 'unit' && aim !== 'spot')) return undefined;
  return `Pick ${aim === 'spot' ? 'a spot' : ONE[affects]} within ${range} m.`;
}

/** Those whom it reaches, as they are first named. */
function reachedWords({ aim, on, range, radius, angle, affects, effects }: Ability): string {
  const isOne = effects.some((effect) => effect.type === 'attack' && effect.targets === 1);
  if (radius > 0) return `${(isOne ? ONE : MANY)[affects]} within ${radius} m`;
  if (on) return 'them';
  if (aim === 'cone') return `${MANY[affects]} in a cone ${range} m long and ${angle}° wide`;
  if (aim === 'line') return `${MANY[affects]} in a line ${range} m long`;
  return { self: 'you', unit: 'them', spot: 'whoever is there' }[aim];
}

/** A sentence for each effect. Those whom it reaches are named once, and are "them" after that. */
function effectSentences(content: Content, ability: Ability): string[] {
  const reached = reachedWords(ability);
  let isNamed = reached === 'you';
  return ability.effects.map((effect) => {
    const aimedAt = isNamed && reached !== 'you' ? 'them' : reached;
    const words = effectWords(
      content,
      effect,
      { aim: aimedAt, user: 'you', nearest: 'the next enemy' }[effect.to ?? 'aim'],
    );
    isNamed ||= words.includes(reached);
    return `${words}.`;
  });
}

export function abilityAbout(content: Content, name: string): string {
  const ability = content.abilities[name]!;
  const { about, on, charges, cooldown, windUp, scatter, spread } = ability;
  const [first, ...others] = effectSentences(content, ability);
  const when = on ? [triggerWords(on), conditionWords(ability.if)].filter(Boolean).join(', ') : '';
  return [
    about,
    aimWords(ability),
    first && capital(when ? `${when}: ${first}` : first),
    ...others.map(capital),
    windUp && 'Ends the turn, and happens as the next begins.',
    scatter > 0 && `May miss by ${scatter} m.`,
    spread !== undefined && 'May miss each of them.',
    cooldown > 1 && `Every ${cooldown} turns.`,
    cooldown === 1 && 'Once a turn.',
    charges > 0 && `Uses ${charges === 1 ? 'a charge' : `${charges} charges`}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Also for a clause. */
export function perkAbout(content: Content, perk: Content['perks'][string]): string {
  const parts = [
    capital(bonusWords(perk)),
    ...perk.abilities.map((ability) => abilityAbout(content, ability)),
  ];
  return perk.about ?? parts.filter(Boolean).join('. ');
}

export function clauseWords(content: Content, name: string): string {
  const clause = recordOf(content.clauses, name);
  return clause ? `${name}. ${perkAbout(content, clause)}` : name;
}
