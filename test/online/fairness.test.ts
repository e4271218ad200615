import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { act, senderOf } from '../../src/adventure/act.ts';
import { checkDice, sha256Of } from '../../src/online/fairness.ts';
import { scenarioWith } from '../../src/online/fight-setup.ts';
import { roll, seedDice } from '../../src/rules/state/dice.ts';
import { fighters } from '../../src/rules/state/state.ts';
import { beginAt, readReplay, verify, writeReplay } from '../../src/save/replay.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { MAPS, playOut } from './rooms.ts';

const SEED = '5eed'.repeat(15) + '0003';
const players = await playOut('house', SEED, 'veteran');
const { replay } = players[0].last('end');
const scenario = scenarioWith(MAPS.house, players[0].fight.setup);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test('the hash and the rolls are those that docs/online.md gives', () => {
  expect(players[0].last('fight').hash).toBe(sha256(SEED));
  let [value, dice] = [0, seedDice(SEED)];
  for (let n = 0; n < 20; n++) {
    [value, dice] = roll(dice);
    expect(value).toBe(parseInt(sha256(`${n}:${SEED}`).slice(0, 12), 16) / 2 ** 48);
  }
});

test('both players can verify the rolls, and the replay is an ordinary one', () => {
  const { ok, adventure } = verify(scenario, readReplay(writeReplay(replay)));
  expect([ok, adventure.state.dice.rolls > 10]).toEqual([true, true]);
  for (const { fight } of players)
    expect(checkDice(scenario, replay, fight.notes)).toEqual({
      seed: SEED,
      rolls: adventure.state.dice.rolls,
    });
});

test('a server that changes the seed, or rolls other dice than it published, is found out', async () => {
  const { notes } = players[0].fight;
  const [other] = await playOut('house', 'another seed');
  const forged = other.last('end').replay;
  expect(checkDice(scenario, forged, notes)).toEqual({ fault: 'seed' });
  expect(checkDice(scenario, forged, { ...notes, hash: sha256Of('another seed') })).toEqual({
    fault: 'rolls',
  });
  const cutShort = { ...replay, entries: replay.entries.slice(0, -1) };
  expect(checkDice(scenario, cutShort, { ...notes, shown: {} })).toEqual({ fault: 'rolls' });
});

test('through a whole fight, no message holds the dice, or a place where someone stood unseen and unheard', () => {
  const states = [beginAt(scenario, replay.origin).adventure];
  const moments = [states[0].state];
  for (const command of replay.entries) {
    const { adventure, events } = act(scenario, states.at(-1), command, senderOf(states.at(-1), command));
    states.push(adventure);
    moments.push(...events.map(({ state }) => state), adventure.state);
  }
  const stage = scenario.stage('house');
  const placeOf = ({ at }) => JSON.stringify(at).slice(1, -1);
  for (const { messages, fight } of players) {
    const { side } = fight.notes;
    const text = JSON.stringify(
      messages.slice(
        0,
        messages.findIndex(({ type }) => type === 'end'),
      ),
    );
    expect(text).not.toMatch(/5eed|secret|rolls|"dice":(?!\[\])/);
    // Sight is worked out here, and not taken from the rules. A move is seen up to the step that hides it.
    const isSeen = (state, { at }) =>
      fighters(state, side).some((eye) =>
        [-0.25, 0, 0.25].some((dx) =>
          [-0.25, 0, 0.25].some((dy) => sees(stage.world(state), eye.at, { x: at.x + dx, y: at.y + dy })),
        ),
      );
    const known = new Set(
      moments.flatMap((state) => [
        ...state.units.filter((unit) => unit.side === side || isSeen(state, unit)).map(placeOf),
        ...state.sightings[side].map(({ unit }) => placeOf(unit)),
        ...state.heard[side].map(placeOf),
      ]),
    );
    const hidden = new Set(
      moments.flatMap(({ units }) => units.map(placeOf)).filter((place) => !known.has(place)),
    );
    expect(hidden.size).toBeGreaterThan(2);
    expect([...hidden].filter((place) => text.includes(place))).toEqual([]);
    expect([...known].filter((place) => text.includes(place)).length).toBeGreaterThan(10);
  }
});
