// Two people at one screen. Whatever it shows must be the checked share of the side that has it, in order.
import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../src/adventure/commands.ts';
import { LocalSession } from '../../src/game/local-session.ts';
import type { KnownEvent } from '../../src/rules/perception/knowledge.ts';
import type { PlayingSide } from '../../src/rules/state/state.ts';
import type { CheckedGame } from './checked-game.ts';
import { count } from './tally.ts';

/** Gives a function that sends a command, hands the screen over when it is due, and says whether it was refused. */
export function sharedScreen(game: CheckedGame): (command: Command) => boolean {
  const session = new LocalSession(game, () => Promise.reject(new Error('the AI was asked')));
  const { viewer, playback } = session;
  const show = (): void => {
    session.update(0);
    session.skip();
    session.update(0);
  };
  session.takeOver();
  show();

  const unshown: Record<PlayingSide, KnownEvent[]> = { party: [], enemy: [] };
  const latest = { [viewer.side]: session.adventure };
  game.onShare = (side, { adventure, events }) => {
    latest[side] = adventure;
    unshown[side].push(...events);
  };
  playback.listen(({ recorded }) => {
    if (!isDeepStrictEqual(recorded, unshown[viewer.side].shift()))
      throw new Error(`the screen shows the ${viewer.side} a "${recorded.event.type}" that is not its own`);
    count(game.tally, `event on a shared screen: ${viewer.side}`);
  });
  const check = (): void => {
    show();
    const own = latest[viewer.side];
    if (unshown[viewer.side].length > 0) throw new Error(`the ${viewer.side} is not shown all that it saw`);
    if (!isDeepStrictEqual([session.adventure, session.shown], [own, own.state]))
      throw new Error(`the screen shows the ${viewer.side} a game that is not its own`);
  };
  return (command) => {
    if (session.send(command)) return true;
    check();
    if (viewer.handOver) {
      session.takeOver();
      count(game.tally, `hand-over to: ${viewer.side}`);
      check();
    }
    return false;
  };
}
