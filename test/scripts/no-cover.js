// Goes wherever its own shot is best, and never hides or crouches.
import { bestAttack, playing } from './common-sense.js';

export default playing(bestAttack, { takesCover: false });
