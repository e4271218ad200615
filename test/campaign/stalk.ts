// Ways past guards. All give only a player's commands, and the careful ones heed what previews show.
import { distance, moved } from '../../src/geometry/point.ts';
import { oddsFor } from '../../src/rules/actions/aiming.ts';
import { routeFor } from '../../src/rules/actions/routes.ts';
import { isRefusal, plan } from '../../src/rules/apply.ts';
import { forecastOf } from '../preview.ts';
import { witnessesIn } from '../../src/rules/forecast/witnesses.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { targetsOf } from '../../src/rules/state/state.ts';
import { isUp } from '../../src/rules/state/unit.ts';
import { MOST_TICKS, Setback } from './bot.ts';

const GOOD_ODDS = 0.85;

const guardsOf = ({ state }) => state.units.filter(({ side }) => side === 'enemy');

export const isAlarmed = (bot) => bot.state.alarm !== 'quiet' || guardsOf(bot).some(({ wary }) => wary);

/** One goes ahead alone, crouched. */
function scouting(bot, scout, work) {
  const { leader } = bot.state;
  const others = bot.party.filter(({ name }) => name !== scout);
  bot.does({ type: 'lead', unit: scout });
  for (const { name } of others) bot.does({ type: 'hold', unit: name, holding: true });
  bot.does({ type: 'stance', unit: scout, stance: 'crouched' });
  work();
  bot.tries({ type: 'stance', unit: scout, stance: 'standing' });
  for (const { name } of others) bot.tries({ type: 'hold', unit: name, holding: false });
  bot.tries({ type: 'lead', unit: leader });
}

/**
 * Creeps round the camp's edge, and shoots whoever offers good odds from beyond their sight. `pause` is the ticks
 * between arrows. It stops at the alarm.
 */
export function snipe(bot, unit, pause) {
  const posts = [
    [9, 23.5],
    [14, 16],
    [22, 27],
    [33, 31],
    [36, 19],
    [33, 4],
    [20, 4],
  ];
  const shoots = () => {
    const known = knowledgeOf(bot.state, 'party');
    const [best] = targetsOf(known, 'party')
      .map((guard) => ({ guard, ...oddsFor(bot.stage, known, bot.unit(unit), guard, { aim: 3 }) }))
      .filter(({ hit }) => hit >= GOOD_ODDS)
      .sort((a, b) => b.hit - a.hit);
    return best && bot.tries({ type: 'attack', unit, target: best.guard.name, aim: 3 });
  };
  const wait = (ticks, done = () => false) => {
    for (let n = 0; n < ticks && !isAlarmed(bot) && !done(); n++) bot.does({ type: 'tick' });
  };
  scouting(bot, unit, () => {
    for (const [x, y] of posts) {
      if (isAlarmed(bot)) return;
      bot.does({ type: 'move', unit, route: routeFor(bot.stage, bot.state, bot.unit(unit), { x, y }) });
      wait(MOST_TICKS, () => !bot.unit(unit).walk);
      while (!isAlarmed(bot) && shoots()) wait(pause);
    }
  });
}

/** Creeps up behind a guard, whenever nobody would see, and knocks them out. */
function takeDown(bot, unit, target) {
  const command = { type: 'use', ability: 'takedown', unit, target };
  const isUnseen = (walk) =>
    witnessesIn(forecastOf(bot.stage, { ...bot.state, side: 'party' }, { unit, walk, command })).length === 0;
  for (let ticks = 0; isUp(bot.unit(target)); ticks++) {
    if (ticks > MOST_TICKS) throw new Setback(`never got behind ${target}`);
    const [guard, scout] = [bot.unit(target), bot.unit(unit)];
    if (!isRefusal(plan(bot.stage, bot.state, command)) && isUnseen()) bot.does(command);
    else if (ticks % 5 === 0) {
      const route = routeFor(bot.stage, bot.state, scout, moved(guard.at, guard.facing, -1.05));
      if (isUnseen(route)) bot.tries({ type: 'move', unit, route });
    }
    bot.settle();
    bot.tick();
  }
}

