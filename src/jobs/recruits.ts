// The people who are for hire each week.
import colours from '../../assets/jobs/colours.json' with { type: 'json' };
import { Random } from '../generator/random.ts';
import { freeName } from '../level/units.ts';
import { plain } from '../level/values.ts';
import type { WeekBoard, CrewMember, SavedSeason } from '../save/format/season.ts';
import { CREW_LEVELS_AT, perksOffered, worthOf } from './crew.ts';
import type { StartingCrew } from './rules.ts';
import type { SeasonScenario } from './scenario.ts';
import { scaleOf, startingCrewOf } from './terms.ts';

/** How many there are in the first week, and in each later one. */
const RECRUITS = { first: 6, later: 2 } as const;
/** Aim goes in steps of 5, and health in steps of 2 about the kind's. */
const AIM_STEPS = [7, 11] as const;
const HEALTH_STEPS = [-2, 2] as const;
/** The chance in the first week that a recruit has a level, and what each week adds. Above 1, they may have two. */
const SEASONED = { first: 0.2, perWeek: 0.25 } as const;

function placesIn(count: number): number[] {
  return [...Array(count).keys()];
}

/** Kinds, names, faces and traits are dealt in turn, so none comes again until all have come. */
export function drawRecruit(
  scenario: SeasonScenario,
  seed: number,
  id: number,
  week: number,
  startingCrew: Partial<StartingCrew> = {},
): CrewMember {
  const { rules, content } = scenario;
  const fitting = rules.recruits.filter((one) => startingCrew.kinds?.includes(one.kind));
  const recruits = fitting.length > 0 ? fitting : rules.recruits;
  const inTurn = <T>(list: readonly T[], key: number, turn = id): T =>
    new Random(seed, 'names', key, Math.floor(turn / list.length)).shuffled(list)[turn % list.length]!;
  const random = new Random(seed, 'recruits', id);
  const { kind, names } = inTurn(recruits, 0);
  const { health, weapon, kit } = content.kinds[kind]!;
  const supplies = random.shuffled(rules.supplies.filter((item) => item in kit)).slice(0, 1);
  const levels = Math.min(
    CREW_LEVELS_AT.length,
    Math.floor(random.next() + SEASONED.first + SEASONED.perWeek * week),
  );
  let member: CrewMember = {
    id,
    name: inTurn(names, 1, Math.floor(id / recruits.length)),
    surname: inTurn(rules.surnames, 2),
    kind,
    colours: {
      skin: random.whole(0, colours.skin.to.length - 1),
      hair: random.whole(0, colours.hair.to.length - 1),
      coat: inTurn(placesIn(colours.coat.to.length), 3),
      face: inTurn(placesIn(colours.faces), 4),
    },
    trait: inTurn(Object.keys(rules.traits), 5),
    skill: Math.max(0, 5 * random.whole(...AIM_STEPS) + (startingCrew.skill ?? 0)),
    health: Math.max(1, health + 2 * random.whole(...HEALTH_STEPS) + (startingCrew.health ?? 0)),
    weapon,
    supplies: supplies.map((item) => [item, 1]),
    xp: CREW_LEVELS_AT[levels - 1] ?? 0,
    perks: [],
    wounds: 0,
    injuries: [],
  };
  for (let level = 0; level < levels; level++)
    member = { ...member, perks: [...member.perks, ...perksOffered(scenario, seed, member).slice(0, 1)] };
  return member;
}

/** Whether someone whom a job's map places may be called that. */
function isOnMaps({ content, library: { tables } }: SeasonScenario, name: string): boolean {
  const people = [...tables.targets, ...tables.clients].map((person) => person.name);
  return [...Object.keys(content.kinds), ...people].some((other) => plain(other) === plain(name));
}

/** Nobody has the name or the id of someone who is, or was, in the crew. */
export function drawRecruits(scenario: SeasonScenario, season: SavedSeason): WeekBoard['recruits'] {
  const [{ rules }, { seed, weeks, crew }] = [scenario, season];
  const [week, known] = [weeks.length, [...crew, ...weeks.flatMap(({ died }) => died)]];
  const first = week === 0 ? 0 : RECRUITS.first + (week - 1) * RECRUITS.later;
  return placesIn(week === 0 ? RECRUITS.first : RECRUITS.later)
    .filter((n) => !known.some(({ id }) => id === first + n))
    .map((n) => {
      const drawn = drawRecruit(scenario, seed, first + n, week, startingCrewOf(rules, season));
      const own = isOnMaps(scenario, drawn.name) ? `${drawn.name} ${drawn.surname}` : drawn.name;
      const name = freeName(own, (wanted) => known.some((other) => plain(other.name) === wanted));
      const member = { ...drawn, name };
      known.push(member);
      return { member, fee: Math.round(worthOf(scenario, member) * scaleOf(rules, season, 'hire')) };
    });
}
