// What the bot does between fights.
import { perksOpenTo } from '../../src/adventure/party/growth.ts';
import { centreOf } from '../../src/geometry/outline.ts';
import { isUp } from '../../src/rules/state/unit.ts';
import { Setback } from './bot.ts';
import { scenario } from './scenario.ts';

const PERKS = ['Second wind', 'Stubborn', 'Deadeye', 'Woodpecker', 'Fleet', 'Sawbones'];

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

export function loot(bot, name) {
  const { id, outline } = named(bot, 'containers', name);
  if (bot.adventure.memory.spent.includes(id)) return;
  bot.walk(
    () => centreOf(outline),
    () => bot.tries({ type: 'loot', unit: bot.state.leader, container: id }),
  );
  bot.settle();
}

export function leave(bot, exit) {
  const { place } = bot.adventure;
  const { outline } = named(bot, 'exits', exit);
  bot.walk(
    () => centreOf(outline),
    () => bot.adventure.place !== place,
  );
}

export function equip(bot, unit, slot, item) {
  bot.tries({ type: 'equip', unit, slot, item });
}

/** Sells the silver, then buys what it can afford of `wanted`, in order. */
export function shop(bot, trader, ...wanted) {
  talk(bot, trader, 'Trade');
  while (bot.tries({ type: 'sell', item: 'silverware' }));
  for (const item of wanted) bot.tries({ type: 'buy', item });
  bot.does({ type: 'close' });
}

/** Spends levels, reloads and, unless a bed is near, uses medkits. */
export function ready(bot, { heal = true } = {}) {
  for (const { name: unit } of bot.party) {
    while (['aim', 'medicine'].some((skill) => bot.tries({ type: 'train', unit, skill })));
    const open = perksOpenTo(scenario.content, bot.unit(unit));
    for (const perk of PERKS.filter((name) => open.includes(name))) bot.tries({ type: 'perk', unit, perk });
    if (bot.unit(unit).weapon.item !== bot.stage.content.kinds[bot.unit(unit).kind].weapon)
      bot.tries({ type: 'swap', unit });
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
