// Searches for the best chain of set-ups across a squad. Each is carried out by the real rules, and judged by playing
// out the rest of the turn, so a combination needs no code of its own.
import { distance } from '../geometry/point.ts';
import { usesOf } from './abilities.ts';
import { withRealOdds, extended, gainOf, isOpening, type Chain, type Search } from './chains.ts';
import { playOutTurn } from './play-out.ts';
import { positionOf, type Position } from './position.ts';
import { sceneryOf } from './scenery.ts';
import type { SetUp } from './set-ups.ts';
import { nextToAct, squadOf } from './squad.ts';
import type { Situation } from './situation.ts';

export interface Found {
  /** With no set-up, and with the best. */
  readonly plain: Chain;
  readonly best: Chain;
  /** Every chain that was tried. */
  readonly tried: readonly Chain[];
}

/** Metres between the aims of two set-ups within which one may make the other worth while. */
const NEAR = 5;
/** What an opening may lose, for what it leads to. */
const PATIENCE = 6;

/** Each ability's best first, then each one's second best, and so on. */
function setUpsIn(
  { situation, order }: Search,
  position: Position,
  wanted: (unit: string, name: string) => boolean,
): SetUp[] {
  const squad = squadOf(situation, position, order);
  const lists = position.friends.flatMap(({ unit }, index) => {
    if (!order.includes(unit.name) || unit.windUp) return [];
    const actor = nextToAct(situation, position, squad, index);
    const isWanted = (name: string): boolean => wanted(unit.name, name);
    return [...usesOf(actor, isWanted), ...sceneryOf(actor, isWanted)];
  });
  return lists
    .flatMap((list) => list.map((setUp, rank) => ({ setUp, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ setUp }) => setUp);
}

/** What may follow a chain: the attacks that it is an opening for, then what gained before, and then what is untried. */
function setUpsAfter(within: Search, chain: Chain, tried: readonly Chain[]): SetUp[] {
  const [last, isOpen, gains] = [chain.setUp!, isOpening(chain), gainOf(chain) > 0];
  const triesOf = (unit: string, name: string): Chain[] =>
    tried.filter(({ setUp }) => setUp!.command.unit === unit && setUp!.name === name);
  const mayGain = (unit: string, name: string): boolean => {
    const tries = triesOf(unit, name);
    return gains && (tries.length === 0 || tries.some((one) => gainOf(one) > 0));
  };
  const opens = ({ isAttack, command, at }: SetUp): boolean =>
    isOpen &&
    isAttack &&
    (command.unit === last.command.unit ||
      [last.at, last.spot.at].some((place) => distance(at, place) <= NEAR));
  const promiseOf = ({ command, name, at }: SetUp): number =>
    Math.max(
      0,
      ...triesOf(command.unit, name).map((one) => (distance(one.setUp!.at, at) < 1 ? gainOf(one) : 0)),
    );
  return setUpsIn(within, chain.position, (unit, name) => isOpen || mayGain(unit, name))
    .filter((setUp) => opens(setUp) || mayGain(setUp.command.unit, setUp.name))
    .map((setUp) => ({ setUp, promise: promiseOf(setUp) + (opens(setUp) ? PATIENCE : 0) }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ setUp }) => setUp);
}

/** The best few that score more than `least`, each on real odds. */
function bestOf(within: Search, chains: readonly Chain[], least: number): Chain[] {
  const { width, checks } = within.situation.mind;
  const [waiting, best] = [[...chains], [] as Chain[]];
  for (let count = 0; best.length < width;) {
    const chain = waiting.sort((a, b) => a.score - b.score).pop();
    if (!chain || chain.score <= least) break;
    if (chain.isChecked) best.push(chain);
    else if (count++ < checks) waiting.push(...[withRealOdds(within, chain) ?? []].flat());
  }
  return best;
}

/** Whether a chain that is not the best may yet become so: it is an opening, or has begun to make good on one. */
function isHopeful(chain: Chain, best: Chain): boolean {
  if (isOpening(chain)) return gainOf(chain) > -PATIENCE;
  return gainOf(chain.before!) < 0 && gainOf(chain) > 0 && chain.score > best.score - PATIENCE;
}

/** `order` names the squad, in the order in which it would act. Undefined if there is no set-up to try. */
export function search(situation: Situation, order: readonly string[]): Found | undefined {
  const { depth, trials, retries, openings } = situation.mind;
  const within: Search = { situation, order, shortlists: new Map() };
  const position = positionOf(situation, situation.known);
  const first = setUpsIn(within, position, () => true).slice(0, trials);
  if (first.length === 0) return undefined;
  const plain: Chain = {
    position,
    costs: {},
    ...playOutTurn(situation, position, order, within.shortlists),
    isChecked: true,
  };
  const tried: Chain[] = [];
  let [best, beam] = [plain, [plain]];
  for (let link = 0; link < depth && beam.length > 0; link++) {
    const chains = beam.flatMap((chain) =>
      (link === 0 ? first : setUpsAfter(within, chain, tried).slice(0, retries)).flatMap(
        (setUp) => extended(within, chain, setUp) ?? [],
      ),
    );
    tried.push(...chains);
    const gaining = bestOf(within, chains, best.score);
    const hopeful = chains
      .filter((chain) => (link === 0 || chain.before !== best) && isHopeful(chain, best))
      .filter(({ setUp }) => !gaining.some((chain) => chain.setUp === setUp))
      .sort((a, b) => b.score - a.score);
    beam = [...gaining, ...hopeful.slice(0, link === 0 ? openings : openings - 1)];
    best = gaining[0] ?? best;
  }
  return { plain, best, tried };
}
