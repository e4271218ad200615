// The game's own season, and short ways through it.
import { expect } from 'vitest';
import { seasonOnDisk } from '../../src/cli/season/season-file.ts';
import { actOnSeason, newSeason } from '../../src/jobs/season.ts';

export const scenario = await seasonOnDisk();
export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const namesOf = ({ crew }) => crew.map(({ name }) => name);
export const fresh = (seed, on = scenario) => newSeason(on, { id: 'test', seed, difficulty: 'normal' });
export const refusal = (season, command) => actOnSeason(scenario, season, command).reason;

export function after(season, ...commands) {
  return commands.reduce((now, command) => {
    const next = actOnSeason(scenario, now, command);
    expect(next.reason, JSON.stringify(command)).toBeUndefined();
    return next;
  }, season);
}

/** Nobody has a trait. */
export function crewed(seed = 1, size = 3, coin = 200) {
  const hired = after(
    { ...fresh(seed), coin: 9999 },
    ...seeds(size).map((recruit) => ({ type: 'hire', recruit })),
  );
  return { ...hired, coin, crew: hired.crew.map(({ trait: _trait, ...member }) => member) };
}

export function withFirst(season, changes) {
  return { ...season, crew: season.crew.with(0, { ...season.crew[0], ...changes }) };
}

export async function taken(season, terms = {}) {
  await scenario.maps.load({ offers: season.board.offers });
  return after(season, {
    type: 'take',
    offer: 0,
    squad: namesOf(season).slice(0, 4),
    stake: 0,
    sideBets: [],
    ...terms,
  });
}

/** The squad of the job under way comes out with these healths. */
export function reported(season, result, healths = [], { chance = 0.5, record } = {}) {
  const squad = season.job.squad.map((name, n) => ({ name, health: healths[n] ?? 9, supplies: [] }));
  const job = { ...season.job, record: { ...season.job.record, ...record } };
  return after({ ...season, job }, { type: 'report', result, chance, squad });
}

/** The first of the crew go. */
export async function afterJob(season, result, healths, terms = {}) {
  return reported(
    await taken(season, { squad: namesOf(season).slice(0, healths.length), ...terms }),
    result,
    healths,
  );
}
