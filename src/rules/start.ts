import { alertWhoNotices } from './alarm.ts';
import type { Applied } from './apply.ts';
import { beginCombat, underThreat } from './contact.ts';
import { seedDice } from './dice.ts';
import { muster } from './muster.ts';
import { perceive, tipOff } from './perception.ts';
import { Play } from './play.ts';
import type { Stage } from './stage.ts';
import { type State, type Team, opposing, teamOf } from './state.ts';

function setOut(stage: Stage, seed: number): Play {
  const { level, content } = stage;
  const terrain = {
    openDoors: level.doors.filter((door) => door.open).map((door) => door.shape),
    broken: [],
    wards: [],
  };
  const units = muster(content, stage.world({ terrain }), level.units);
  return new Play(stage, {
    dice: seedDice(seed),
    phase: 'exploring',
    pitched: false,
    tick: 0,
    round: 0,
    turn: 'party',
    first: 'party',
    quiet: 0,
    units,
    sightings: { party: [], enemy: [] },
    terrain,
    wear: {},
    wardsCast: 0,
    inFlight: [],
    undo: [],
    leader: (units.find((unit) => unit.side === 'party') ?? units[0])?.name ?? '',
  });
}

/** A game as it is played: exploring, unless a guard can see the party from the start. */
export function startGame(stage: Stage, seed: number): Applied {
  const play = setOut(stage, seed);
  perceive(play);
  alertWhoNotices(play);
  if (underThreat(play)) beginCombat(play, 'placed');
  return { state: play.state, beats: play.beats };
}

/** A fight to the finish, with everyone alert and each side told where the other began. */
export function startPitchedFight(stage: Stage, seed: number, first: Team = 'party'): State {
  const play = setOut(stage, seed);
  play.set({ phase: 'combat', pitched: true, round: 1, turn: first, first });
  for (const { name, side } of play.state.units) {
    if (side === 'neutral') continue;
    const unit = play.update(name, { alert: true, wary: true });
    tipOff(play, opposing(teamOf(unit)), unit);
  }
  perceive(play);
  return play.state;
}
