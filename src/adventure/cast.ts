// Who and what is on a map, as the story has it.
import { DIFFICULTIES, type Difficulty } from '../content/growth.ts';
import { clamp } from '../geometry/point.ts';
import { alertGuard } from '../rules/alarm.ts';
import { stepClear } from '../rules/footing.ts';
import type { Placement } from '../rules/level.ts';
import { facingOf, startingBag, unitFrom } from '../rules/muster.ts';
import type { Side } from '../rules/names.ts';
import { fighters, unitNamed } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { isSameName } from './adventure.ts';
import type { Chapter } from './chapter.ts';
import { valueOf } from './conditions.ts';
import { enrol } from './growth.ts';
import type { Realm } from './realm.ts';

const LARGEST_PARTY = 4;

export function skillAt(realm: Realm, difficulty: Difficulty, { side, skill }: Placement): number {
  return clamp(skill + (side === 'party' || !realm.isAdventure ? 0 : DIFFICULTIES[difficulty].skill), 0, 100);
}

/** Those already on the map shoot as the difficulty now says. */
export function applyDifficulty({ play, realm, adventure }: Chapter): void {
  for (const placement of play.stage.level.units) {
    const unit = unitNamed(play.state, placement.name);
    if (unit && unit.side !== 'party' && !unit.sheet.growth)
      play.update(unit.name, {
        sheet: { ...unit.sheet, skill: skillAt(realm, adventure.difficulty, placement) },
      });
  }
}

export function unitFor({ play: { stage }, adventure, realm }: Chapter, placement: Placement): Unit {
  const skill = skillAt(realm, adventure.difficulty, placement);
  return unitFrom(
    stage.content,
    { ...placement, skill },
    placement.at,
    facingOf(placement, stage.level.units),
  );
}

/** Tests every `when`, and brings on or takes off what has changed. Someone in the party is nowhere else. */
export function recast(chapter: Chapter): void {
  const { play, site, realm, adventure } = chapter;
  const { script } = realm;
  // In the middle of a knot the story is live already, with whatever that knot has just set.
  if (script && !chapter.sayings) script.resume(adventure.story!);
  const unmet = site.conditionals.filter(
    ({ when }) => script && !valueOf(when, (name) => script.valueOf(name)),
  );
  const absent = unmet.map(({ id }) => id);
  const shapes = unmet.flatMap((conditional) => conditional.shapes);
  if (shapes.join() !== play.state.terrain.absent.join())
    play.set({ terrain: { ...play.state.terrain, absent: shapes } });

  const hidden = new Set(site.cast.filter(({ id }) => absent.includes(id)).map(({ name }) => name));
  const leaving = play.state.units.filter(({ name, side }) => side !== 'party' && hidden.has(name));
  const here = new Set(play.state.units.map(({ name }) => name));
  const entering = play.stage.level.units
    .filter(({ name, side }) => side !== 'party' && !hidden.has(name) && !here.has(name))
    .filter(({ name }) => !chapter.party.some((member) => isSameName(member.name, name)))
    .map(
      (placement) =>
        adventure.memory.offstage.find(({ name }) => name === placement.name) ?? unitFor(chapter, placement),
    );
  const offstage = adventure.memory.offstage.filter((unit) => !entering.includes(unit));
  chapter.remember({
    absent,
    offstage: [...offstage, ...leaving.map((unit) => ({ ...unit, alert: false, walk: undefined }))],
  });

  const inFlight = play.state.inFlight.filter(
    ({ impact }) => !leaving.some(({ name }) => name === impact.victim || name === impact.target),
  );
  play.set({
    units: [...play.state.units.filter((unit) => !leaving.includes(unit)), ...entering],
    inFlight,
    undo: [],
  });
  applyDifficulty(chapter);
  for (const unit of [...entering, ...play.state.units])
    if (isUp(unit) && !unit.walk) stepClear(play, unit.name);
  if (play.state.phase === 'combat')
    for (const unit of entering) if (unit.side === 'enemy' && isUp(unit)) rouse(chapter, unit);
}

/** Alerts an enemy and tells them where the party's leader is. They act from their next turn. */
export function rouse({ play }: Chapter, { name }: Unit): void {
  alertGuard(play, play.update(name, { ap: 0 }), unitNamed(play.state, play.state.leader));
}

/** Throws when the party would be too large, or have nobody left. */
export function changeSide(chapter: Chapter, unit: Unit, side: Side): void {
  const { play } = chapter;
  const { name, at, facing } = unit;
  if (unit.side === side || !isUp(unit)) return;
  if (side === 'party' && chapter.party.length >= LARGEST_PARTY)
    throw new Error(`"${name}" cannot join: the party has ${LARGEST_PARTY} already`);
  if (unit.side === 'party') {
    if (fighters(play.state, 'party').length === 1)
      throw new Error(`"${name}" cannot leave: the party would have nobody`);
    play.update(name, { bag: startingBag(play.stage.content, { side, kind: unit.kind }) });
  }
  const duty = side === 'party' ? undefined : (unit.duty ?? { post: at, facing, wait: 0, leg: 0, pause: 0 });
  play.update(name, {
    side,
    duty,
    alert: side === 'party',
    watching: false,
    holding: false,
    suspicion: 0,
    walk: undefined,
  });
  stepClear(play, name);
  if (side === 'enemy') rouse(chapter, unit);
  if (side !== 'party') return;

  // The difficulty changed its skill only while it had never been in the party.
  const placed = unit.sheet.growth
    ? undefined
    : play.stage.level.units.find((placement) => placement.name === name);
  const sheet = { ...unit.sheet, skill: (placed ?? unit.sheet).skill };
  const joined = play.update(name, { sheet, ap: unit.maxAp, ai: undefined });
  // The party's order in the HUD is its order here.
  const others = play.state.units.filter((other) => other !== joined);
  play.set({ units: [...others, joined] });
  enrol(chapter, joined);
  chapter.tell({ type: 'joined', name });
}
