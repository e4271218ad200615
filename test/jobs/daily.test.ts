import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import tried from '../../assets/jobs/tickets.json' with { type: 'json' };
import { decide } from '../../src/ai/decide.ts';
import { scenarioFor } from '../../src/cli/game-file.ts';
import { clipOf, formBookOf } from '../../src/game/form-book.ts';
import { drawTicket } from '../../src/jobs/daily/draw.ts';
import { packGo, playGo } from '../../src/jobs/daily/go.ts';
import { ticketOn } from '../../src/jobs/daily/tickets.ts';
import { dayNumbered } from '../../src/save/days.ts';
import { GENERATED_MAP } from '../../src/save/format/setup.ts';
import { outcomeDigest } from '../../src/save/outcome.ts';
import { verify } from '../../src/save/replay.ts';
import { resultLines } from '../../src/text/daily.ts';
import { runToEnd } from '../../src/world/coroutine.ts';
import { ticketsFingerprint } from '../tickets/fingerprint.ts';
import { playOn, ticketGame } from '../tickets/goes.ts';
import { scenario } from './seasons.ts';

const ticket = await ticketOn(scenario, '2027-03-14');
const game = playOn(ticketGame(ticket));
const packed = (entries) => packGo(game.scenario, game.fight.start, entries, ticket.version);
const go = packed(game.fight.entries);
const check = (text) =>
  playGo(ticket, text, async (known, plan) => decide(ticket.start.stage, known, { plan }));

test('the tickets were tried on this game', async () => {
  expect(await ticketsFingerprint(scenario, tried.tickets), 'Run `npm run tickets`.').toEqual(
    tried.fingerprint,
  );
});

test('each has a crew of three, and three clauses of one way of playing', () => {
  for (const [seed, handicap] of tried.tickets) {
    const { crew, clauses } = drawTicket(scenario, seed, handicap);
    const groups = clauses.map((name) => scenario.content.clauses[name].group);
    const sizes = [crew.map(({ name }) => name), clauses, groups].map((list) => new Set(list).size);
    expect(sizes).toEqual([3, 3, 1]);
  }
});

test('a ticket that comes round again has other dice', async () => {
  const again = await ticketOn(scenario, dayNumbered(ticket.dice + tried.tickets.length));
  expect([again.job, again.dice === ticket.dice]).toEqual([ticket.job, false]);
});

test("a link's go, which has only the crew's orders, plays to the same end", async () => {
  const played = await check(go);
  expect(go).toMatch(/^[\w-]+\.\w+$/);
  expect(outcomeDigest(played.end)).toBe(outcomeDigest(game.adventure));
  expect(played).toMatchObject({
    won: game.adventure.state.phase === 'won',
    rounds: game.ticket.record.turns,
  });
});

test('a go and its turning points end the same on the map as the page opens it', async () => {
  const opened = await scenarioFor({ map: GENERATED_MAP, setup: game.setup }, {});
  const book = runToEnd(formBookOf(game.scenario, game.fight, 'party'));
  const clips = book.turningPoints.map((moment) => clipOf(game.scenario, game.fight, book, moment));
  const replays = [{}, ...clips].map((clip) => ({ ...game.replay(), ...clip }));
  expect(replays.map((replay) => verify(opened, replay).ok)).toEqual([true, true, true, true]);
});

test('a go from another version says so, and one that is cut short or made up is not believed', async () => {
  const [orders] = go.split('.');
  const madeUp = (value) =>
    `${Buffer.from(deflateSync(strToU8(JSON.stringify(value)))).toString('base64url')}.${ticket.version}`;
  const enemy = game.fight.start.state.units.find(({ side }) => side === 'enemy').name;
  expect(await check(`${orders}.000000`)).toBe('version');
  for (const text of [
    '',
    go.slice(0, -1),
    go.slice(0, go.length / 2),
    `${orders.slice(0, 40)}.${ticket.version}`,
    packed(game.fight.entries.slice(0, 3)),
    madeUp({ won: true }),
    madeUp([{ type: 'move', unit: ticket.crew[0].name, route: 7 }]),
    madeUp([{ type: 'overwatch', unit: enemy }]),
  ])
    expect(await check(text), text).toBe('damaged');
});

test('the result has a mark for each attack, and names nobody', () => {
  const { turns, counts } = game.ticket.record;
  const book = runToEnd(formBookOf(game.scenario, game.fight, 'party'));
  const lines = resultLines(ticket, { won: true, rounds: turns }, book);
  expect(lines).toEqual([
    'Long Odds, 14 March 2027',
    expect.stringMatching(/^Won at (evens|\d+ to \d+( on)?), in \d+ rounds?$/),
    expect.stringMatching(/^Luck [+−]?\d+%, play [+−]?\d+%$/),
    expect.stringMatching(/^[🟩⭐⬜]+…?$/u),
  ]);
  expect(lines[3].match(/[🟩⭐⬜]/gu)).toHaveLength(Math.min(24, counts.attack));
});
