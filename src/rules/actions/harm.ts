// The one place where anything is harmed: people, cover and lamps.
import { burstAbilityOf } from '../../content/content.ts';
import { centreOf } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { soakOf } from '../../shot/damage.ts';
import type { Outcome } from '../../shot/outcome.ts';
import type { Round } from '../../shot/shot.ts';
import type { Shape } from '../../world/shape.ts';
import { leaveClue } from '../exploring/clues.ts';
import { triggerByWound } from '../passives/triggers.ts';
import { makeSound } from '../perception/alarm.ts';
import { workableLamps } from '../perception/light.ts';
import { HEARD, unawareGuards } from '../perception/notice.ts';
import { emitChanges } from '../perception/perception.ts';
import { lapseClause } from '../state/clauses.ts';
import type { MapDraft } from '../state/draft.ts';
import { PLAYING_SIDES } from '../state/state.ts';
import { addStress, mourn, STRESS } from '../state/stress.ts';
import { isUp } from '../state/unit.ts';
import { setLamp } from './fixtures.ts';

/** Cover breaks when it has soaked this many times its `soak` in all. */
const SOAKS_TO_BREAK = 3;

export interface Harm {
  /** The ability, status or zone that does it, unless it is an attack. */
  readonly by?: string;
  readonly wounds?: readonly {
    readonly name: string;
    readonly damage: number;
    readonly critical?: boolean;
    readonly shielded?: boolean;
  }[];
  /** Shapes are named by id. */
  readonly wear?: readonly { readonly shape: number; readonly damage: number }[];
  /** Whether it reaches a lamp at a place. One on a shape that is worn is reached in any case. */
  readonly reaches?: (at: Point) => boolean;
}

export function toughnessOf(shape: Shape): number {
  if (shape.kind !== 'cover') return shape.ice?.strength ?? Infinity;
  return shape.brittle ? 0 : shape.soak * SOAKS_TO_BREAK;
}

/** Cover that is worn out stands until `breakCover`, so that one blow meets the map as it was. */
export function harm(draft: MapDraft, { by, wounds = [], wear = [], reaches }: Harm): void {
  for (const { name, damage, critical = false, shielded } of wounds) {
    const before = draft.unit(name);
    if (!isUp(before)) continue;
    const { health } = draft.update(name, { health: Math.max(0, before.health - damage) });
    draft.emit({ type: 'hurt', unit: name, damage, critical, by, ...(shielded && { shielded }) });
    addStress(draft, name, (STRESS.wound * damage) / before.maxHealth);
    triggerByWound(draft, before, health === 0);
    if (health === 0) takeOut(draft, name);
  }
  wearDown(draft, wear);
  for (const { id, at, shapes } of workableLamps(draft.stage, draft.state)) {
    const isStruck = wear.some(({ shape }) => shapes.includes(shape)) || reaches?.(at);
    if (isStruck && !draft.state.unlit.includes(id)) setLamp(draft, id, false);
  }
}

function wearDown(draft: MapDraft, blows: NonNullable<Harm['wear']>): void {
  const { stage, state } = draft;
  const felt = blows.filter(({ shape: id, damage }) => {
    const shape = stage.shape(state, id);
    return shape && damage > 0 && toughnessOf(shape) < Infinity && !state.terrain.broken.includes(id);
  });
  if (felt.length === 0) return;
  const wear = { ...state.wear };
  for (const { shape, damage } of felt) wear[shape] = (wear[shape] ?? 0) + damage;
  draft.set({ wear });
}

/** The shapes that have soaked all that they can, and have yet to break. */
export function wornOut({ stage, state }: MapDraft): Shape[] {
  return Object.entries(state.wear).flatMap(([id, worn]) => {
    const shape = stage.shape(state, Number(id));
    return shape && worn > 0 && worn >= toughnessOf(shape) && !state.terrain.broken.includes(shape.id)
      ? shape
      : [];
  });
}

/** Both sides know of ice, and of one that bursts, as they do of any explosion. */
export function breakShapes(draft: MapDraft, shapes: readonly Shape[]): void {
  const { terrain, wear } = draft.state;
  const ids = new Set(shapes.map(({ id }) => id));
  const raisedCover = terrain.raisedCover.filter(({ id }) => !ids.has(id));
  const broken = [...terrain.broken, ...[...ids].filter((id) => id < draft.stage.level.shapes.length)];
  draft.set({
    terrain: { ...terrain, raisedCover, broken },
    wear: Object.fromEntries(Object.entries(wear).filter(([id]) => !ids.has(Number(id)))),
  });
  emitChanges(
    draft,
    shapes.map((shape) => ({
      shape,
      event: {
        type: 'broke',
        name: shape.name,
        material: shape.material,
        at: centreOf(shape.outline),
        ...(shape.ice && { ice: true }),
      },
      told:
        shape.ice || burstAbilityOf(draft.stage.content, shape.material) !== undefined ? PLAYING_SIDES : [],
    })),
  );
}

/** Someone falls, gives up or is knocked out. A guard leaves a body for the others to hear and to find. */
export function takeOut(draft: MapDraft, name: string, broken?: 'gave-up' | 'knocked-out'): void {
  const out = {
    health: 0,
    ap: 0,
    watching: false,
    statuses: [],
    walk: undefined,
    windUp: undefined,
    task: undefined,
    dragging: undefined,
    stress: 0,
  };
  const unit = draft.update(name, { ...out, broken });
  // Giving up is shouted, so it is known even of someone out of sight.
  if (broken === 'gave-up') draft.emit({ type: 'fell', unit: name, gaveUp: true }, () => true);
  else draft.emit({ type: 'fell', unit: name, ...(broken && { knockedOut: true }) });
  if (unit.side === 'enemy' && unawareGuards(draft.state).length > 0) {
    leaveClue(draft, { type: 'body', about: name });
    makeSound(draft, unit.at, broken ? HEARD.takedown : HEARD.fall);
  }
  mourn(draft, unit);
  lapseClause(draft, unit);
}

/** The damage that each shape soaks in an outcome: those that are gone through, and then any that is struck. */
export function wearFrom(
  { through, shape: last, damage }: Outcome,
  round: Round,
): { shape: Shape; damage: number }[] {
  return [
    ...through.map((shape) => ({ shape, damage: Math.min(round.damage, soakOf(shape, round)) })),
    ...(last ? [{ shape: last, damage: Math.min(damage, soakOf(last, round)) }] : []),
  ];
}
