import { nearestOn } from '../../geometry/outline.ts';
import { type Point, between, direction, distance } from '../../geometry/point.ts';
import type { Refusal } from '../../rules/state/commands.ts';
import { knowledgeOf } from '../../rules/perception/knowledge.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { type State, fighters, unitNamed } from '../../rules/state/state.ts';
import { type Unit, isUp } from '../../rules/state/unit.ts';
import { sees } from '../../visibility/full-check.ts';
import { glance } from '../../visibility/glance.ts';
import { receive } from '../party/loot.ts';
import type { AdventureDraft, MaybeRefusal } from '../draft.ts';
import type { CommandOf, InteractCommand } from '../commands.ts';
import { countOf } from '../../rules/state/bag.ts';
import { endCombat } from '../../rules/actions/contact.ts';
import { NO_FEATURES } from '../../rules/state/features.ts';
import { travel } from './travel.ts';

/** Metres over which people talk, as across a counter, at which a container can be opened, and from an exit to flee by it. */
const REACH = { talk: 2.4, loot: 1.2, flee: 2 } as const;

/** Where the command's person, container or exit is, as seen from `from`. */
export function interactionPlace(
  stage: Stage,
  state: State,
  command: InteractCommand,
  from: Point,
): Point | undefined {
  if (command.type === 'talk') return unitNamed(state, command.target)?.at;
  const { containers, exits } = stage.level.features ?? NO_FEATURES;
  const thing =
    command.type === 'loot'
      ? containers.find(({ id }) => id === command.container)
      : exits.find(({ id }) => id === command.exit);
  return thing && nearestOn(thing.outline, from);
}

export function knotOf(stage: Stage, state: State, name: string): string | undefined {
  const unit = unitNamed(state, name);
  return unit?.side === 'neutral' && isUp(unit)
    ? stage.level.features?.characters.find((part) => part.name === name)?.dialogue
    : undefined;
}

function whyNoFlight(stage: Stage, state: State, command: CommandOf<'flee'>): Refusal | undefined {
  if (state.phase !== 'combat') return { reason: 'only-in-combat' };
  if (state.turn !== 'party') return { reason: 'not-your-turn' };
  const isThere = ({ at }: Unit): boolean => {
    const way = interactionPlace(stage, state, command, at)!;
    return distance(at, way) <= REACH.flee && glance(stage.world(state), at, way);
  };
  if (!isThere(unitNamed(state, command.unit)!)) return { reason: 'too-far' };
  return fighters(state, 'party').every(isThere) ? undefined : { reason: 'scattered' };
}

/** The fallen are carried off. What the enemy has dropped stays where it is. */
function flee(draft: AdventureDraft, id: string): MaybeRefusal {
  if (draft.adventure.memory.absent.includes(id)) return { reason: 'bad-command' };
  endCombat(draft.map);
  travel(
    draft,
    draft.features.exits.find((exit) => exit.id === id)!,
  );
  return undefined;
}

/** All that can be told from the map alone. */
export function whyNoInteraction(stage: Stage, state: State, command: InteractCommand): Refusal | undefined {
  const unit = unitNamed(state, command.unit);
  const place =
    unit?.side === 'party' && isUp(unit) ? interactionPlace(stage, state, command, unit.at) : undefined;
  if (!unit || !place) return { reason: 'bad-command' };
  if (command.type === 'flee') return whyNoFlight(stage, state, command);
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  if (command.type === 'talk' && knotOf(stage, state, command.target) === undefined)
    return { reason: 'nothing-to-say' };
  if (distance(unit.at, place) > REACH[command.type]) return { reason: 'too-far' };
  const world = stage.world(state);
  const inReach =
    command.type === 'talk'
      ? sees(world, unit.at, place)
      : glance(world, unit.at, between(unit.at, place, 0.95));
  return inReach ? undefined : { reason: 'too-far' };
}

export function interact(draft: AdventureDraft, command: InteractCommand): MaybeRefusal {
  const { map, features, adventure } = draft;
  const refusal = whyNoInteraction(map.stage, knowledgeOf(map.state, 'party'), command);
  if (refusal) return refusal;
  if (command.type === 'flee') return flee(draft, command.exit);
  const { at } = map.unit(command.unit);
  const place = interactionPlace(map.stage, map.state, command, at)!;
  if (command.type === 'talk') {
    map.update(command.target, { facing: direction(place, at) });
    draft.cue(knotOf(map.stage, map.state, command.target));
  } else {
    const { id, key, items, knot } = features.containers.find(
      (container) => container.id === command.container,
    )!;
    if (adventure.memory.absent.includes(id)) return { reason: 'bad-command' };
    if (key !== undefined && countOf(map.state.bag, key) === 0) return { reason: 'locked' };
    if (!draft.spend(id)) return { reason: 'already-so' };
    if (Object.keys(items).length === 0 && knot === undefined) draft.tell({ type: 'empty' });
    receive(draft, items);
    draft.cue(knot);
  }
  map.update(command.unit, { facing: direction(at, place) });
  return undefined;
}
