import { alertWhoNotices } from './alarm.ts';
import type { Applied } from './apply.ts';
import { beginCombat, underThreat } from './contact.ts';
import { seedDice } from './dice.ts';
import { muster } from './muster.ts';
import { perceive, tipOff } from './perception.ts';
import { Play } from './play.ts';
import type { Stage } from './stage.ts';
import { type State, type Team, opposing, teamOf } from './state.ts';
import { rememberAll } from './terrain-memory.ts';

/** The map as the designer left it, before anyone has looked round. */
export function setOut(stage: Stage, seed: number, placements = stage.level.units): Play {
  const { level, content } = stage;
  const terrain = {
    openDoors: level.doors.filter((door) => door.open).map((door) => door.shape),
    lockedDoors: level.doors.filter((door) => door.key !== undefined && !door.open).map((door) => door.shape),
    broken: [],
    absent: [],
    raisedCover: [],
  };
  const units = muster(content, stage.world({ terrain }), placements);
  return new Play(stage, {
    dice: seedDice(seed),
    phase: 'exploring',
    pitched: false,
    endless: false,
    tick: 0,
    round: 0,
    turn: 'party',
    first: 'party',
    quiet: 0,
    units,
    sightings: { party: [], enemy: [] },
    terrain,
    wear: {},
    remembered: rememberAll(terrain, {}),
    zones: [],
    bag: {},
    inFlight: [],
    undo: [],
    leader: (units.find((unit) => unit.side === 'party') ?? units[0])?.name ?? '',
  });
}

/** A map opens on exploring, unless a guard can see the party from the start. */
export function raiseCurtain(play: Play): void {
  perceive(play);
  alertWhoNotices(play);
  if (underThreat(play)) beginCombat(play, 'placed');
}

export function startGame(stage: Stage, seed: number): Applied {
  const play = setOut(stage, seed);
  raiseCurtain(play);
  return { state: play.state, beats: play.beats };
}

/** A fight to the finish, with no door locked, everyone alert and each side told where the other began. */
export function beginPitchedFight(play: Play, first: Team = 'party'): void {
  play.set({
    phase: 'combat',
    pitched: true,
    round: 1,
    turn: first,
    first,
    terrain: { ...play.state.terrain, lockedDoors: [] },
  });
  for (const { name, side } of play.state.units) {
    if (side === 'neutral') continue;
    const unit = play.update(name, { alert: true, wary: true });
    tipOff(play, opposing(teamOf(unit)), unit);
  }
  perceive(play);
  play.emit({ type: 'turn-began', team: first, round: 1 });
}

export function startPitchedFight(stage: Stage, seed: number, first: Team = 'party'): State {
  const play = setOut(stage, seed);
  beginPitchedFight(play, first);
  return play.state;
}
