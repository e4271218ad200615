// Two ways through the campaign, each as a list of legs.
import { Setback } from './bot.ts';
import { clear, equip, leave, loot, ready, shop, talk } from './chores.ts';
import { CAREFUL_ROUTE, stalk } from './stalk.ts';

const SUPPLIES = ['medkit', 'ball', 'ball', 'arrow', 'arrow', 'medkit'];

function road(bot) {
  loot(bot, "Col's chest");
  equip(bot, 'Mara', 'armour', 'leather coat');
  talk(bot, 'Henderson', 'Who did it', 'What did you see');
  bot.go(23, 16);
  ready(bot);
  clear(bot);
  loot(bot, 'Toll box');
  leave(bot, 'To Makeshift');
}

function town(bot, ...wanted) {
  shop(bot, 'Dobbs', ...wanted, ...SUPPLIES);
  equip(bot, 'Tam', 'weapon', 'war bow');
  equip(bot, 'Tam', 'armour', 'leather coat');
  equip(bot, 'Bram', 'armour', 'mail shirt');
  ready(bot, { heal: false });
  talk(bot, 'Hob', 'Rest');
}

function manor(bot) {
  clear(bot);
  loot(bot, 'Sideboard');
  loot(bot, "Mr Lacey's desk");
  bot.answers = ['Use Mr Lacey'];
  bot.go(35.5, 7.4);
  loot(bot, 'Strongbox');
  equip(bot, 'Bram', 'sidearm', 'heavy revolver');
  leave(bot, 'To Makeshift');
}

function freeEdwin(bot) {
  clear(bot);
  loot(bot, "Tolliver's chest");
  bot.answers = ['Unlock'];
  bot.go(40.5, 8.5);
  if (!bot.party.some(({ name }) => name === 'Edwin')) throw new Setback('lost Edwin');
  equip(bot, 'Bram', 'weapon', 'sabre');
}

function keep(bot, answer, x, y) {
  clear(bot);
  ready(bot);
  bot.answers = [answer, 'Why any of them'];
  bot.go(x, y);
  clear(bot);
  leave(bot, 'To Makeshift');
}

function end(bot, answer) {
  bot.answers = [answer];
  bot.walk(
    () => ({ x: 23.5, y: 16.5 }),
    () => bot.adventure.ending !== undefined,
  );
}

/** Both side quests, Crake talked into leaving, the camp taken without a sound, and the side door. */
const realOdds = [
  road,
  (bot) => {
    for (const name of ['Mrs Anstey', 'Garrity', 'Noll', 'Bram']) talk(bot, name);
    town(bot, 'leather coat');
    leave(bot, 'To the Branch Office');
  },
  manor,
  (bot) => {
    talk(bot, 'Mrs Anstey', 'Give her');
    equip(bot, 'Mara', 'weapon', 'long rifle');
    town(bot, 'war bow');
    leave(bot, "To Ilse's Mill");
    bot.answers = ['Hail', 'Read him', 'Let Bram', 'Outbid'];
    bot.go(14.5, 17);
    if (bot.unit('Crake')) throw new Setback('had to fight Crake');
    talk(bot, 'Ilse', 'See to');
    leave(bot, 'To Makeshift');
    ready(bot);
  },
  (bot) => {
    leave(bot, 'To the Charcoal Camp');
    stalk(bot, 'Tam', CAREFUL_ROUTE);
    talk(bot, 'Sprat', 'Your father');
    freeEdwin(bot);
    loot(bot, "The burners' savings");
    equip(bot, 'Edwin', 'weapon', 'storm staff');
    leave(bot, 'To Makeshift');
    talk(bot, 'Noll');
    town(bot);
    leave(bot, 'To Head Office');
  },
  (bot) => keep(bot, 'Unlock the side', 44.5, 7.5),
  (bot) => end(bot, 'Read them'),
];

/** No favours, every fight from the front, and the spoons sold. */
const newManagement = [
  road,
  (bot) => {
    talk(bot, 'Bram');
    talk(bot, 'Mrs Anstey');
    town(bot, 'leather coat');
    leave(bot, 'To the Branch Office');
  },
  manor,
  (bot) => {
    talk(bot, 'Dobbs', 'Sell him');
    town(bot, 'war bow', 'mail shirt');
    leave(bot, "To Ilse's Mill");
  },
  (bot) => {
    bot.answers = ['Hail', 'Last chance'];
    bot.go(14.5, 17);
    clear(bot);
    loot(bot, 'Pay chest');
    leave(bot, 'To Makeshift');
    town(bot);
    leave(bot, 'To the Charcoal Camp');
  },
  (bot) => {
    freeEdwin(bot);
    leave(bot, 'To Makeshift');
    town(bot);
    leave(bot, 'To Head Office');
  },
  (bot) => keep(bot, 'Ring', 33.4, 17),
  (bot) => end(bot, 'Shut the Book'),
];

/** By the name of the replay. */
export const ROUTES = { 'real-odds': realOdds, 'new-management': newManagement };

/** What is left of the second way, for a party that is somewhere on this map. */
export function routeFrom(map) {
  const leg = { road: 0, town: 1, manor: 2, mill: 4, camp: 5, keep: 6 }[map];
  return newManagement.slice(leg);
}
