import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { LocalSession } from '../../src/game/local-session.ts';
import { focusOf } from '../../src/game/scene-poses.ts';
import { absentSoFar } from '../../src/game/scene-state.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { exitToward, knownPlaces } from '../../src/adventure/travel/roads.ts';
import { questsFinished } from '../../src/text/end-screen.ts';
import { musicOf } from '../../src/ui/adventure/music.ts';
import { Tale, field, hero, thing } from '../adventure/tale.ts';

/** Hal is behind a wall, out of the party's sight. */
async function staged(ink, objects = [], more = {}) {
  const things = [
    hero,
    thing('Wall', '', [8, 0, 0.3, 5]),
    thing('Unit', 'Hal', [12, 2.5], { side: 'neutral', when: 'not gone' }),
    thing('Start', 'well', [22, 2.5]),
    ...objects,
  ];
  const { game } = await Tale.of({
    'a.tmj': field(things, { story: 's.ink', arrive: 'scene' }),
    's.ink': `VAR gone = false\n=== scene ===\n${ink}\n-> END`,
    ...more,
  });
  const session = new LocalSession(game, () => new Promise(() => {}));
  const run = (ms = 0) => {
    for (let passed = 0; passed <= ms; passed += 50) session.update(passed && 50);
  };
  run();
  const { scene } = session;
  const words = (all) => all.map(({ saying }) => saying.text ?? saying.type);
  return {
    game,
    session,
    scene,
    run,
    page: () => words(scene.page),
    history: () => words(session.history),
    next: () => (scene.next(), run()),
    hal: () => session.poses.find(({ unit }) => unit.name === 'Hal'),
  };
}

test('lines wait to be read, news goes with its line, and a question keeps the last words', async () => {
  const { session, scene, run, page, next, history } = await staged(
    'One.\n~ xp(5)\nTwo.\n* [Yes.]\n* * [Quite.]\n- Three.',
  );
  run(5000);
  expect([page(), scene.finished]).toEqual([['One.', 'xp'], false]);
  next();
  expect([page(), scene.finished]).toEqual([['Two.'], true]);
  session.send({ type: 'choose', choice: 0 });
  run();
  expect([page(), history()]).toEqual([['Two.'], ['One.', 'xp', 'Two.', 'Yes.']]);
});

test('an unseen speaker is shown from their line, walks when the scene comes to it, and then leaves', async () => {
  const { session, scene, run, next, hal } = await staged(
    'Quiet.\nHal: Bye.\n~ walk("Hal", "well")\n~ gone = true\nAda: Gone.',
  );
  expect(hal()).toBeUndefined();
  next();
  expect([hal().at.x, focusOf(scene, session.poses).at.x]).toEqual([12, 12]);
  next();
  run(1700);
  expect([hal().at.x, hal().moving]).toEqual([17, true]);
  run(1700);
  expect([hal(), focusOf(scene, session.poses).at.x]).toEqual([undefined, 2]);
});

test('with reduced motion a walk takes no time', async () => {
  const { scene, next, page, hal } = await staged('Hal: Bye.\n~ walk("Hal", "well")\nThere.');
  scene.animates = false;
  next();
  expect([page(), hal().at.x]).toEqual([['There.'], 22]);
});

test('a fire is not seen before its step, and a scene that ends on staging closes itself', async () => {
  const { session, scene, run, next } = await staged('Dry.\n~ fire("well")\n~ music("fight")\n~ fade("out")');
  const fires = () => session.shown.zones.length;
  expect([fires(), musicOf(session)]).toEqual([0, 'exploring']);
  next();
  expect([fires(), scene.sounds]).toEqual([1, ['whoosh']]);
  run(900);
  expect([scene.faded, musicOf(session)]).toEqual([true, 'fight']);
  run(600);
  expect([session.adventure.talk, scene.faded, musicOf(session)]).toEqual([undefined, false, 'exploring']);
});

test('skipping is silent, and loses no news, no line and no step', async () => {
  const ink = 'One.\n~ sound("boom")\nTwo.\n~ xp(5)\n~ walk("Hal", "well")\n~ fade("out")\nThree.\n* [Yes.]';
  const { scene, run, page, history, hal } = await staged(ink);
  scene.skip();
  run();
  expect([page(), history()]).toEqual([
    ['xp', 'Three.'],
    ['One.', 'Two.', 'xp', 'Three.'],
  ]);
  expect([scene.sounds, scene.faded, scene.finished, hal().at.x]).toEqual([[], true, true, 22]);
});

