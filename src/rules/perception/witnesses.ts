// Who would see or hear an act, of the guards that a side knows of, as they stand now.
import { centreOf } from '../../geometry/outline.ts';
import { type Point, distance } from '../../geometry/point.ts';
import type { Route } from '../../world/route.ts';
import { doorNoiseOf, doorsAt } from '../actions/doors.ts';
import { stepsOf } from '../actions/march.ts';
import { changesFrom } from '../actions/use.ts';
import { touchedBy } from '../effects/effects.ts';
import type { UnitCommand } from '../state/commands.ts';
import type { Stage } from '../state/stage.ts';
import { type State, unitNamed } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';
import { lightingOf, poolOfLamp } from './light.ts';
import { HEARD, footstepsOf, notices, noticesDarkness, unawareGuards } from './notice.ts';

export interface Sound {
  readonly at: Point;
  readonly metres: number;
  /** It alerts those who hear it. Otherwise it only draws them. */
  readonly loud: boolean;
}

export interface Witnesses {
  readonly sounds: readonly Sound[];
  /** The worst that each would make of it: `sees` and `alerted` raise the alarm, and the rest come to look. */
  readonly guards: readonly { readonly unit: Unit; readonly how: 'sees' | 'alerted' | 'hears' | 'misses' }[];
  /** The steps of the walk that are in a guard's view. */
  readonly exposed: readonly Point[];
}

interface Traces {
  readonly sounds: Sound[];
  readonly victims: Unit[];
}

function tracesOf(stage: Stage, state: State, unit: Unit, command: UnitCommand | undefined): Traces {
  const quiet = (at: Point, metres: number): Sound => ({ at, metres, loud: false });
  const fired = { at: unit.at, metres: weaponOf(stage, unit).noise, loud: true };
  if (command?.type === 'fire-at') return { sounds: [fired, quiet(command.at, HEARD.impact)], victims: [] };
  if (command?.type === 'door') {
    const at = centreOf(stage.level.shapes[command.door]!.outline);
    return { sounds: [quiet(at, doorNoiseOf(unit))], victims: [] };
  }
  const target = command?.type === 'attack' && unitNamed(state, command.target);
  if (target) return { sounds: [fired, quiet(target.at, HEARD.fall)], victims: [target] };
  if (command?.type !== 'use') return { sounds: [], victims: [] };
  const changes = changesFrom(stage, state, unit, command);
  const sounds = changes.flatMap((change): Sound[] => {
    if ('metres' in change) return [{ at: change.at, metres: change.metres, loud: change.type === 'noise' }];
    const victim = (change.type === 'takedown' || change.type === 'harm') && unitNamed(state, change.unit);
    return victim ? [quiet(victim.at, change.type === 'harm' ? HEARD.fall : HEARD.takedown)] : [];
  });
  return { sounds, victims: touchedBy(changes).map((name) => unitNamed(state, name)!) };
}

/** `unit` walks first, and gives `command` at the end. */
export function witnessesOf(
  stage: Stage,
  state: State,
  unit: Unit,
  walk: Route = [],
  command?: UnitCommand,
): Witnesses {
  const lighting = lightingOf(stage, state);
  const steps = stepsOf(stage.walkways(state), walk);
  const actor = { ...unit, at: walk.at(-1) ?? unit.at };
  const traces = tracesOf(stage, state, actor, command);
  const doors = [...new Set(steps.flatMap((step) => doorsAt(stage, state, step)))];
  const sounds = [
    ...traces.sounds,
    ...doors.flatMap(
      (door) => tracesOf(stage, state, unit, { type: 'door', unit: '', door, open: true }).sounds,
    ),
  ].filter(({ metres }) => metres > 0);
  const victims = traces.victims.filter(({ side }) => side === 'enemy');
  const lamp =
    command?.type === 'lamp' && !command.lit && stage.level.lamps?.find(({ id }) => id === command.lamp);
  const heard = footstepsOf(unit);
  const stance = command?.type === 'stance' ? command.stance : unit.stance;
  const isSeenAt = (guard: Unit, at: Point): boolean =>
    notices(lighting, guard, { at, stance }, state.phase === 'combat' && steps.length > 0 ? heard : 0);

  const guards = unit.side === 'party' ? unawareGuards(state) : [];
  const howOf = (guard: Unit): Witnesses['guards'][number]['how'] | undefined => {
    const hears = ({ at, metres }: Sound): boolean => distance(guard.at, at) < metres;
    const isVictim = victims.some(({ name }) => name === guard.name);
    if ([...steps, actor.at].some((at) => isSeenAt(guard, at))) return 'sees';
    if (!isVictim && victims.some((victim) => notices(lighting, guard, victim))) return 'sees';
    if (!isVictim && sounds.some((sound) => sound.loud && hears(sound))) return 'alerted';
    if (!isVictim && sounds.some(hears)) return 'hears';
    if (state.phase === 'exploring' && steps.some((at) => distance(guard.at, at) < heard)) return 'hears';
    return lamp && noticesDarkness(lighting, guard, lamp.at, poolOfLamp(lamp).radius) ? 'misses' : undefined;
  };
  return {
    sounds,
    guards: guards.flatMap((guard) => {
      const how = howOf(guard);
      return how ? [{ unit: guard, how }] : [];
    }),
    exposed: steps.filter((at) => guards.some((guard) => isSeenAt(guard, at))),
  };
}
