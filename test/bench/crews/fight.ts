// One job with a crew and its clauses, and what came of it.
import { drawJob } from '../../../src/generator/job.ts';
import { execute, judge } from '../../../src/rules/apply.ts';
import { everyWay } from '../../../src/rules/forecast/ways.ts';
import { unitNamed } from '../../../src/rules/state/state.ts';
import { playMap } from '../../../src/simulator/play-map.ts';
import { aiPlayer } from '../../../src/simulator/players.ts';
import { startJob } from '../../jobs/fight.ts';

const SKILL = 50;

function woundsIn({ state, events }) {
  return events
    .map(({ event }) => event)
    .filter((event) => event.type === 'hurt' && unitNamed(state, event.unit).side === 'enemy');
}

const sum = (wounds) => wounds.reduce((all, { damage }) => all + damage, 0);

/**
 * The damage to the enemy that one command did, and how much of it the dice could have taken away. Fire, bleeding and
 * fuses count as certain, even where a roll set them going.
 */
function damageOf(stage, before, command, result) {
  const wounds = woundsIn(result);
  if (wounds.length === 0) return { all: 0, rolled: 0 };
  if (command.type === 'use' && before.turn === 'party') {
    const planned = judge(stage, before, command);
    const ways = [...everyWay(stage, before, (draft) => execute(draft, command, planned), { looks: false })];
    return {
      all: sum(wounds),
      rolled: Math.max(0, sum(wounds) - Math.min(...ways.map((way) => sum(woundsIn(way))))),
    };
  }
  let [isRolled, isOwn] = [false, before.turn === 'party' || command.type === 'end-turn'];
  const totals = { all: 0, rolled: 0 };
  for (const { event } of result.events) {
    if (event.type === 'landed') isOwn = unitNamed(result.state, event.unit).side === 'party';
    if (event.type === 'landed')
      isRolled = event.impact.victim !== undefined || event.impact.target === undefined;
    if (event.type === 'turn-began') [isRolled, isOwn] = [false, true];
    if (!isOwn || !wounds.includes(event)) continue;
    totals.all += event.damage;
    if (isRolled) totals.rolled += event.damage;
  }
  return totals;
}

/** A member is a kind, or a kind and a weapon: `rifleman/pistol`. */
export async function playCrew(library, { name, crew, clauses = [], seed, strength, options }) {
  const party = crew.map((member, n) => {
    const [kind, weapon] = member.split('/');
    return { name: `Member ${n + 1}`, kind, weapon, skill: SKILL };
  });
  const job = drawJob(library.tables, seed, { strength, ...options });
  const { stage, start } = await startJob(library, job, party, clauses);
  const [damage, fired, orders] = [{ all: 0, rolled: 0 }, {}, {}];
  const onCommand = (before, command, result) => {
    const { all, rolled } = damageOf(stage, before, command, result);
    damage.all += all;
    damage.rolled += rolled;
    for (const { event } of result.events)
      if (event.type === 'triggered' && event.clause) fired[event.clause] = (fired[event.clause] ?? 0) + 1;
    const order =
      command.type === 'attack'
        ? unitNamed(before, command.unit).weapon.item
        : (command.ability ?? command.type);
    if (before.phase === 'combat' && before.turn === 'party') orders[order] = (orders[order] ?? 0) + 1;
  };
  const { state, turns } = playMap(stage, start, {
    party: aiPlayer('veteran'),
    enemy: aiPlayer(),
    onCommand,
  });
  return { name, seed, goal: job.goal, won: state.phase === 'won', turns, damage, fired, orders };
}
