import { makeObservable } from '../input/observable.ts';
import type { Applied } from '../rules/apply.ts';
import { type Knowledge, type KnownBeat, knowledgeOf, knownTo } from '../rules/knowledge.ts';
import type { State, Team } from '../rules/state.ts';

/** What a side has not been shown yet: what it knew when it last looked, and all that it has witnessed since. */
interface Backlog {
  readonly from: Knowledge;
  readonly beats: KnownBeat[];
}

/** The side that the screen is showing. When two people share the screen, it passes between them. */
export class Viewer {
  team: Team;
  /** The side that is to take the screen. Until it does, the game waits and the screen is covered. */
  handOver: Team | undefined;
  private readonly teams: readonly Team[];
  private readonly backlogs = new Map<Team, Backlog>();

  /** `teams` share the screen, and `first` has it first. A shared screen starts covered. */
  constructor(teams: readonly Team[], first: Team, state: State) {
    this.teams = teams;
    this.team = teams.includes(first) ? first : teams[0]!;
    if (teams.length > 1) this.handOver = this.team;
    for (const team of teams) if (team !== this.team) this.leave(team, state);
    makeObservable(this, ['team', 'handOver']);
  }

  /** Gives what the viewer knows of a command's result, and keeps the other person's share for later. */
  witness(result: Applied): ReturnType<typeof knownTo> {
    for (const [team, { beats }] of this.backlogs) beats.push(...knownTo(team, result).beats);
    return knownTo(this.team, result);
  }

  /** Asks for a hand-over, if `team` shares the screen and does not have it. */
  offerTo(team: Team): void {
    if (team !== this.team && this.teams.includes(team)) this.handOver = team;
  }

  /** Ends the hand-over, and gives what the new viewer has missed, if anything. */
  takeOver(state: State): Backlog | undefined {
    const next = this.handOver ?? this.team;
    const backlog = this.backlogs.get(next);
    this.backlogs.delete(next);
    if (next !== this.team) this.leave(this.team, state);
    [this.team, this.handOver] = [next, undefined];
    return backlog;
  }

  private leave(team: Team, state: State): void {
    this.backlogs.set(team, { from: knowledgeOf(state, team), beats: [] });
  }
}
