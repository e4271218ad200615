// Format 2 did not say what play had changed, so all that it holds counts as changed. Its units have no ids.
// oxlint-disable typescript/no-explicit-any, typescript/no-unsafe-argument, typescript/no-unsafe-assignment, typescript/no-unsafe-call, typescript/no-unsafe-member-access, typescript/no-unsafe-return -- the result is checked against the schema
import { flagOf } from './parts.ts';

type Json = any;

function savedUnit(unit: Json): Json {
  return { ...unit, stance: unit.crouched ? 'crouched' : 'standing' };
}

function savedMap(map: Json): Json {
  const seen = (all: Json[]): Json[] => all.map((one) => ({ ...one, unit: savedUnit(one.unit) }));
  const sightings = ({ party, enemy }: Json): Json => ({ party: seen(party), enemy: seen(enemy) });
  return {
    ...map,
    units: map.units.map(savedUnit),
    absentUnits: map.absentUnits.map(savedUnit),
    sightings: sightings(map.sightings),
    undo: map.undo.map((step: Json) => ({
      unit: savedUnit(step.unit),
      sightings: sightings(step.sightings),
    })),
    hasEnemies: flagOf(map.units.some(({ side, health }: Json) => side === 'enemy' && health !== 0)),
    changedDoors: map.shapes.map(([shape]: Json) => ({ shape })),
  };
}

function savedGame(game: Json): Json {
  return { ...game, here: savedMap(game.here), left: game.left.map(savedMap) };
}

/** Its pay becomes its fee, with nothing staked. */
function contract(job: Json): Json {
  const record = { turns: 0, falls: 0, felled: 0, thisTurn: 0, bestTurn: 0, longestKill: 1, byOwnSide: [] };
  return job && { ...job, fee: job.pay, opening: job.chance, bets: [], record };
}

/** Nothing can be bought on credit, so a debt is left over from the last week. The board was not kept. */
function savedSeason(season: Json): Json {
  const weeks = season.weeks.map((week: Json, n: number) => ({
    ...week,
    job: contract(week.job),
    premium: week.wages,
    returned: week.injured,
    claims: [],
    inDebt: flagOf(n === season.weeks.length - 1 && season.coin < 0),
  }));
  const id = `${season.seed} ${season.difficulty}`;
  return { ...season, id, commands: 0, clauses: [], weeks, job: contract(season.job) };
}

export function seasonFrom2(body: Json): unknown {
  return { ...body, season: savedSeason(body.season) };
}

export function saveFrom2(body: Json): unknown {
  return {
    ...body,
    season: body.season && savedSeason(body.season),
    game: savedGame(body.game),
    checkpoint: body.checkpoint && savedGame(body.checkpoint),
  };
}

export function replayFrom2(body: Json): unknown {
  return 'seed' in body.origin ? body : { ...body, origin: savedGame(body.origin) };
}
