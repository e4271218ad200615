import type { Command } from '../../adventure/commands.ts';
import type { Scenario } from '../../adventure/scenario.ts';
import type { Controllers } from '../../game/controllers.ts';
import { Explored } from '../../game/explored.ts';
import { makeObservable } from '../../game/observable.ts';
import { Session } from '../../game/session.ts';
import { Viewer } from '../../game/viewer.ts';
import { isRefusal, plan } from '../../rules/apply.ts';
import { mapCommandSchema, parseCommand } from '../../rules/command-schema.ts';
import type { Refusal } from '../../rules/state/commands.ts';
import type { Unit } from '../../rules/state/unit.ts';
import type { ReceivedFight } from './received-fight.ts';
import type { RoomClient } from './room-client.ts';

/** A session of a fight on a server. The page never has more of it than its side knows. */
export class RoomSession extends Session {
  /** Whoever plays the other side is not at this screen, so to the HUD they are as the AI is. */
  readonly controllers: Controllers;
  readonly explored: Explored;
  private readonly client: RoomClient;
  private readonly fight: ReceivedFight;
  private step: number;
  private awaitsAnswer = false;

  constructor(scenario: Scenario, client: RoomClient, fight: ReceivedFight) {
    const opening = fight.results.shift()!;
    const { state } = opening.adventure;
    super(scenario, new Viewer([state.side], state.side, state), opening);
    [this.client, this.fight, this.step] = [client, fight, opening.step];
    this.controllers = { party: 'ai', enemy: 'ai', [state.side]: 'human' };
    this.explored = new Explored(this.stage.level.bounds);
    this.explored.restore(fight.notes.explored ?? []);
    client.onAnswer = (refusal) => {
      this.awaitsAnswer = false;
      if (refusal) this.onRefusal(refusal);
    };
    makeObservable<RoomSession, 'awaitsAnswer'>(this, ['awaitsAnswer']);
    this.lookRound();
  }

  /** Between fights a seat has no units of its own, and may look at any of its side's. */
  override get squad(): Unit[] {
    const own = this.client.seat?.units ?? [];
    return super.squad.filter(({ name }) => own.length === 0 || own.includes(name));
  }

  override get connected(): boolean {
    return this.client.connected;
  }

  override get toMove(): boolean {
    return super.toMove && this.client.seat?.toMove === true;
  }

  override get ready(): boolean {
    return super.ready && this.connected && !this.awaitsAnswer && this.fight.results.length === 0;
  }

  /** The rules judge a command by what its sender knows, so nearly every refusal is given here and at once. */
  send(input: Command): Refusal | undefined {
    const command = parseCommand(mapCommandSchema, input);
    if (isRefusal(command)) return command;
    if (!this.connected) return { reason: 'disconnected' };
    if (!this.ready) return { reason: 'not-your-turn' };
    const planned = plan(this.stage, this.state, command);
    if (isRefusal(planned)) return planned;
    this.awaitsAnswer = true;
    this.client.send({ type: 'command', command, step: this.step });
    return undefined;
  }

  protected advance(): void {
    for (const { adventure, events, step } of this.fight.results.splice(0)) {
      [this.adventure, this.step] = [adventure, step];
      this.playback.add(events, adventure.state);
    }
    this.lookRound();
  }
}
