import { expect, test, vi } from 'vitest';
import { inOneTab, joinTabs } from '../../src/ui/other-tabs.ts';

const refusal = new DOMException('The operation is insecure.', 'SecurityError');

test('a tab that is refused a channel tells nobody, and goes on', () => {
  vi.stubGlobal('BroadcastChannel', function () {
    throw refusal;
  });
  const hear = vi.fn<() => void>();
  joinTabs('news', hear)('saved');
  expect(hear).not.toHaveBeenCalled();
});

test.each([
  ['granted', { locks: { request: (_name, hold) => hold() } }, 1],
  ['held by another tab', { locks: { request: () => new Promise(() => {}) } }, 0],
  ['refused', { locks: { request: () => Promise.reject(refusal) } }, 1],
  ['unknown to the browser', {}, 1],
])('a tab works once, unless another does: the lock is %s', async (_, navigator, times) => {
  vi.stubGlobal('navigator', navigator);
  const work = vi.fn<() => void>();
  inOneTab('work', work);
  await new Promise(setImmediate);
  expect(work).toHaveBeenCalledTimes(times);
});
