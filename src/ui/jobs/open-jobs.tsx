// The way into Jobs, the daily ticket and the Skirmish set-up. All that is below here is fetched only when it is wanted.
import { SINGLE_PLAYER } from '../../game/controllers.ts';
import { jobReport } from '../../jobs/fates.ts';
import { startOfJob } from '../../jobs/quote.ts';
import { newSeason } from '../../jobs/season.ts';
import type { SeasonChoice, SeasonSave } from '../../save/format/season.ts';
import { GENERATED_MAP } from '../../save/format/setup.ts';
import { isSameSeason } from '../../save/ledger.ts';
import { FRONT_TEXT } from '../../text/jobs.ts';
import { CARRY_ON_TEXT } from '../../text/saves-menu.ts';
import { dailyScreen } from '../daily/open-daily.tsx';
import { ContentContext } from '../icon.tsx';
import { newId } from '../new-id.ts';
import type { SaveTarget } from '../saves/slot-writer.ts';
import type { JobsRequest, Screen } from '../screen.ts';
import { FrontPage } from './front-page.tsx';
import type { JobsHost } from './host.ts';
import { takeLinkedSeason } from './links.ts';
import { offeredMaps } from './offered-maps.ts';
import { SeasonPage } from './season-page.tsx';
import { SeasonSession } from './season-session.ts';
import { sitePieces, siteSeason } from './site-pieces.ts';
import { playSkirmish } from './skirmish-choice.ts';
import { SkirmishPage } from './skirmish-page.tsx';
import './jobs.css';
import './payout.css';
import './tickets.css';

async function frontScreen({ saves, show, visit }: JobsHost): Promise<Screen> {
  const [scenario] = await Promise.all([siteSeason(), saves.library.refresh()]);
  const underWay = await saves.library.toContinue(({ season }) => season !== undefined);
  const page = (
    <ContentContext.Provider value={scenario.content}>
      <FrontPage
        scenario={scenario}
        library={saves.library}
        underWay={underWay}
        onCarryOn={(slot) => saves.load(slot)}
        onStart={(choice) => visit({ name: 'new', choice })}
        onQuit={() => show({ name: 'title' })}
      />
    </ContentContext.Provider>
  );
  return { name: 'jobs', page };
}

/** The board, or else the job that has been taken from it. */
async function openSeason(
  host: JobsHost,
  session: SeasonSession,
  target: SaveTarget,
): Promise<Screen | undefined> {
  const { dialog, show, visit } = host;
  const [{ scenario }, season] = [session, session.season.peek()];
  await Promise.all([session.marked, season.ending ?? scenario.maps.load(season.board)]);
  if (season.job) {
    const { setup, seed } = startOfJob(scenario, season);
    const scored = { season, played: session.snapshot().played };
    await host.play(GENERATED_MAP, { ...target, setup, seed, controllers: SINGLE_PLAYER, scored });
    return undefined;
  }
  const page = (
    <ContentContext.Provider key={session} value={scenario.content}>
      <SeasonPage
        session={session}
        dialog={dialog}
        onAnother={() => visit({ name: 'front' })}
        onQuit={() => show({ name: 'title' })}
      />
    </ContentContext.Provider>
  );
  return { name: 'jobs', page, season: session };
}

/** Whether that season is under way, in which case the player has been asked. */
async function offeredToCarryOn(host: JobsHost, wanted: SeasonChoice): Promise<boolean> {
  const { library } = host.saves;
  await library.refresh();
  const slot = await library.toContinue(({ season }) => season !== undefined && isSameSeason(season, wanted));
  if (!slot) return false;
  host.show(await frontScreen(host));
  host.offer({
    about: CARRY_ON_TEXT.underWay(FRONT_TEXT.season(wanted)),
    slot,
    carryOn: () => host.saves.load(slot),
    startAgain: () => host.visit({ name: 'again', choice: wanted }),
  });
  return true;
}

/** Gives nothing when it has put something on the screen itself. */
export async function openJobs(host: JobsHost, request: JobsRequest): Promise<Screen | undefined> {
  const onLeave = (save: SeasonSave, target: SaveTarget): void => host.visit({ name: 'saved', save, target });
  const sessionOf = async (
    from: Pick<SeasonSave, 'season' | 'played'>,
    target?: SaveTarget,
  ): Promise<SeasonSession> => new SeasonSession(host.saves, onLeave, await siteSeason(), from, target);
  switch (request.name) {
    case 'front':
      return frontScreen(host);
    case 'link':
      return openJobs(host, { name: 'new', choice: takeLinkedSeason((await siteSeason()).rules) });
    case 'ticket':
      return dailyScreen(host, request.day);
    case 'skirmish':
      return {
        name: 'jobs',
        page: (
          <SkirmishPage
            maps={await offeredMaps((await sitePieces()).tables)}
            onFight={(choice) => host.visit({ name: 'fight', choice })}
            onQuit={() => host.show({ name: 'title' })}
          />
        ),
      };
    case 'fight':
      return playSkirmish(request.choice, host.play);
    case 'new':
    case 'again': {
      if (request.name === 'new' && (await offeredToCarryOn(host, request.choice))) return undefined;
      const session = await sessionOf({
        season: newSeason(await siteSeason(), { ...request.choice, id: newId() }),
        played: 0,
      });
      session.keep();
      return openSeason(host, session, session.target);
    }
    case 'saved':
      return openSeason(host, await sessionOf(request.save, request.target), request.target);
    case 'after-job': {
      const { season, played, adventure, scenario } = request.game;
      const session = await sessionOf({ season: season!, played }, request.target);
      session.send(jobReport(session.scenario, scenario.stage(adventure.place), adventure.state));
      return undefined;
    }
  }
}
