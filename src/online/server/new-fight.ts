import type { NamedPlayer } from '../messages.ts';
import type { RoomSettings } from '../requests.ts';
import { squadShare } from '../squads.ts';
import { OnlineFight } from './fight.ts';
import { type Seat, lineUp, newSecret } from './seats.ts';
import type { RoomServices } from './services.ts';

const SEED_BYTES = 32;

function squadOf(seats: readonly Seat[]): string[] | undefined {
  const kinds = seats.flatMap(({ squad }, n) => squad.slice(0, squadShare(n, seats.length).length));
  return seats.length > 0 ? kinds : undefined;
}

function named({ id, name }: Seat): NamedPlayer {
  return { id, name };
}

/** The fight that follows `fought` others in a room. */
export async function newFight(
  services: RoomServices,
  settings: RoomSettings,
  seats: readonly Seat[],
  fought: number,
): Promise<OnlineFight> {
  const { mode, map, clauses } = settings;
  const { party, enemy } = lineUp(seats, mode, fought);
  const setup = {
    ...(await services.mapFor(map, mode)),
    squads: { party: squadOf(party), enemy: squadOf(enemy) },
    clauses,
  };
  return new OnlineFight(await services.load(setup), {
    number: fought + 1,
    settings,
    setup,
    seed: newSecret(SEED_BYTES),
    players: { party: party.map(named), enemy: enemy.map(named) },
    commands: [],
  });
}
