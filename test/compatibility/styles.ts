// The properties, values, selectors and at-rules that a style sheet uses.
import { parse } from 'postcss';
import { data, featuresUnder, isTooNew } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
/** Functions and units. A group of units is one feature, whose description lists them. */
const spellings = ([key, feature]) =>
  [key, ...(feature.__compat.description?.match(/(?<=<code>)[\w-]+/g) ?? [])].map((name) => [name, feature]);
const UNITS = new Map(featuresUnder(types.length).flatMap(spellings));
const FUNCTIONS = new Map(
  featuresUnder(types).filter(([key, { __compat }]) => __compat.description?.startsWith(`<code>${key}()`)),
);

const matches = (text, pattern) => text.replace(/(["']).*?\1/g, '').match(pattern) ?? [];

/** Each as its spelling, its feature and its prefix. */
function featuresOf({ type, prop, value, selector, name, params, parent }) {
  if (type === 'atrule')
    return [
      [`@${name}`, atRules[name]],
      ...matches(params, /(?<=\()[\w-]+/g).map((test) => [`@${name} (${test})`, atRules[name]?.[test]]),
    ];
  if (type === 'rule')
    return [
      ['nesting', parent.type === 'rule' ? selectors.nesting : undefined],
      ...matches(selector, /:[\w-]+/g).map((pseudo) => [pseudo, selectors[pseudo.slice(1)]]),
    ];
  if (type !== 'decl') return [];
  const [, prefix, bare] = /^(-\w+-)?(.*)/.exec(prop);
  const property = properties[prop] ?? properties[bare];
  return [
    [prop, property, prefix],
    ...matches(value, /(?<![\w-])[a-z][\w-]*(?![\w(-])/g).map((word) => [
      `${prop}: ${word}`,
      property?.[word],
    ]),
    ...matches(value, /[\w-]+(?=\()/g).map((call) => [`${call}()`, FUNCTIONS.get(call)]),
    ...matches(value, /(?<=(?<![\w#.])[\d.]+)[a-z]+/g).map((unit) => [unit, UNITS.get(unit)]),
  ];
}

const isGuarded = (node) => node !== undefined && (node.name === 'supports' || isGuarded(node.parent));

/** What is too new in it, outside `@supports`. */
export function tooNewInStyles(css) {
  const found = new Set<string>();
  parse(css).walk((node) => {
    for (const [spelling, feature, prefix] of isGuarded(node) ? [] : featuresOf(node))
      if (isTooNew(feature, prefix)) found.add(spelling);
  });
  return [...found];
}
