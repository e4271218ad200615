// A mutated message is refused or carried out, and harms neither the room nor the page.
import { expect, test } from 'vitest';
import { Random } from '../../src/generator/random.ts';
import { RoomClient } from '../../src/online/client/room-client.ts';
import { checkDice } from '../../src/online/fairness.ts';
import { scenarioWith } from '../../src/online/fight-setup.ts';
import { joinSchema, requestIn } from '../../src/online/requests.ts';
import { TurnedAway } from '../../src/online/server/seats.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { NO_FEATURES } from '../../src/rules/state/features.ts';
import { mutated } from '../mutate.ts';
import { randomCommands } from '../soak/monkey.ts';
import { MAPS, Player, latest, playOut, reopened, settled, startMatch, withSeed } from './rooms.ts';

const SCALE = Number(process.env.SCALE ?? 1);
const OTHER_REQUESTS = [
  { type: 'name', name: 'Ada' },
  { type: 'squad', place: 1, kind: 'wizard' },
  { type: 'settings', changes: { mode: 'versus', map: 'house', clock: 0, clauses: ['Banker'] } },
  { type: 'ready', ready: true },
  { type: 'dismiss', seat: 2 },
  { type: 'ping', at: { x: 1, y: 2 } },
];

function commandFrom(player: Player, seed: number): object {
  const { stage, state, step } = latest(player);
  const map = { stage: () => stage, features: () => NO_FEATURES };
  const commands = randomCommands(map, { state }, rollsFrom(seed));
  return { type: 'command', command: commands.find(({ type }) => type !== 'lead'), step };
}

test.each(['versus', 'co-op'])(
  'mutated requests in %s are refused or carried out, and the room stays sound',
  async (mode) => {
    const random = new Random(1, mode);
    const counts = { malformed: 0, refused: 0, done: 0 };
    const closings = [];
    const onClose = (reason) => closings.push(reason);
    for (let room = 0; room < 3 * SCALE; room++) {
      const players = await reopened(
        await startMatch({ mode, map: 'house' }),
        withSeed(`seed ${room}`),
        onClose,
      );
      for (let sent = 0; sent < 250; sent++) {
        const [player, other] = random.shuffled(players);
        const whole = random.chance(0.8)
          ? commandFrom(player, random.whole(0, 1e9))
          : random.pick(OTHER_REQUESTS);
        const text = JSON.stringify(random.chance(0.8) ? mutated(whole, random) : whole);
        const request = requestIn(
          Buffer.from(random.chance(0.05) ? text.slice(0, random.whole(0, text.length)) : text),
        );
        if (!request) counts.malformed++;
        // A rematch would be on secret dice.
        if (!request || request.type === 'ready') continue;
        const before = [other.messages.length, player.state];
        player.ask(request);
        const isRefused = request.type === 'command' && player.last('answer').refusal;
        if (isRefused) expect([other.messages.length, player.state]).toEqual(before);
        if (request.type === 'command') counts[isRefused ? 'refused' : 'done']++;
        await settled();
      }
      // What the pages have pieced together is what is stored.
      const again = await reopened(players, undefined, onClose);
      expect(again.map(({ state }) => state)).toEqual(players.map(({ state }) => state));
      again[0].match.close();
    }
    expect(closings).toEqual([]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(20);
  },
);

test("mutated options for joining take nobody's seat without its token", async () => {
  const random = new Random(2);
  const [host, guest] = await startMatch({});
  const verdicts = new Set();
  for (let round = 0; round < 200; round++) {
    const { data } = joinSchema.safeParse(
      mutated({ rules: 1, name: 'Eve', token: guest.seat.token, opened: 1e9 + round }, random),
    );
    try {
      if (data)
        expect([new Player(host.match, data).seat, data.token]).toEqual([guest.seat, guest.seat.token]);
      verdicts.add(data ? 'seated' : 'malformed');
    } catch (thrown) {
      if (!(thrown instanceof TurnedAway)) throw thrown;
      verdicts.add('turned away');
    }
  }
  expect([verdicts.size, host.closed]).toEqual([3, undefined]);
  host.match.close();
});

const [{ messages }] = await playOut('field', 'a seed');

/** A page that has been sent these messages. */
async function pageAfter(sent: readonly object[]): Promise<RoomClient> {
  let receive;
  const room = { onMessage: (_, listener) => (receive = listener), onLeave() {}, sendBytes() {} };
  room.connection = { close() {} };
  const page = new RoomClient({ create: async () => room }, { name: '' });
  await page.connect();
  for (const message of sent) receive(structuredClone(message));
  // Without this it would go on trying to connect.
  page.link.close();
  return page;
}

test('a page that is sent a mutated message goes on or leaves, and a changed event fails its check of the dice', async () => {
  const random = new Random(3);
  const scenario = scenarioWith(MAPS.field, (await pageAfter(messages)).fight.setup);
  const eventsIn = ({ events }) => JSON.stringify(events?.map?.((one) => one?.event));
  const verdicts = new Set();
  for (let round = 0; round < 40 * SCALE; round++) {
    const type = random.pick(['update', 'update', 'fight', 'end', 'room']);
    const whole = random.pick(messages.filter((message) => message.type === type));
    const changed = mutated(whole, random);
    const { closed, fight } = await pageAfter(
      messages.map((message) => (message === whole ? changed : message)),
    );
    if (closed) verdicts.add(closed);
    if (closed || !fight?.end?.replay) continue;
    const { fault } = checkDice(scenario, fight.end.replay, fight.notes, fight.end.conceded);
    if (changed.type === 'update' && eventsIn(changed) !== eventsIn(whole)) expect(fault).toBeDefined();
    verdicts.add(fault ? 'found out' : 'fair');
  }
  expect([...verdicts].sort((a, b) => a.localeCompare(b))).toEqual(['failed', 'fair', 'found out']);
});
