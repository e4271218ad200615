// What MDN's compatibility data says of the oldest browsers.
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../scripts/browsers.ts';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Every feature under a node of the data, with its key. */
export function featuresUnder(node) {
  return Object.entries(node).flatMap(([key, feature]) =>
    key === '__compat' ? [] : [...(feature.__compat ? [[key, feature]] : []), ...featuresUnder(feature)],
  );
}

const isBy = (version, oldest) =>
  typeof version === 'string' &&
  version !== 'preview' &&
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** Whether one of them lacks it, as it is spelt. What the data does not know is lacking nowhere. */
export function isTooNew(feature, prefix?) {
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]) =>
    [support[browser === 'ios' ? 'safari_ios' : browser]]
      .flat()
      .some(
        (one) =>
          isBy(one.version_added, oldest) &&
          !isBy(one.version_removed, oldest) &&
          !one.flags &&
          !one.alternative_name &&
          (!one.prefix || one.prefix === prefix),
      );
  return support !== undefined && !Object.entries(OLDEST_BROWSERS).every(has);
}
