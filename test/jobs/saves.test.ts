import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Scenario } from '../../src/adventure/scenario.ts';
import { scenarioFor } from '../../src/cli/game-file.ts';
import { indexOf } from '../../src/cli/map-server/map-index.ts';
import { Autosave } from '../../src/game/autosave.ts';
import { Game } from '../../src/game/game.ts';
import { verify } from '../../src/save/replay.ts';
import { crewUnit } from '../../src/jobs/crew.ts';
import { jobReport } from '../../src/jobs/fates.ts';
import { startOfJob } from '../../src/jobs/quote.ts';
import { refitSeason } from '../../src/jobs/refit.ts';
import { readAnySave, readSave, writeSave } from '../../src/save/save-file.ts';
import { setUpScenario } from '../../src/save/setup.ts';
import { summaryOf } from '../../src/save/slots.ts';
import { scenario as campaign } from '../campaign/scenario.ts';
import { after, scenario as own, taken } from './seasons.ts';

const fixture = (name) => readAnySave(readFileSync(`test/save/fixtures/format-2/${name}.save.json`, 'utf8'));
const partyOf = ({ adventure }) => adventure.state.units.filter(({ side }) => side === 'party');
const loaded = async (save) => new Game(await scenarioFor(save, {}), save.map, save);

const reportOf = ({ scenario, adventure }) =>
  jobReport(own, scenario.stage(adventure.place), adventure.state);

async function jobOf(between, terms) {
  const season = await taken(refitSeason(own, between), terms);
  const { setup, seed } = startOfJob(own, season);
  const scenario = await scenarioFor({ map: 'generated', setup }, {});
  return Object.assign(new Game(scenario, 'generated', { seed, difficulty: 'normal' }), { setup, season });
}

test('the crew starts a job as its cards show it, and a save and a replay of the job need no pieces', async () => {
  const { season } = fixture('season');
  const game = await jobOf(season);
  const figures = ({ name, health, maxHealth, skill, armour, maxAp, weapon, bag, sheet }) => [
    { name, health, maxHealth, skill, armour, maxAp, weapon, bag },
    [sheet.colours, sheet.growth],
  ];
  expect(season.crew.some(({ wounds, perks }) => wounds > 0 && perks.length > 0)).toBe(true);
  expect(partyOf(game).map(figures)).toEqual(season.crew.map((member) => crewUnit(own, member)).map(figures));
  expect(reportOf(game).squad.map(({ supplies }) => Object.fromEntries(supplies))).toEqual(
    season.crew.map(({ supplies }) => Object.fromEntries(supplies)),
  );

  game.act({ type: 'stance', unit: season.crew[0].name, stance: 'crouched' }, 'party');
  const again = await loaded(readSave(writeSave(game.save(0))));
  expect(again.adventure).toEqual(game.adventure);
  expect(again.season).toEqual(game.season);
  expect(verify(await scenarioFor(game.replay(), {}), game.replay())).toMatchObject({
    ok: true,
    commands: 1,
  });
});

test('a save of format 2 from the middle of a job opens, and its season goes on', async () => {
  const save = fixture('job');
  const game = await loaded(save);
  expect(summaryOf(save).map).toBe(summaryOf(fixture('season')).map);
  const next = after(refitSeason(own, game.season), reportOf(game));
  expect(next.weeks.map(({ job }) => job.result)).toEqual(['won', 'abandoned']);
});

test('a job that is lost is saved as lost, and its playthrough is not finished', async () => {
  const game = await loaded(fixture('job'));
  const autosave = new Autosave(game);
  game.act({ type: 'stance', unit: partyOf(game)[0].name, stance: 'crouched' }, 'party');
  for (const phase of ['lost', 'won']) {
    game.adventure = { ...game.adventure, state: { ...game.adventure.state, phase } };
    const { save, finished } = autosave.flush(0);
    expect([reportOf(await loaded(save)).result, finished]).toEqual([phase, false]);
  }
});

test("End turn is saved at once, with the count of commands and the job's record", async () => {
  const { season } = fixture('season');
  const offer = refitSeason(own, season).board.offers.findIndex(({ job }) => !job.unseen);
  const game = await jobOf(season, { offer });
  const [autosave, { commands, job }] = [new Autosave(game), game.season];
  game.act({ type: 'end-turn' }, 'party');
  const again = await loaded(readSave(writeSave(autosave.flush(0).save)));
  expect([again.adventure.state.turn, again.season.commands]).toEqual(['enemy', commands + 1]);
  again.act({ type: 'end-turn' }, 'enemy');
  expect([job.record.turns, again.season.job.record.turns]).toEqual([1, 2]);
});

test("chosen squads make a single fight of any of the game's maps, none of which is a piece", async () => {
  const squad = (side) =>
    Array.from({ length: 8 }, (_, n) => ({ name: `${side} ${n}`, kind: 'gunhand', skill: 50 }));
  const setup = { party: squad('Ours'), enemy: squad('Theirs') };
  const { maps, pieces } = await indexOf('maps');
  expect(pieces).toContain('common/bell.tmj');
  for (const map of maps.map((path) => path.replace(/\.\w+$/, ''))) {
    // Each of the campaign's maps would load all the others again.
    const scenario = map.startsWith('campaign/')
      ? setUpScenario(new Scenario(map.slice('campaign/'.length), campaign.levels, campaign.script), setup)
      : await scenarioFor({ map, setup }, {});
    const { state } = new Game(scenario, map, { seed: 1, difficulty: 'normal', pitched: true }).adventure;
    const places = new Set(state.units.map(({ at }) => `${at.x} ${at.y}`));
    expect([map, scenario.rules.progression, state.phase, places.size]).toEqual([map, false, 'combat', 16]);
  }
});
