// One attack, set up to be studied: by `long-odds odds` and on the firing range.
import { tableFor } from '../rules/actions/aiming.ts';
import { apply, isRefusal } from '../rules/apply.ts';
import type { MapCommandOf } from '../rules/state/commands.ts';
import type { Impact } from '../rules/state/events.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import { Stage } from '../rules/state/stage.ts';
import { startPitchedFight } from '../rules/start.ts';
import type { State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { NoShot, OutcomeTable } from '../shot/outcome.ts';

/** A unit of the level, by its exact name, and what to change about it. `undefined` changes nothing. */
export type Duellist = Pick<Placement, 'name'> &
  Partial<Pick<Placement, 'at' | 'weapon' | 'ammo' | 'skill' | 'stance'>>;

export interface Duel {
  readonly stage: Stage;
  readonly state: State;
  readonly shooter: Unit;
  readonly target: Unit;
  readonly attack: MapCommandOf<'attack'>;
  readonly table: OutcomeTable | NoShot;
}

export interface DuelTerms extends Pick<MapCommandOf<'attack'>, 'aim' | 'part'> {
  readonly seed?: number;
}

function changed(placement: Placement, changes: Duellist): Placement {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...placement, ...Object.fromEntries(given) };
}

/**
 * Any two units can duel, whatever their sides: the shooter is the party, the target an alert enemy, and
 * everyone else a neutral whom the shooter knows of.
 */
export function setUpDuel(level: Level, from: Duellist, to: Duellist, terms: DuelTerms = {}): Duel {
  const { seed = 1, aim, part } = terms;
  const units = level.units.map((placement): Placement => {
    if (placement.name === from.name) return { ...changed(placement, from), side: 'party' };
    if (placement.name === to.name) return { ...changed(placement, to), side: 'enemy' };
    return { ...placement, side: 'neutral' };
  });
  const stage = new Stage({ ...level, units });
  const begun = startPitchedFight(stage, seed);
  const shooter = begun.units.find(({ side }) => side === 'party');
  const target = begun.units.find(({ side }) => side === 'enemy');
  if (!shooter || !target) throw new Error(`"${from.name}" and "${to.name}" are not two units of the level.`);

  const party = begun.units
    .filter((unit) => unit !== shooter)
    .map((unit) => ({ unit, visible: true, tick: 0 }));
  const state = { ...begun, sightings: { ...begun.sightings, party } };
  const attack = { type: 'attack', unit: shooter.name, target: target.name, aim, part } as const;
  return { stage, state, shooter, target, attack, table: tableFor(stage, state, shooter, target, attack) };
}

/** Makes the game's own attack `times` over. Only the dice carry on, and the round, by which flights vary. Empty when it is refused. */
export function* rollDuel({ stage, state, attack }: Duel, times: number): Generator<Impact> {
  let { dice } = state;
  for (let n = 0; n < times; n++) {
    const result = apply(stage, { ...state, dice, round: n + 1 }, attack, state.turn);
    if (isRefusal(result)) return;
    dice = result.state.dice;
    for (const { event } of result.events) if (event.type === 'fired') yield event.impact;
  }
}
