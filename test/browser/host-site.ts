// `tsx host-site.ts FOLDER URL`
import { staticHost } from './static-host.ts';

await staticHost(process.argv[2], process.argv[3]);