test('the way to a map is by open exits, and only what has been seen or named is on the travel map', async () => {
  const exit = (name, x, map, more) => thing('Exit', name, [x, 0, 1, 1], { map, ...more });
  const { session } = await staged(
    '~ quest("Q", "Go.")\n~ quest_place("Q", "d")',
    [exit('shut', 4, 'd.tmj', { when: 'gone' }), exit('lane', 6, 'b.tmj')],
    {
      'b.tmj': field([exit('on', 1, 'c.tmj')]),
      'c.tmj': field([exit('on', 1, 'd.tmj')]),
      'd.tmj': field([]),
    },
  );
  expect(exitToward(session.scenario, session.adventure, 'd').name).toBe('lane');
  expect(knownPlaces(session.scenario, session.adventure)).toEqual(['a', 'b', 'd']);
});

test.each([
  [1, 1, 'You finished the one quest that you took on.'],
  [0, 3, 'You finished none of the 3 quests that you took on.'],
  [2, 2, 'You finished both quests that you took on.'],
])('%i of %i quests', (done, taken, words) => {
  expect(questsFinished(done, taken)).toBe(words);
});

test('a door opens at its line, and only then shows who is behind it', async () => {
  const room = [
    thing('Door', 'gate', [4, 0, 0.3, 5], { key: 'none' }),
    thing('Unit', 'Ben', [6, 2.5], { side: 'neutral' }),
  ];
  const { session, next } = await staged('Shut.\nStill shut.\n~ open("gate")\nOpen.', room);
  const look = () => [session.shown.terrain.openDoors.length, session.poses.map(({ unit }) => unit.name)];
  expect(session.state.terrain.openDoors).toHaveLength(1);
  expect(look()).toEqual([0, ['Ada']]);
  next();
  expect(look()).toEqual([0, ['Ada']]);
  next();
  expect(look()).toEqual([1, ['Ada', 'Ben']]);
});

const SWAP = [
  thing('Cover', 'old', [4, 0, 1, 1], { when: 'not gone' }),
  thing('Cover', 'new', [6, 0, 1, 1], { when: 'gone' }),
  thing('Unit', 'Ben', [4, 4], { side: 'neutral', when: 'not gone' }),
  thing('Unit', 'Cy', [6, 4], { side: 'neutral', when: 'gone' }),
];
const SWAPS = 'Hi.\n* [Go on.]\n- One.\n~ gone = true\nTwo.\nThree.';

/** The scenery that is away, by its shapes and by its objects, and who is there. */
const lookOf = ({ stage, shown, scene, adventure, poses }) => [
  shown.terrain.absent.map((id) => stage.level.shapes[id].name).join(),
  absentSoFar(scene, adventure.memory.absent).toSorted().join(),
  poses.map(({ unit }) => unit.name).join(),
];

test('scenery and people come and go at their line', async () => {
  const { session, run, next } = await staged(SWAPS, SWAP);
  session.send({ type: 'choose', choice: 0 });
  run();
  expect(lookOf(session)).toEqual(['new', '#6,#8', 'Ada,Ben']);
  next();
  expect(lookOf(session)).toEqual(['old', '#3,#5,#7', 'Ada,Cy']);
});

test('a camera that waits for someone does not show them before they come', async () => {
  const late = thing('Unit', 'Cy', [23, 4], { side: 'neutral', when: 'gone' });
  const { session, run, next } = await staged('~ camera("well")\nNobody.\n~ gone = true\nSomebody.\nWell.', [
    late,
  ]);
  const isThere = () => session.poses.some(({ unit }) => unit.name === 'Cy');
  run(1000);
  expect(isThere()).toBe(false);
  next();
  expect(isThere()).toBe(true);
});

test('skipping brings every change, and a save made in the scene shows them in their turn', async () => {
  const { game, session, scene, run } = await staged(SWAPS, SWAP);
  session.send({ type: 'choose', choice: 0 });
  const saved = new Game(game.scenario, game.map, readSave(writeSave(game.save(0))));
  const { state } = game.adventure;
  scene.skip();
  run();
  expect(lookOf(session)).toEqual(['old', '#3,#5,#7', 'Ada,Cy']);
  expect(game.adventure.state).toBe(state);

  const loaded = new LocalSession(saved, () => new Promise(() => {}));
  loaded.update(0);
  expect(lookOf(loaded)).toEqual(['new', '#6,#8', 'Ada']);
});

test('sides change at their line, and after the last line as the scene closes', async () => {
  const people = ['Ben', 'Cy'].map((name, n) => thing('Unit', name, [4 + n, 4], { side: 'neutral' }));
  const ink = 'Ben: Well?\n~ side("Ben", "party")\nCy: Traitor.\n~ side("Cy", "enemy")';
  const { session, run, next } = await staged(ink, people);
  const sides = () =>
    ['Ben', 'Cy'].map((name) => session.poses.find(({ unit }) => unit.name === name).unit.side);
  expect([sides(), session.squad.length]).toEqual([['neutral', 'neutral'], 1]);
  next();
  expect([sides(), session.squad.length]).toEqual([['party', 'neutral'], 2]);
  session.send({ type: 'close' });
  run();
  expect(sides()).toEqual(['party', 'enemy']);
});
