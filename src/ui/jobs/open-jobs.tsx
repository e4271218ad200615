// The way into Jobs and the Skirmish set-up. All that is below here is fetched only when it is wanted.
import type { Signal } from '@preact/signals';
import { SINGLE_PLAYER } from '../../game/controllers.ts';
import { generateJob } from '../../generator/generate.ts';
import { jobReport } from '../../jobs/fates.ts';
import { newSeason } from '../../jobs/season.ts';
import type { Season, SeasonSave } from '../../save/format/season.ts';
import { GENERATED_MAP } from '../../save/format/setup.ts';
import { FRONT_TEXT } from '../../text/jobs.ts';
import { CARRY_ON_TEXT } from '../../text/saves-menu.ts';
import type { CarryOnOffer } from '../saves/carry-on.tsx';
import type { Saves } from '../saves/saves.ts';
import type { SaveTarget } from '../saves/slot-writer.ts';
import type { Dialog, JobsRequest, Screen } from '../screen.ts';
import type { StartOptions } from '../start-options.ts';
import { FrontPage } from './front-page.tsx';
import { takeLinkedSeason } from './links.ts';
import { offeredMaps } from './offered-maps.ts';
import { SeasonPage } from './season-page.tsx';
import { SeasonSession } from './season-session.ts';
import { sitePieces } from './site-pieces.ts';
import { playSkirmish } from './skirmish-choice.ts';
import { SkirmishPage } from './skirmish-page.tsx';
import './jobs.css';
import './tickets.css';

export interface JobsHost {
  readonly saves: Pick<Saves, 'library' | 'messages' | 'load'>;
  readonly dialog: Signal<Dialog | undefined>;
  readonly show: (screen: Screen) => void;
  readonly play: (map: string, options: StartOptions) => Promise<void>;
  readonly visit: (request: JobsRequest) => void;
  readonly offer: (offer: CarryOnOffer) => void;
}

function frontScreen({ show, visit }: JobsHost): Screen {
  const page = (
    <FrontPage
      onStart={(seed, difficulty) => visit({ name: 'new', seed, difficulty })}
      onQuit={() => show({ name: 'title' })}
    />
  );
  return { name: 'jobs', page };
}

function seasonScreen({ dialog, show, visit }: JobsHost, session: SeasonSession): Screen {
  const page = (
    <SeasonPage
      key={session}
      session={session}
      dialog={dialog}
      onAnother={() => visit({ name: 'front' })}
      onQuit={() => show({ name: 'title' })}
    />
  );
  return { name: 'jobs', page, season: session };
}

/** The job's seed is also that of its dice, so it starts the same way each time. */
async function playJob(
  host: JobsHost,
  { season, played }: SeasonSave,
  target: SaveTarget,
): Promise<undefined> {
  const library = await sitePieces();
  const { job, party } = matchupOf(library.tables, season, season.job!);
  const setup = { mapText: (await generateJob(library, job, party)).text, party };
  const options = { ...target, setup, seed: job.seed, controllers: SINGLE_PLAYER, job: { season, played } };
  await host.play(GENERATED_MAP, options);
}

/** Whether that season is under way, in which case the player has been asked. */
async function offeredToCarryOn(
  host: JobsHost,
  wanted: Pick<Season, 'seed' | 'difficulty'>,
): Promise<boolean> {
  const [{ library }, { seed, difficulty }] = [host.saves, wanted];
  await library.refresh();
  const slot = await library.toContinue(
    ({ season }) => season?.seed === seed && season.difficulty === difficulty,
  );
  if (!slot) return false;
  host.show(frontScreen(host));
  host.offer({
    about: CARRY_ON_TEXT.underWay(FRONT_TEXT.season(wanted)),
    slot,
    carryOn: () => host.saves.load(slot),
    startAgain: () => host.visit({ name: 'again', seed, difficulty }),
  });
  return true;
}

/** Gives nothing when it has put something on the screen itself. */
export async function openJobs(host: JobsHost, request: JobsRequest): Promise<Screen | undefined> {
  if (request.name === 'front') return frontScreen(host);
  if (request.name === 'link') return openJobs(host, { name: 'new', ...takeLinkedSeason() });
  const { tables } = await sitePieces();
  const onJob = (save: SeasonSave, target: SaveTarget): void => host.visit({ name: 'saved', save, target });
  switch (request.name) {
    case 'skirmish':
      return {
        name: 'jobs',
        page: (
          <SkirmishPage
            maps={await offeredMaps(tables)}
            onFight={(choice) => host.visit({ name: 'fight', choice })}
            onQuit={() => host.show({ name: 'title' })}
          />
        ),
      };
    case 'fight':
      return playSkirmish(request.choice, host.play);
    case 'new':
    case 'again': {
      if (request.name === 'new' && (await offeredToCarryOn(host, request))) return undefined;
      const session = new SeasonSession(host.saves, onJob, tables, {
        season: newSeason(request.seed, request.difficulty),
        played: 0,
      });
      session.keep();
      return seasonScreen(host, session);
    }
    case 'saved': {
      if (request.save.season.job) return playJob(host, request.save, request.target);
      const session = new SeasonSession(host.saves, onJob, tables, request.save, request.target);
      await session.marked;
      return seasonScreen(host, session);
    }
    case 'after-job': {
      const { season, played, adventure } = request.game;
      const session = new SeasonSession(
        host.saves,
        onJob,
        tables,
        { season: season!, played },
        request.target,
      );
      session.send(jobReport(adventure.state));
      return seasonScreen(host, session);
    }
  }
}
