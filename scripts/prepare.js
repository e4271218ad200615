// npm runs this when it packs the game, when it installs it from git, and after `npm ci` in a checkout.
// Only a package needs the build: in a checkout, `npm start` makes its own and the tests need none.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command, npm_config_global: isGlobal } = process.env;
const isCheckout = realpathSync(INIT_CWD) === realpathSync('.');
const isSettingUp =
  isCheckout && command !== 'pack' && command !== 'publish' && command !== 'link' && !isGlobal;

// The build's output goes to stderr, since `npm pack` prints the file's name on stdout.
if (!isSettingUp) execSync('npm run build', { stdio: ['ignore', 2, 2] });
