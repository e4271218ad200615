// What the bot does between fights.
import { perksOpenTo } from '../../src/adventure/party/growth.ts';
import { centreOf } from '../../src/geometry/outline.ts';
import { distance } from '../../src/geometry/point.ts';
import { isUp } from '../../src/rules/state/unit.ts';
import { MOST_TICKS, Setback } from './bot.ts';
import { scenario } from './scenario.ts';

const PERKS = ['Second wind', 'Stubborn', 'Deadeye', 'Woodpecker', 'Fleet', 'Sawbones'];
const SPARE = ['silverware', 'rifle', 'bow', 'sword', 'staff', 'pistol'];
/** How many of each it likes to set out with, the most needed first. */
const SUPPLIES = [
  ['ball', 30],
  ['arrow', 28],
  ['medkit', 2],
];
/** For the last fight. */
const MOST_MEDKITS = 5;
/** Who has what, the best first. */
const GEAR = [
  ['Mara', 'weapon', 'long rifle'],
  ['Bram', 'weapon', 'sabre'],
  ['Bram', 'sidearm', 'heavy revolver'],
  ['Edwin', 'weapon', 'storm staff'],
  ['Bram', 'armour', 'mail shirt'],
  ...['Mara', 'Tam', 'Bram', 'Ilse', 'Osier', 'Edwin'].map((unit) => [unit, 'armour', 'leather coat']),
];
const PURCHASES = [
  ...['Tam', 'Bram', 'Ilse', 'Osier', 'Edwin'].map((unit) => [unit, 'armour', 'leather coat']),
  ['Tam', 'weapon', 'war bow'],
];

const itemIn = (unit, slot) => (slot === 'armour' ? unit?.sheet.wears : unit?.[slot]?.item);

const named = (bot, list, name) =>
  scenario.features(bot.adventure.place)[list].find((each) => each.name === name);

export function talk(bot, target, ...answers) {
  bot.walk(
    () => bot.unit(target).at,
    () => {
      if (!isUp(bot.unit(target))) throw new Setback(`lost ${target}`);
      return bot.tries({ type: 'talk', unit: bot.state.leader, target });
    },
  );
  const standing = bot.answers;
  bot.answers = [...answers, ...standing];
  bot.settle();
  bot.answers = standing;
}

/** Whether the story has this exit open just now. */
export function isOpen(bot, exit) {
  return !bot.adventure.memory.absent.includes(named(bot, 'exits', exit).id);
}

export function loot(bot, name) {
  const { id, outline } = named(bot, 'containers', name);
  if ([...bot.adventure.memory.spent, ...bot.adventure.memory.absent].includes(id)) return;
  bot.walk(
    () => centreOf(outline),
    () => bot.tries({ type: 'loot', unit: bot.state.leader, container: id }),
  );
  bot.settle();
}

/** It stops on arriving, before anything is said there. */
export function leave(bot, exit) {
  const { place } = bot.adventure;
  const { outline } = named(bot, 'exits', exit);
  bot.walk(
    () => centreOf(outline),
    () => bot.adventure.place !== place,
  );
}

/** Hands out the best of what is in the bag. */
function equip(bot) {
  for (const [unit, slot, item] of GEAR) {
    const better = GEAR.filter(([who, where]) => who === unit && where === slot).map((gear) => gear[2]);
    const held = itemIn(bot.unit(unit), slot);
    if (bot.has(item) && !better.slice(0, better.indexOf(item) + 1).includes(held))
      bot.tries({ type: 'equip', unit, slot, item });
  }
}

/** Sells the silver and buys supplies. Then it buys the first gear that it lacks, while it has more than `savings`. */
export function shop(bot, savings) {
  talk(bot, 'Dobbs', ...bot.answers, 'Trade');
  for (const item of SPARE) while (bot.tries({ type: 'sell', item }));
  for (const [item, count] of SUPPLIES) while (bot.has(item) < count && bot.tries({ type: 'buy', item }));
  for (const [unit, slot, item] of PURCHASES) {
    const member = bot.party.find(({ name }) => name === unit);
    const isLacking = slot === 'armour' ? !itemIn(member, slot) : itemIn(member, slot) !== item;
    const canAfford = bot.has('coin') - scenario.content.items[item].price >= savings;
    if (member && isLacking && canAfford && bot.tries({ type: 'buy', item }))
      bot.tries({ type: 'equip', unit, slot, item });
  }
  while (
    bot.has('medkit') < MOST_MEDKITS &&
    isOpen(bot, 'To Head Office') &&
    bot.tries({ type: 'buy', item: 'medkit' })
  );
  bot.does({ type: 'close' });
}

/** Shoots a bystander dead. */
export function murder(bot, target) {
  const attack = { type: 'fire-at', unit: bot.state.leader, at: bot.unit(target).at, aim: 0 };
  bot.walk(
    () => bot.unit(target).at,
    () => distance(bot.unit(attack.unit).at, bot.unit(target).at) < 3,
  );
  for (let ticks = 0; isUp(bot.unit(target)); ticks++) {
    if (ticks > MOST_TICKS) throw new Setback(`did not hit ${target}`);
    if (!bot.tries(attack)) bot.tries({ type: 'reload', unit: attack.unit });
    bot.settle();
    bot.tick();
  }
}

/** Hands out gear, spends levels, reloads and, unless a bed is near, uses medkits. */
export function ready(bot, { heal = true } = {}) {
  const { items, kinds } = scenario.content;
  for (const { name: unit, kind, weapon } of bot.party)
    if (items[weapon.item].weapon !== kinds[kind].weapon) bot.tries({ type: 'swap', unit });
  equip(bot);
  for (const { name: unit } of bot.party) {
    while (['aim', 'medicine'].some((skill) => bot.tries({ type: 'train', unit, skill })));
    const open = perksOpenTo(scenario.content, bot.unit(unit));
    for (const perk of PERKS.filter((name) => open.includes(name))) bot.tries({ type: 'perk', unit, perk });
    bot.tries({ type: 'reload', unit });
    bot.tries({ type: 'stance', unit, stance: 'standing' });
    const isHurt = () =>
      bot.unit(unit).maxHealth - bot.unit(unit).health >= scenario.content.abilities.medkit.effects[0].health;
    if (heal) while (isHurt() && bot.tries({ type: 'use', ability: 'medkit', unit, target: unit }));
  }
}

/** Walks at the enemies who are left, until there are none. */
export function clear(bot) {
  const next = () => bot.state.units.find((unit) => unit.side === 'enemy' && isUp(unit));
  bot.walk(
    () => next().at,
    () => !next(),
  );
}