/** Each step is `['go', x, y]`, `['down', guard]`, `['drag', body, x, y]`, `['stone', x, y]`, `['douse']`, `['wait', ticks]` or `['await', guard, x, y]`. */
export function stalk(bot, unit, steps) {
  const acts = {
    go: (x, y) => bot.go(x, y),
    down: (target) => takeDown(bot, unit, target),
    drag: (target, x, y) => {
      bot.does({ type: 'drag', unit, target });
      bot.go(x, y);
      bot.does({ type: 'drag', unit });
    },
    douse: () => {
      const lamp = bot.stage.level.lamps.find(({ at }) => distance(at, bot.unit(unit).at) < 1.5);
      bot.does({ type: 'lamp', unit, lamp: lamp.id, lit: false });
    },
    wait: (ticks) => {
      for (let n = 0; n < ticks; n++) bot.tick();
    },
    stone: (x, y) => bot.does({ type: 'use', ability: 'stone', unit, at: { x, y } }),
    await: (name, x, y) => {
      for (let ticks = 0; distance(bot.unit(name).at, { x, y }) > 1; ticks++) {
        if (ticks > MOST_TICKS) throw new Setback(`waited in vain for ${name}`);
        bot.tick();
      }
    },
  };
  scouting(bot, unit, () => {
    for (const [act, ...values] of steps) {
      acts[act](...values);
      if (isAlarmed(bot)) throw new Setback(`raised the alarm at ${act} ${values.join(' ')}`);
    }
  });
}

/** From the edges inwards. Two guards are drawn out of the light, and Tolliver's body is dragged out of it. */
export const CAREFUL_ROUTE = [
  ['go', 9, 23.5],
  ['go', 11.5, 21],
  ['await', 'Path Sentry', 17.5, 23],
  ['await', 'Path Sentry', 17.5, 18],
  ['go', 15, 20.5],
  ['stone', 13.5, 14.5],
  ['down', 'Path Sentry'],
  ['go', 15, 24],
  ['go', 18, 28.5],
  ['await', 'Lurcher', 25, 28],
  ['await', 'Lurcher', 26.5, 28],
  ['down', 'Lurcher'],
  ['down', 'Wood Sentry'],
  ['down', 'Woodcutter'],
  ['go', 43, 19],
  ['await', 'Jailer', 41, 10.5],
  ['await', 'Jailer', 44.5, 10.5],
  ['go', 43.5, 13.5],
  ['down', 'Jailer'],
  ['go', 37, 3.5],
  ['go', 29, 4.5],
  ['await', 'Cook', 26.8, 12.6],
  ['await', 'Cook', 25.2, 8],
  ['down', 'Cook'],
  ['go', 28, 8.5],
  ['down', 'Tolliver'],
  ['drag', 'Tolliver', 28, 6.8],
  ['go', 35.3, 4.5],
  ['go', 38, 8.2],
  ['douse'],
  ['go', 35.3, 4.5],
  ['await', 'Lamp Man', 35, 11.5],
  ['down', 'Lamp Man'],
  ['down', 'Stoker'],
];

/** By the north gap and the canal door to the safe, and out the same way. */
export const HEIST = [
  ['go', 6, 14],
  ['go', 9.5, 9.6],
  ['await', 'Yardman', 16.6, 8.5],
  ['await', 'Yardman', 16.6, 12],
  ['down', 'Yardman'],
  ['drag', 'Yardman', 28, 6.6],
  ['go', 31.5, 7],
  ['await', 'Storeman', 31.5, 15.2],
  ['await', 'Storeman', 29, 15.2],
  ['go', 31.2, 12],
  ['down', 'Storeman'],
  ['go', 33.4, 16.4],
  ['down', 'Valuer'],
  ['go', 37.4, 11.4],
  ['wait', 250],
  ['go', 31.5, 7],
  ['go', 22, 6.6],
  ['await', 'Second Relief', 12.8, 11.5],
  ['await', 'Second Relief', 12.8, 13.5],
  ['go', 13, 8.6],
  ['go', 6, 14],
  ['go', 4, 22],
];
