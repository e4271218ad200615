/** Chromium's own meters for a page. Times are its main thread's CPU time, which other programs do not add to. */
export async function meterOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (name) =>
    1000 *
    (await session.send('Performance.getMetrics')).metrics.find((metric) => metric.name === name).value;
  return {
    /** Milliseconds of `name`, which is ThreadTime or ScriptDuration, that pass during `work`. */
    async during(name, work) {
      const before = await read(name);
      await work();
      return (await read(name)) - before;
    },
    /** Megabytes that are still held after collecting the garbage. */
    async held() {
      for (let n = 0; n < 2; n++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize) / 1e6;
    },
  };
}

export function figure(value) {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

export function time(ms) {
  return ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`;
}
