import { expect, test } from 'vitest';
import { startTask } from '../../src/rules/exploring/tasks.ts';
import { alertGuard } from '../../src/rules/perception/alarm.ts';
import { MapDraft } from '../../src/rules/state/draft.ts';
import { bodiesOverlap } from '../../src/world/ground.ts';
import { explore } from '../room.ts';

test.each([
  ['are alerted', (draft, name) => alertGuard(draft, draft.unit(name))],
  ['hear something', (draft, name) => startTask(draft, name, { type: 'look' }, { x: 3, y: 1 })],
])('guards who %s as they brush past each other stop apart', (_, stop) => {
  const room = explore('A#.......\n.#...ab..\n.#.......');
  const at = room.unit('a').at;
  for (const name of 'ab') room.edit(name, { at, walk: [at, { x: 8, y: 1.5 }] });
  const draft = new MapDraft(room.stage, room.state);
  for (const name of 'ab') stop(draft, name);
  const [a, b] = [draft.unit('a'), draft.unit('b')];
  expect([a.walk, b.walk, bodiesOverlap(a.at, b.at)]).toEqual([undefined, undefined, false]);
});
