import { oddsFor } from '../../src/rules/actions/aiming.ts';
import { notices, unawareGuards } from '../../src/rules/perception/alarm.ts';
import { isUp } from '../../src/rules/state/unit.ts';
import { MOST_TICKS, Setback } from './bot.ts';

const GOOD_ODDS = 0.85;

/** Waits for a good shot at a guard who is standing still, and whom no other can see. */
function pickOff(bot, unit, target) {
  for (let ticks = 0; isUp(bot.unit(target)); ticks++) {
    if (ticks > MOST_TICKS) throw new Setback(`had no shot at ${target}`);
    const { stage, state } = bot;
    const guard = bot.unit(target);
    const watched = (other) => other !== guard && notices(stage.world(state), other, guard);
    const ripe =
      !guard.walk &&
      state.inFlight.length === 0 &&
      !unawareGuards(state).some(watched) &&
      oddsFor(stage, state, bot.unit(unit), guard, { aim: 3 }).hit >= GOOD_ODDS;
    if (ripe) bot.tries({ type: 'attack', unit, target, aim: 3 });
    bot.tick();
  }
}

/** One goes ahead alone, crouched. Each of `steps` is a place to creep to, and the guards to shoot from there. */
export function stalk(bot, scout, steps) {
  const { leader } = bot.state;
  const others = bot.party.filter(({ name }) => name !== scout);
  bot.does({ type: 'lead', unit: scout });
  for (const { name } of others) bot.does({ type: 'hold', unit: name, holding: true });
  bot.does({ type: 'stance', unit: scout, stance: 'crouched' });
  for (const [x, y, ...targets] of steps) {
    bot.go(x, y);
    for (const target of targets) pickOff(bot, scout, target);
    const alerted = bot.state.units.find(({ side, wary }) => side === 'enemy' && wary);
    if (alerted) throw new Setback(`alerted ${alerted.name} from ${x}, ${y}`);
  }
  bot.does({ type: 'stance', unit: scout, stance: 'standing' });
  for (const { name } of others) bot.does({ type: 'hold', unit: name, holding: false });
  bot.does({ type: 'lead', unit: leader });
}
