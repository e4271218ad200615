import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = resolve('node_modules/phaser/src').replaceAll('\\', '/');
const ENTRY = '\0phaser-parts';

/** What `src/view` reads from `Phaser`, and the module of Phaser's source that each is. */
export const PARTS = {
  Game: 'core/Game',
  Scene: 'scene/Scene',
  BlendModes: 'renderer/BlendModes',
  Scale: 'scale/index',
  'GameObjects.Events': 'gameobjects/events/index',
  'GameObjects.Image': 'gameobjects/image/Image',
  'Geom.Rectangle': 'geom/rectangle/Rectangle',
  'Loader.Events': 'loader/events/index',
  'Renderer.Canvas.CanvasRenderer': 'renderer/canvas/CanvasRenderer',
  Textures: 'textures/index',
};

/** Modules that add themselves to every scene, or to its `add` and `load`. */
const PLUGINS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'gameobjects/GameObjectCreator',
  'gameobjects/GameObjectFactory',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'scene/ScenePlugin',
  'time/Clock',
  'loader/LoaderPlugin',
  'loader/filetypes/AtlasJSONFile',
  'gameobjects/graphics/GraphicsFactory',
  'gameobjects/image/ImageFactory',
];

/** Modules that the renderer imports, but makes only for filters, lights and game objects that are not in `PARTS`. */
const LEFT_OUT =
  /\/phaser\/src\/(filters\/|renderer\/webgl\/renderNodes\/(filters\/|.*(PointLight|Strip|Tilemap|Mesh)))/;
const STAND_IN =
  "module.exports = function () { throw new Error('scripts/phaser-parts.ts leaves this part out.'); };";

/** The switches that Phaser's own build sets, where it says `typeof NAME`. */
const FEATURES = ['CANVAS_RENDERER', 'WEBGL_RENDERER'];
const SWITCH = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_[A-Z0-9]+)\b/g;

function specifier(path: string): string {
  return JSON.stringify(`${SOURCE}/${path}.js`);
}

function entry(): string {
  const lines = PLUGINS.map((path) => `import ${specifier(path)};`);
  lines.push(`import constants from ${specifier('const')};`, 'let Phaser = { ...constants };');
  Object.entries(PARTS).forEach(([name, path], n) => {
    const place = ['Phaser', ...name.split('.')].reduce((outer, inner) => `(${outer} ??= {}).${inner}`);
    lines.push(`import part${n} from ${specifier(path)};`, `${place} = part${n};`);
  });
  return [...lines, 'export default Phaser;'].join('\n');
}

/** Builds the site with only the parts of Phaser that the game uses, as its package cannot be tree-shaken. */
export function phaserParts(): Plugin {
  return {
    name: 'long-odds-phaser-parts',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id === 'phaser' ? ENTRY : undefined),
    load: (id) => (id === ENTRY ? entry() : LEFT_OUT.test(id) ? STAND_IN : undefined),
    transform: (code, id) =>
      id.includes('/phaser/src/')
        ? code.replaceAll(SWITCH, (_, name: string) => String(FEATURES.includes(name)))
        : undefined,
  };
}
