// What statuses and zones do as turns go by.
import type { Effect } from '../../content/schema/effects.ts';
import { lookAround, pointSight } from '../perception/perception.ts';
import type { Cause, MapDraft } from '../state/draft.ts';
import { playingSideOf, type PlacedZone, type PlayingSide } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { breakCover, burst, runEffects } from './effects.ts';
import { burntOut, spreadOf } from './fire-spread.ts';
import { addZones, placedZone, zonesUnder } from './ground.ts';
import { carriedOf, downwindOf } from './wind.ts';

/** The oldest prints of someone's tracks that the snow fills in each turn. */
const PRINTS_FILLED = 3;

function causeBy(unit: string | undefined): Cause | undefined {
  return unit === undefined ? undefined : { unit };
}

/** `owner` is whoever is behind it. */
function suffer(
  draft: MapDraft,
  name: string,
  source: string,
  effects: readonly Effect[],
  owner?: string,
): void {
  const unit = draft.unit(name);
  if (isUp(unit))
    draft.causedBy(causeBy(owner), () =>
      runEffects(draft, { source, at: unit.at, radius: 0, units: [unit] }, effects),
    );
}

function unitsOf({ state }: MapDraft, side: PlayingSide): Unit[] {
  return state.units.filter((unit) => playingSideOf(unit) === side && isUp(unit));
}

/** A side's fires spread, the wind blows, and its zones age: those that run out go off, and leave what they leave. */
export function ageZones(draft: MapDraft, side: PlayingSide): void {
  const { stage, state } = draft;
  const own = state.zones.filter((zone) => zone.side === side);
  if (own.length === 0) return;
  const downwind = downwindOf(stage, state, own);
  const spread = spreadOf(stage, state, [...own, ...downwind.values()]);
  const blown = carriedOf(stage, state, [...downwind.keys()]);
  const aged = (zone: PlacedZone): PlacedZone => ({ ...zone, turns: zone.turns - 1 });
  const carried = blown.map((zone) => aged(downwind.get(zone)!));
  const ended = own.filter(({ turns }) => turns <= 1);
  const lasting = state.zones
    .filter((zone) => zone.side !== side || (zone.turns > 1 && !blown.includes(zone)))
    .map((zone) => (zone.side === side ? aged(zone) : zone));
  const left = ended.flatMap(({ name, at }) => {
    const { leaves } = stage.content.zones[name]!;
    return leaves === undefined ? [] : placedZone(stage, leaves, at, side);
  });
  draft.set({ zones: lasting });
  addZones(draft, [...left, ...carried, ...spread.map(({ zone }) => zone)]);
  lookAround(draft);
  const sees = { party: pointSight(draft, 'party'), enemy: pointSight(draft, 'enemy') };
  for (const { zone } of spread)
    draft.emit({ type: 'spread', zone: zone.name, at: zone.at }, (other) => sees[other](zone.at));
  for (const { name, at } of carried)
    draft.emit({ type: 'spread', zone: name, at, blown: true }, (other) => sees[other](at));
  const caught = spread.map(({ shape }) => shape).filter(({ brittle }) => brittle);
  const lighter = spread.find(({ shape }) => shape.brittle)?.zone.owner;
  draft.causedBy(causeBy(lighter), () =>
    breakCover(draft, [...new Set([...caught, ...burntOut(stage, draft.state, ended)])]),
  );
  for (const zone of ended) {
    const { bursts } = stage.content.zones[zone.name]!;
    if (bursts === undefined) continue;
    draft.causedBy(causeBy(zone.owner), () => {
      burst(draft, bursts, zone.at);
      breakCover(draft);
    });
  }
}

/** As a side's turn begins: its own zones age, its cooldowns run, and its units feel their ground and their statuses. */
export function startEffects(draft: MapDraft, side: PlayingSide): void {
  const { stage } = draft;
  ageZones(draft, side);
  const zonesOf = zonesUnder(draft);
  for (const unit of unitsOf(draft, side)) {
    if (unit.tracks.length > 0) draft.update(unit.name, { tracks: unit.tracks.slice(PRINTS_FILLED) });
    const cooling = Object.entries(unit.cooldowns);
    if (cooling.length > 0)
      draft.update(unit.name, {
        cooldowns: Object.fromEntries(
          cooling.flatMap(([name, turns]) => (turns > 1 ? [[name, turns - 1]] : [])),
        ),
      });
    const under = new Map(zonesOf(unit).map(({ name, owner }) => [name, owner]));
    for (const [zone, owner] of under)
      suffer(draft, unit.name, zone, stage.content.zones[zone]!.effects, owner);
    const { statuses } = draft.unit(unit.name);
    if (statuses.length === 0) continue;
    draft.update(unit.name, {
      statuses: statuses.map(({ name, turns }) => ({ name, turns: Math.max(0, turns - 1) })),
    });
    const [, owner] = draft.state.afflictedBy.find(([victim]) => victim === unit.name) ?? [];
    for (const { name } of statuses)
      suffer(draft, unit.name, name, stage.content.statuses[name]!.effects, owner);
  }
}

/** As a side's turn ends: its units' expired statuses are removed. */
export function endEffects(draft: MapDraft, side: PlayingSide): void {
  for (const { name, statuses, ap } of unitsOf(draft, side)) {
    if (statuses.every(({ turns }) => turns > 0)) continue;
    const { maxAp } = draft.update(name, { statuses: statuses.filter(({ turns }) => turns > 0) });
    draft.update(name, { ap: draft.state.phase === 'exploring' ? maxAp : Math.min(ap, maxAp) });
  }
}
