// The maps of a board's jobs, and how a squad would start on each. Making a map takes a wait, so they are loaded first.
import { beginAdventure } from '../adventure/act.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { rosterOf } from '../ai/chance/roster.ts';
import { winChance } from '../ai/chance/win-chance.ts';
import { generateJob } from '../generator/generate.ts';
import type { Job } from '../generator/job.ts';
import type { PieceLibrary } from '../generator/pieces/library.ts';
import { loadScenario } from '../level/load-scenario.ts';
import { knowledgeOf } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import type { JobOffer, JobRecord } from '../save/format/season.ts';
import { GENERATED_MAP, type GameSetup, type SquadMember } from '../save/format/setup.ts';
import { BLANK_RECORD, recordAfter } from '../save/job-record.ts';
import { setUpScenario } from '../save/setup.ts';
import { resolvePath, withTextFile } from '../tiled/files.ts';

type Offered = Pick<JobOffer, 'job'>;

interface JobMap {
  readonly text: string;
  readonly scenario: Scenario;
  readonly openings: Map<string, Opening>;
}

/** A job before its first order. */
interface Opening {
  readonly chance: number;
  readonly record: JobRecord;
}

export interface JobStart extends Opening {
  readonly setup: GameSetup;
  readonly scenario: Scenario;
  readonly stage: Stage;
  readonly state: State;
}

/** By what the crew knows, and the list of enemies on its ticket. */
export function houseChance(stage: Stage, state: State): number {
  return winChance(stage, knowledgeOf(state, 'party'), rosterOf(state, 'enemy'));
}

export class JobMaps {
  private readonly library: PieceLibrary;
  private loaded = new Map<string, JobMap>();

  constructor(library: PieceLibrary) {
    this.library = library;
  }

  /** Those of any other board are dropped. */
  async load({ offers, lastJob }: { offers: readonly Offered[]; lastJob?: Offered }): Promise<void> {
    const maps = new Map<string, JobMap>();
    for (const { job } of lastJob ? [...offers, lastJob] : offers)
      maps.set(keyOf(job), this.loaded.get(keyOf(job)) ?? (await this.make(job)));
    this.loaded = maps;
  }

  /** The job's seed is also that of its dice, unless another is given. */
  start(job: Job, party: readonly SquadMember[], clauses: readonly string[], dice = job.seed): JobStart {
    const { text, scenario: plain } = this.mapOf(job);
    const setup = { mapText: text, party, clauses: { party: clauses } };
    const scenario = setUpScenario(plain, setup);
    const { adventure, events } = beginAdventure(scenario, dice);
    const [stage, { state }] = [scenario.stage(scenario.first), adventure];
    return {
      setup,
      scenario,
      stage,
      state,
      chance: houseChance(stage, state),
      record: recordAfter(BLANK_RECORD, events),
    };
  }

  /** Cached, as a page asks for it with every price. */
  opening(job: Job, party: readonly SquadMember[], clauses: readonly string[] = []): Opening {
    const [{ openings }, key] = [this.mapOf(job), JSON.stringify([party, clauses])];
    if (!openings.has(key)) {
      const { chance, record } = this.start(job, party, clauses);
      openings.set(key, { chance, record });
    }
    return openings.get(key)!;
  }

  private mapOf(job: Job): JobMap {
    const map = this.loaded.get(keyOf(job));
    if (!map) throw new Error(`The map of ${job.title} has not been loaded.`);
    return map;
  }

  private async make(job: Job): Promise<JobMap> {
    const { path, text, files } = await generateJob(this.library, job);
    // Under the name by which it is played, so that a state from here is the same as one from the screen.
    const played = resolvePath(path, `${GENERATED_MAP}.tmj`);
    const loaded = await loadScenario(played, withTextFile(files, played, text));
    if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
    return { text, scenario: loaded.scenario, openings: new Map() };
  }
}

function keyOf({ seed, setting, goal, strength, skill }: Job): string {
  return `${seed} ${setting} ${goal} ${strength} ${skill}`;
}
