// Sets forecasts against what came true.
import { fromLogOdds } from '../../src/ai/chance/model.ts';
import { fitModel, logLoss } from './fit.ts';
import { signed } from './priors.ts';

/** The largest errors that pass, as chances. */
const MOST_ERROR = { tenth: 0.07, group: 0.12 };
/** Standard errors by which it must beat health alone. */
const CLEARLY = 2;
/** A group of fewer fights is shown but not judged, as chance alone would often put it out. */
const FEWEST_FIGHTS = 50;

const brier = (chance, won) => (chance - Number(won)) ** 2;
const points = (share) => (100 * share).toFixed(1).padStart(5);

/** Forecasts of one fight share its result, so the standard error is taken over fights. */
function meanOf(forecasts, valueOf) {
  const mean = forecasts.reduce((sum, one) => sum + valueOf(one), 0) / forecasts.length;
  const byFight = new Map();
  for (const one of forecasts) byFight.set(one.fight, (byFight.get(one.fight) ?? 0) + valueOf(one) - mean);
  const squares = [...byFight.values()].reduce((sum, off) => sum + off * off, 0);
  return { mean, error: Math.sqrt(squares) / forecasts.length, fights: byFight.size };
}

export function errorRow(label, forecasts, most) {
  const { mean, error, fights } = meanOf(forecasts, ({ chance, won }) => Number(won) - chance);
  const forecast = meanOf(forecasts, ({ chance }) => chance).mean;
  return {
    text: `  ${label.padEnd(24)}${String(fights).padStart(5)} fights  forecast ${points(forecast)}  won ${points(forecast + mean)}  off by ${points(mean)} ± ${points(error).trim()}`,
    missed: fights >= FEWEST_FIGHTS && Math.abs(mean) > most,
  };
}

function tenthRows(forecasts) {
  const sorted = forecasts.toSorted((a, b) => a.chance - b.chance);
  const edge = (n) => Math.round((n * sorted.length) / 10);
  return Array.from({ length: 10 }, (_, n) =>
    errorRow(`tenth ${n + 1}`, sorted.slice(edge(n), edge(n + 1)), MOST_ERROR.tenth),
  );
}

/** A fight is in the group of every kind that it began with. */
function groupsOf({ fight, survey }) {
  const { party, enemy, goals, place } = fight.moments[0].surveys[0];
  const kinds = new Set([...party, ...enemy].map(({ kind }) => `kind: ${kind}`));
  const isOfOneKind = party.length > 1 && party.every(({ kind }) => kind === party[0].kind);
  return [
    `goal: ${goals[0]?.goal ?? 'none'}`,
    `crew of ${party.length}`,
    ...place.map((rule) => `place: ${rule}`),
    ...(isOfOneKind ? [`crew: only ${party[0].kind}`] : []),
    ...kinds,
    `view: ${survey.side}${survey.unlisted ? '' : ', with roster'}`,
  ];
}

function groupRows(forecasts) {
  const groups = new Map();
  for (const one of forecasts)
    for (const name of groupsOf(one)) (groups.get(name) ?? groups.set(name, []).get(name)).push(one);
  return [...groups.keys()]
    .sort((a, b) => (a < b ? -1 : 1))
    .map((name) => errorRow(name, groups.get(name), MOST_ERROR.group));
}

/** The rival has every advantage: it knows the true health of both sides, and is fitted on the fights that judge it. */
function healthAlone(forecasts) {
  const chanceOf = ([party, enemy], { health: w }) =>
    fromLogOdds(
      w.base + w.party * Math.sqrt(party) + w.enemy * Math.sqrt(enemy) + (w.share * party) / (party + enemy),
    );
  const priors = {
    health: { base: signed(0, 10), party: signed(0), enemy: signed(0), share: signed(0, 10) },
  };
  const weights = fitModel(
    chanceOf,
    priors,
    forecasts.map(({ health, won }) => ({ input: health, won, counts: 1 })),
  );
  return ({ health }) => chanceOf(health, weights);
}

function scoreRows(forecasts) {
  const rival = healthAlone(forecasts);
  return Object.entries({ 'Brier score': brier, 'log loss': logLoss }).map(([name, score]) => {
    const [ours, theirs] = [(one) => score(one.chance, one.won), (one) => score(rival(one), one.won)];
    const means = [ours, theirs, (one) => theirs(one) - ours(one)].map((of) => meanOf(forecasts, of));
    const [own, other, gain] = means.map(({ mean, error }) => `${mean.toFixed(3)} ± ${error.toFixed(3)}`);
    return {
      text: `  ${name.padEnd(12)}${own}, health alone ${other}, better by ${gain}`,
      missed: means[2].mean < CLEARLY * means[2].error,
    };
  });
}

/** Rows of `{ text, missed }`. `chanceOf` takes a survey. */
export function checkRows(fights, chanceOf) {
  const forecastsOf = (fight, { health }, surveys) =>
    surveys.map((survey) => ({ fight, survey, health, won: fight.won, chance: chanceOf(survey) }));
  const parts = {
    'At the start, as the party knows it with the roster': fights.flatMap((fight) =>
      forecastsOf(fight, fight.moments[0], fight.moments[0].surveys.slice(0, 1)),
    ),
    'In the middle, as each side knows it, with and without the roster': fights.flatMap((fight) =>
      fight.moments.slice(1).flatMap((moment) => forecastsOf(fight, moment, moment.surveys)),
    ),
  };
  return Object.entries(parts).flatMap(([text, forecasts]) => [
    { text, missed: false },
    ...tenthRows(forecasts),
    ...groupRows(forecasts),
    ...scoreRows(forecasts),
  ]);
}
