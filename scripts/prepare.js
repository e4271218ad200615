// npm runs this when it packs the game, when it installs it from git, and after `npm ci` in a checkout.
// Only a package needs the build: in a checkout, `npm start` makes its own and the tests need none.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command, npm_config_global: isGlobal } = process.env;
const isCheckout = realpathSync(INIT_CWD) === realpathSync('.');
const isSettingUp =
  isCheckout && command !== 'pack' && command !== 'publish' && command !== 'link' && !isGlobal;

if (!isSettingUp && !existsSync('node_modules/vite')) {
  console.error('Long Odds cannot be built without its tools. In a checkout, run "npm ci" first.');
  console.error('For a global install from git, npm fetches none: run "npm pack URL" and install that file.');
  process.exit(1);
}
// The build's output goes to stderr, since `npm pack` prints the file's name on stdout.
if (!isSettingUp) execSync('npm run build', { stdio: ['ignore', 2, 2] });
