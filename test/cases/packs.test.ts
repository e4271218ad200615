// Legal packs and maps that could keep a game from ending.
import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { addZones, MOST_ZONES, placedZone } from '../../src/rules/effects/ground.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { MapDraft } from '../../src/rules/state/draft.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { playFight } from '../../src/simulator/simulate.ts';
import { Room } from '../room.ts';

async function open(name, first = 'party') {
  const { scenario } = await loadScenario(`test/cases/packs/${name}.tmj`, DISK);
  const stage = scenario.stage(scenario.first);
  return new Room(stage, startPitchedFight(stage, 1, first));
}

test('a free ability is refused once a turn has had as many as its user has AP, and is back in the next', async () => {
  const room = await open('swap-loop', 'enemy');
  const shuffle = { type: 'use', unit: 'B', ability: 'shuffle', target: 'B2' };
  for (let n = 0; n < room.unit('B').maxAp; n++) room.do(shuffle);
  expect(room.refusal(shuffle)).toEqual({ reason: 'used-up' });
  for (let n = 0; n < 2; n++) room.do({ type: 'end-turn' });
  expect(room.refusal(shuffle)).toBeUndefined();
});

test('the AI ends a fight in which it has a free ability', async () => {
  const { stage } = await open('swap-loop');
  const { sums } = playFight(stage, { party: aiPlayer(), enemy: aiPlayer() }, { seed: 1, first: 'enemy' });
  expect(sums).toMatchObject({ games: 1, unfinished: 0 });
});

test('a zone that makes itself twice stays one zone', async () => {
  const room = await open('spores');
  room.do({ type: 'use', unit: 'A', ability: 'seed', at: { x: 11, y: 3 } });
  for (let turn = 0; turn < 40; turn++) room.do({ type: 'end-turn' });
  expect([room.state.zones.length, room.happened('burst').length]).toEqual([1, 20]);
});

test('past the most zones that a map holds, the oldest go', async () => {
  const { stage, state } = await open('spores');
  const draft = new MapDraft(stage, state);
  const zones = Array.from({ length: MOST_ZONES + 2 }, (_, n) =>
    placedZone(stage, 'spores', { x: n % 24, y: n / 40 }, 'party'),
  );
  addZones(draft, zones);
  expect(draft.state.zones).toEqual(zones.slice(2));
});

test('each of two hundred kegs goes off once', async () => {
  const room = await open('kegs200');
  room.do({ type: 'use', unit: 'A', ability: 'blast', at: { x: 13.2, y: 3 } });
  expect(new Set(room.happened('burst').map(({ at }) => `${at.x} ${at.y}`)).size).toBe(200);
  expect(room.happened('burst')).toHaveLength(200);
});

test('a dog learns where two enemies are, and not that one is on overwatch or winding up', async () => {
  const room = await open('smell', 'enemy');
  room.state = { ...room.state, sightings: { party: [], enemy: [] } };
  room.do({ type: 'overwatch', unit: 'Watcher' });
  room.do({ type: 'use', unit: 'Brute', ability: 'slam' });
  room.do({ type: 'end-turn' });
  const known = knowledgeOf(room.state, 'party');
  expect(known.heard.party.map(({ at }) => at)).toEqual(
    ['Watcher', 'Brute'].map((name) => room.unit(name).at),
  );
  expect(JSON.stringify(known)).not.toMatch(/Watcher|Brute|slam|"watching":true/);
});
