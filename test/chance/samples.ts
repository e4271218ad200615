// The fights that the win chance learns from. A seed decides everything about one.
import { afterShopping } from '../../src/cli/season/shopping.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { kindsFor } from '../../src/content/content.ts';
import { generateDuel, generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { Random } from '../../src/generator/random.ts';
import { asSquadMember } from '../../src/jobs/crew.ts';
import { drawRecruit } from '../../src/jobs/recruits.ts';
import { ownSeason } from '../../src/jobs/scenario.ts';
import { newSeason } from '../../src/jobs/season.ts';
import { endWeek } from '../../src/jobs/week.ts';
import { loadMap } from '../../src/level/load-map.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { AI_LEVELS, GOALS } from '../../src/rules/state/names.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { FightTotals, playOut } from '../../src/simulator/simulate.ts';
import { fightJob } from '../jobs/fight.ts';
import { sampleMember } from '../jobs/samples.ts';

/** The sorts of fight, which seeds take in turn: three in ten are pitched, and one of those has objectives. */
const SORTS = ['job', 'season', 'duel', 'season', 'job', 'pitched job', 'season', 'season', 'duel', 'job'];
const CREW_SIZES = [1, 1, 2, 2, 3, 3, 4, 4, 4];
const SEASON_CREW_SIZES = [2, 3, 3, 4, 4, 4, 4, 4, 4, 4];
/** Early weeks count twice, as few crews with no clauses see the late ones. */
const SEASON_WEEKS = [0, 0, 1, 1, 2, 2, 3, 4, 5, 6];
const CHANCES = { oneKind: 0.3, sameLevel: 0.4, ownKinds: 0.5 };
/** A job's strength, as a share of that which would make about an even fight of it. */
const STRENGTH = [0.55, 1.5];
const ALL_KINDS = [...kindsFor(BASE_CONTENT, 'party'), ...kindsFor(BASE_CONTENT, 'enemy')];

function drawCrew(scenario, seed, progress, random) {
  const size = random.pick(CREW_SIZES);
  const ids = random.shuffled([...Array(4 * scenario.rules.recruits.length).keys()]);
  const kindOf = (id) => drawRecruit(scenario, seed, id, 0).kind;
  const fitting = random.chance(CHANCES.oneKind) ? ids.filter((id) => kindOf(id) === kindOf(ids[0])) : ids;
  return fitting.slice(0, size).map((id) => sampleMember(scenario, seed, id, progress, random));
}

function drawMatchup(library, seed, random) {
  // A season's first weeks are fought by raw recruits, so a fifth of the crews are.
  const progress = Math.max(0, random.real(-0.3, 1.2));
  const party = drawCrew(ownSeason(library), seed, progress, random);
  const even = 1 + party.length * (1.7 + 0.7 * progress);
  const strength = Math.round(2 * even * random.real(...STRENGTH)) / 2;
  return { job: drawJob(library.tables, seed, { strength, goal: random.pick(GOALS) }), party };
}

/** A job from a week's board, and the crew that a bot would have by then, had it won about as often as most. */
function drawSeasonMatchup(library, seed, random) {
  const [scenario, size] = [ownSeason(library), random.pick(SEASON_CREW_SIZES)];
  const shopped = (season) => afterShopping(scenario, season, size, false);
  const difficulty = random.pick(['easy', 'normal', 'normal']);
  let season = shopped(newSeason(scenario, { id: 'sample', seed, difficulty }));
  for (let weeks = random.pick(SEASON_WEEKS); weeks > 0; weeks--) {
    const crew = season.crew.map((member) => ({ ...member, xp: member.xp + random.whole(1, 2) }));
    season = shopped(endWeek(scenario, { ...season, crew, coin: season.coin + season.board.premium }));
  }
  const party = season.crew.map((member) => asSquadMember(scenario, member));
  return { job: random.pick(season.board.offers).job, party };
}

function drawDuel(seed, random) {
  const ownKinds = random.chance(CHANCES.ownKinds);
  const squad = (side, size) => {
    const kinds = ownKinds ? kindsFor(BASE_CONTENT, side) : ALL_KINDS;
    const usualSkill = random.whole(4, 7);
    return Array.from({ length: size }, (_, n) => ({
      name: `${side} ${n + 1}`,
      kind: random.pick(kinds),
      skill: 10 * (usualSkill + random.whole(-1, 1)),
    }));
  };
  const size = random.whole(1, 5);
  // The enemy's own kinds are the weaker, so it takes more of them to make a fight.
  const others = Math.max(1, Math.round(size * (ownKinds ? 1.6 : 1) * random.real(0.6, 1.4)));
  return { seed, night: random.chance(0.2), party: squad('party', size), enemy: squad('enemy', others) };
}

/** Tells of each turn as it begins. */
class TurnWatcher extends FightTotals {
  constructor(onTurn) {
    super();
    this.onTurn = onTurn;
  }

  count(event, state) {
    if (event.type === 'turn-began' && state.phase === 'combat') this.onTurn(state);
  }
}

/** As `simulate` plays it. */
async function fightPitched({ path, files }, seed, random, onTurn) {
  const { level } = await loadMap(path, files);
  const party = random.pick(['veteran', ...AI_LEVELS]);
  const levels = { party, enemy: random.chance(CHANCES.sameLevel) ? party : random.pick(AI_LEVELS) };
  const stage = new Stage({
    ...level,
    units: level.units.map((unit) => ({ ...unit, ai: levels[unit.side] })),
  });
  const start = startPitchedFight(stage, seed, random.pick(['party', 'enemy']));
  onTurn(stage, start);
  const watcher = new TurnWatcher((state) => onTurn(stage, state));
  return playOut(stage, start, { party: aiPlayer(), enemy: aiPlayer() }, watcher);
}

/** `onTurn(stage, state)` hears of the start, and of each turn as it begins. A job also gives its `job`, `party` and `record`. */
export async function playSample(library, seed, onTurn) {
  const random = new Random(seed, 'board');
  const sort = SORTS[seed % SORTS.length];
  const ending = ({ phase }) => ({ seed, sort, phase, won: phase === 'won' });
  if (sort === 'duel')
    return ending(
      await fightPitched(await generateDuel(library, drawDuel(seed, random)), seed, random, onTurn),
    );
  const { job, party } = (sort === 'season' ? drawSeasonMatchup : drawMatchup)(library, seed, random);
  if (sort !== 'pitched job') {
    const { state, record } = await fightJob(library, job, party, { onTurn });
    return { ...ending(state), job, party, record };
  }
  const fighters = party.map(({ name, kind, skill, health }) => ({ name, kind, skill, health }));
  return ending(await fightPitched(await generateJob(library, job, fighters), seed, random, onTurn));
}
