// What the bot does on each map. It goes by how the game stands, so it can take up a save from anywhere.
import { isUp } from '../../src/rules/state/unit.ts';
import { clear, isOpen, leave, loot, murder, ready, shop, talk } from './chores.ts';
import { CAREFUL_ROUTE, HEIST, stalk } from './stalk.ts';

const MOST_VISITS = 30;
const LEADS = {
  mill: "To Ilse's Mill",
  farm: "To the Hendersons'",
  vault: 'To the Repository',
  fen: 'To the Fen',
};

const hasBeenTo = (bot, map) => bot.adventure.left.some(({ place }) => place === map);
const isHere = (bot, name) => bot.unit(name)?.side === 'neutral' && isUp(bot.unit(name));
const statusOf = (bot, quest) => bot.adventure.journal.find(({ title }) => title === quest)?.status;

function road(bot) {
  if (bot.adventure.xp === 0) {
    bot.go(8, 18, () => bot.fights.length > 0);
    clear(bot);
  }
  if (!bot.unit('Lookout')) {
    loot(bot, "Col's chest");
    ready(bot);
    bot.go(24, 16, () => bot.unit('Lookout'));
  }
  ready(bot);
  clear(bot);
  loot(bot, 'Toll box');
  leave(bot, 'To Makeshift');
}

function favours(bot) {
  if (!statusOf(bot, 'Eleven Spoons') || bot.has('set of spoons')) talk(bot, 'Mrs Anstey');
  const boy = statusOf(bot, "The Smith's Boy");
  if (!boy || (boy === 'open' && isHere(bot, 'Sprat'))) talk(bot, 'Noll');
  if (isOpen(bot, 'To Head Office') && isHere(bot, 'Edwin')) talk(bot, 'Edwin', 'Come with me', 'Tam waits');
}

function nextExit(bot, { leads }) {
  const last = ['Wait for dark', 'To Head Office'].find((exit) => isOpen(bot, exit));
  if (last) return last;
  const lead = leads.find((map) => !hasBeenTo(bot, map) && isOpen(bot, LEADS[map]));
  return (
    LEADS[lead] ?? (isOpen(bot, 'To the Charcoal Camp') ? 'To the Charcoal Camp' : 'To the Branch Office')
  );
}

function town(bot, route) {
  if (bot.has('the book')) {
    for (const name of route.victims ?? []) murder(bot, name);
    return bot.walk(
      () => ({ x: 23.5, y: 16.5 }),
      () => bot.adventure.ending !== undefined,
    );
  }
  if (route.favours) favours(bot);
  for (const name of ['Bram', 'Edwin', 'Ilse', 'Osier'])
    if (bot.party.length < 4 && isHere(bot, name)) talk(bot, name, 'Come with me');
  for (const name of route.hires ?? [])
    if (isOpen(bot, 'Wait for dark') && isHere(bot, name)) talk(bot, name);
  ready(bot, { heal: false });
  shop(bot, route.savings);
  if (bot.party.some(({ health, maxHealth }) => health < maxHealth)) talk(bot, 'Hob', 'Rest');
  leave(bot, nextExit(bot, route));
}

function manor(bot) {
  clear(bot);
  loot(bot, 'Sideboard');
  loot(bot, "Mr Lacey's desk");
  bot.go(35.5, 7.4);
  loot(bot, 'Strongbox');
  leave(bot, 'To Makeshift');
}

function mill(bot) {
  bot.go(14.5, 17);
  clear(bot);
  if (isHere(bot, 'Ilse')) talk(bot, 'Ilse', 'See to');
  loot(bot, "Ilse's cartridges");
  leave(bot, 'To Makeshift');
}

function farm(bot) {
  bot.go(10.5, 12, () => isOpen(bot, 'To Makeshift'));
  while (!isOpen(bot, 'To Makeshift')) bot.tick();
  clear(bot);
  if (isHere(bot, 'Dot')) talk(bot, 'Dot', 'Keep what');
  leave(bot, 'To Makeshift');
}

function vault(bot, { sneaks }) {
  if (sneaks) stalk(bot, 'Tam', HEIST);
  else {
    bot.walk(
      () => ({ x: 37.4, y: 11 }),
      () => bot.has('the receipt'),
    );
    ready(bot);
  }
  bot.walk(
    () => ({ x: 3, y: 25 }),
    () => isOpen(bot, 'To Makeshift'),
  );
  leave(bot, 'To Makeshift');
}

function fen(bot) {
  talk(bot, 'Miss Thrale', 'What mistake', 'Stay behind');
  bot.walk(
    () => ({ x: 2.5, y: 15 }),
    () => isOpen(bot, 'To Makeshift'),
  );
  leave(bot, 'To Makeshift');
}

function camp(bot, { sneaks, favours }) {
  if (sneaks) stalk(bot, 'Tam', CAREFUL_ROUTE);
  clear(bot);
  if (favours && isHere(bot, 'Sprat')) talk(bot, 'Sprat', 'Your father');
  loot(bot, "The burners' savings");
  loot(bot, "Tolliver's chest");
  bot.go(40.5, 8.5, () => isOpen(bot, "To the Drovers' Cut"));
  ready(bot);
  leave(bot, "To the Drovers' Cut");
}

function cut(bot) {
  bot.walk(
    () => ({ x: 57, y: 13 }),
    () => bot.adventure.place !== 'cut' || isOpen(bot, 'To Makeshift'),
  );
  if (bot.adventure.place === 'cut') leave(bot, 'To Makeshift');
}

function siege(bot) {
  bot.walk(
    () => ({ x: 22.6, y: 18 }),
    () => bot.adventure.place !== 'siege' || bot.adventure.ending !== undefined,
  );
}

function keep(bot) {
  clear(bot);
  ready(bot);
  bot.go(33.4, 17, () => bot.has('the book'));
  clear(bot);
  leave(bot, 'To Makeshift');
}

const VISITS = { road, town, manor, mill, farm, vault, fen, camp, cut, siege, keep };

/** Plays until the game ends, or the party comes to a map and `until` holds. */
export function play(bot, route, until = () => false) {
  bot.answers = route.answers;
  for (let visits = 0; bot.adventure.ending === undefined && !until(bot); visits++) {
    if (visits > MOST_VISITS) throw new Error(`The story goes no further than ${bot.adventure.place}.`);
    bot.settle();
    if (bot.adventure.ending === undefined) VISITS[bot.adventure.place](bot, route);
  }
  return bot;
}
