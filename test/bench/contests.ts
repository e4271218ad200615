// Times the rows of `page.ts`: short rounds in turn, of which the best counts.
import { figure, meterOf, time } from './meter.ts';

const ROUNDS = 5;
const ROUND_MS = 40;

export async function runContests(page, wanted) {
  const meter = await meterOf(page);
  const call = (method, ...values) =>
    page.evaluate(([name, list]) => window.bench[name](...list), [method, values]);
  const { rivals, scaled, alone, hovers } = await page.evaluate(() =>
    JSON.parse(JSON.stringify(window.bench)),
  );

  /** Milliseconds for one query, for each of `sides`. */
  const race = async (each, sides, rounds = ROUNDS) => {
    const took = async (side, times) =>
      (await meter.during('ThreadTime', () => call('work', side, times))) / times;
    const entries = sides.map((side) => ({ side, times: 1, best: Infinity }));
    // Finding how many calls fill a round also warms the compiler up.
    for (const entry of entries) {
      await took(entry.side, 1);
      while ((entry.best = await took(entry.side, entry.times)) * entry.times < ROUND_MS) entry.times *= 3;
    }
    for (let round = 0; round < rounds; round++)
      for (const entry of entries) entry.best = Math.min(entry.best, await took(entry.side, entry.times));
    return entries.map(({ best }) => best / each);
  };

  for (const row of rivals.filter(wanted)) {
    const each = await call('prepare', row);
    const [ours, theirs] = await race(each, ['ours', 'theirs']);
    const counts = `counts ${await call('work', 'ours', 1)} and ${await call('work', 'theirs', 1)}`;
    console.log(
      `${row}: ${time(ours)} and ${time(theirs)}, ${figure(theirs / ours)} times as fast (${counts})`,
    );
  }
  for (const row of scaled.filter(wanted)) {
    const held = [];
    let each;
    // The first pass only gets the code compiled, which would otherwise count as the small map's memory.
    for (const size of ['small', 'small', 'large']) {
      if (size === 'small') await call('clear');
      const before = await meter.held();
      each = await call('prepare', row, size);
      await call('work', size, 1);
      held.push((await meter.held()) - before);
    }
    const [small, large] = await race(each, ['small', 'large'], 3);
    console.log(
      `${row}, at ten times the size: ${time(small)} and ${time(large)}, ${figure(large / small)} times;`,
      `${figure(held[1])} MB and ${figure(held[2])} MB, ${figure(held[2] / held[1])} times`,
    );
  }
  for (const row of alone.filter(wanted))
    console.log(`${row}: ${time((await race(await call('prepare', row), ['ours'], 2))[0])}`);
  // Last, as a forecast shows the compiler so many kinds of object that any row after it takes up to a tenth longer.
  for (const row of hovers.filter(wanted)) {
    const runs = await call('hover', row);
    const each = (say) => runs.map(say).join(', ');
    console.log(
      `${row}: longest frames ${each((frames) => time(Math.max(...frames)))}, of ${each(({ length }) => length)}`,
    );
  }
}
