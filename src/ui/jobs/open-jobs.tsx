// The way into Jobs and the Skirmish set-up. All that is below here is fetched only when it is wanted.
import { SINGLE_PLAYER } from '../../game/controllers.ts';
import { generateJob } from '../../generator/generate.ts';
import { matchupOf } from '../../jobs/board.ts';
import { newSeason } from '../../jobs/season.ts';
import { jobReport } from '../../jobs/week.ts';
import type { Season, SeasonSave } from '../../save/format/season.ts';
import { GENERATED_MAP } from '../../save/format/setup.ts';
import { FRONT_TEXT } from '../../text/jobs.ts';
import { CARRY_ON_TEXT } from '../../text/saves-menu.ts';
import type { App } from '../app.ts';
import { mapList } from '../range/map-list.ts';
import type { SaveTarget } from '../saves/slot-writer.ts';
import type { JobsRequest, Screen } from '../screen.ts';
import { FrontPage } from './front-page.tsx';
import './jobs.css';
import './tickets.css';
import { takeLinkedSeason } from './links.ts';
import { SeasonSession } from './season-session.ts';
import { SeasonPage } from './season-page.tsx';
import { sitePieces } from './site-pieces.ts';
import { playSkirmish } from './skirmish-choice.ts';
import { SkirmishPage } from './skirmish-page.tsx';

function screenOf(session: SeasonSession): Screen {
  return { name: 'jobs', page: <SeasonPage key={session} session={session} />, season: session };
}

/** The job's seed is also that of its dice, so it starts the same way each time. */
async function playJob(app: App, { season, played }: SeasonSave, target: SaveTarget): Promise<undefined> {
  const library = await sitePieces();
  const { job, party } = matchupOf(library.tables, season, season.job!);
  const setup = { mapText: (await generateJob(library, job, party)).text, party };
  const options = { ...target, setup, seed: job.seed, controllers: SINGLE_PLAYER, job: { season, played } };
  await app.play(GENERATED_MAP, options);
}

/** Whether that season is under way, in which case the player has been asked. */
async function offeredToCarryOn(app: App, wanted: Pick<Season, 'seed' | 'difficulty'>): Promise<boolean> {
  const [{ library }, { seed, difficulty }] = [app.saves, wanted];
  await library.refresh();
  const slot = await library.toContinue(
    ({ season }) => season?.seed === seed && season.difficulty === difficulty,
  );
  if (!slot) return false;
  app.show({ name: 'jobs', page: <FrontPage app={app} /> });
  app.offerToCarryOn({
    about: CARRY_ON_TEXT.underWay(FRONT_TEXT.season(wanted)),
    slot,
    carryOn: () => app.saves.load(slot),
    startAgain: () => void app.visitJobs({ name: 'again', seed, difficulty }),
  });
  return true;
}

/** Gives nothing when it has put something on the screen itself. */
export async function openJobs(app: App, request: JobsRequest): Promise<Screen | undefined> {
  if (request.name === 'front') return { name: 'jobs', page: <FrontPage app={app} /> };
  if (request.name === 'link') return openJobs(app, { name: 'new', ...takeLinkedSeason() });
  const { tables } = await sitePieces();
  switch (request.name) {
    case 'skirmish':
      return { name: 'jobs', page: <SkirmishPage app={app} tables={tables} maps={await mapList()} /> };
    case 'fight':
      return playSkirmish(app, request.choice);
    case 'new':
    case 'again': {
      if (request.name === 'new' && (await offeredToCarryOn(app, request))) return undefined;
      const session = new SeasonSession(app, tables, {
        season: newSeason(request.seed, request.difficulty),
        played: 0,
      });
      session.keep();
      return screenOf(session);
    }
    case 'saved':
      if (request.save.season.job) return playJob(app, request.save, request.target);
      return screenOf(new SeasonSession(app, tables, request.save, request.target));
    case 'after-job': {
      const { season, played, adventure } = request.game;
      const session = new SeasonSession(app, tables, { season: season!, played }, request.target);
      session.send(jobReport(adventure.state));
      return screenOf(session);
    }
  }
}
