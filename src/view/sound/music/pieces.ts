import type { MusicName } from '../../../content/sounds.ts';
import { ENDING_MUSIC } from './pieces/ending.ts';
import { EXPLORING_MUSIC } from './pieces/exploring.ts';
import { FIGHT_MUSIC } from './pieces/fight.ts';
import { TENSION_MUSIC } from './pieces/tension.ts';
import { TITLE_MUSIC } from './pieces/title.ts';
import type { MusicPiece } from './score.ts';

export const MUSIC: Readonly<Record<Exclude<MusicName, 'silence'>, MusicPiece>> = {
  title: TITLE_MUSIC,
  exploring: EXPLORING_MUSIC,
  tension: TENSION_MUSIC,
  fight: FIGHT_MUSIC,
  ending: ENDING_MUSIC,
};
