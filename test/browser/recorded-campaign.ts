import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { writeReplay } from '../../src/save/replay.ts';
import { playThrough } from '../campaign/play-through.ts';
import { SETTLEMENT } from '../campaign/routes.ts';

/** The replay of a whole campaign that is played under Node. It is kept for the rest of the run. */
export function recordedCampaign() {
  const info = test.info();
  const [kept, own] = [join(info.project.outputDir, 'campaign.replay.json'), info.outputPath('replay.json')];
  if (!existsSync(kept)) {
    writeFileSync(own, writeReplay(playThrough(SETTLEMENT)[SETTLEMENT.ending].replay));
    renameSync(own, kept);
  }
  return readFileSync(kept, 'utf8');
}
