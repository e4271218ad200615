// The built-ins, DOM APIs and attributes that TypeScript code uses, found by their types.
import { relative, resolve } from 'node:path';
import { type Identifier, SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { data, featuresUnder, isTooNew } from './support.ts';

const { builtins } = data.javascript;
const pageOf = (text) => /docs\/Web\/API\/[\w/]+(?![\w/#])/.exec(text ?? '')?.[0];
/** Members of several interfaces may share a page, and the first stands for them. */
const BY_PAGE = new Map(
  featuresUnder(data.api)
    .map(([, feature]) => [pageOf(feature.__compat.mdn_url), feature])
    .filter(([page]) => page)
    .reverse(),
);

function builtIn(owner, name) {
  if (!owner) return builtins[name];
  const type = owner.replace(/^Readonly|Constructor$|(?<=Iterator)Object/g, '');
  const home = /^(Big)?(Int|Uint|Float)\d+/.test(type) ? 'TypedArray' : type;
  return builtins[type]?.[name] ?? builtins[home]?.[name] ?? builtins.Intl[type]?.[name];
}

/** TypeScript's declarations of the DOM link to MDN's pages, and those of the language go by their names. */
function featureOf(symbol) {
  const handle = symbol?.declarations.find(({ path }) => /\/lib\.(dom|es)[\w.]*\.d\.ts$/.test(path));
  if (!handle) return undefined;
  if (!handle.path.includes('lib.dom')) return builtIn(symbol.getParent()?.name, symbol.name);
  const node = handle.resolve();
  const declared = node.kind === SyntaxKind.VariableDeclaration ? node.parent.parent : node;
  return (
    BY_PAGE.get(pageOf(node.getSourceFile().text.slice(declared.pos, node.name.end))) ??
    data.api[node.parent.name?.text]?.[symbol.name]
  );
}

function attributeOf({ parent, text }) {
  const [tag, name] = [parent.parent.parent.tagName.text, text.toLowerCase()];
  const element = data.html.elements[tag];
  return element && (element[name] ?? data.html.global_attributes[name]);
}

/** The names of values. Types leave nothing in the page, and `name?.` allows for its being absent. */
function namesUnder(node, names: Identifier[] = []) {
  if (node.kind === SyntaxKind.TypeReference || node.kind === SyntaxKind.ImportDeclaration) return names;
  const access = node.parent?.name === node ? node.parent : undefined;
  const isGuarded = access?.parent?.questionDotToken && access.parent.expression === access;
  if (node.kind === SyntaxKind.Identifier && !isGuarded) names.push(node);
  node.forEachChild((child) => void namesUnder(child, names));
  return names;
}

/** "path: name" for each too new a feature in the files that the tsconfig.json here names. */
export function tooNewInScripts() {
  const api = new API({ cwd: process.cwd() });
  try {
    const openProjects = [resolve('test/compatibility/tsconfig.json')];
    const [{ program, checker }] = api.createSnapshot({ openProjects }).getProjects();
    const own = program.getSourceFileNames().filter((file) => /\.tsx?$/.test(file));
    return own
      .map((file) => [file, relative('.', file).replaceAll('\\', '/')])
      .filter(([, path]) => /^(src|test)\//.test(path))
      .flatMap(([file, path]) => {
        const names = namesUnder(program.getSourceFile(file));
        const symbols = checker.getSymbolAtLocation(names);
        const featureAt = (name, n) => {
          const { kind, propertyName = name, parent } = name.parent;
          if (kind === SyntaxKind.JsxAttribute) return attributeOf(name);
          if (kind !== SyntaxKind.BindingElement || propertyName !== name) return featureOf(symbols[n]);
          return featureOf(checker.getPropertyOfType(checker.getTypeAtLocation(parent), name.text));
        };
        const found = names.filter((name, n) => isTooNew(featureAt(name, n)));
        return [...new Set(found.map(({ text }) => `${path}: ${text}`))];
      });
  } finally {
    api.close();
  }
}
