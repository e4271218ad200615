// What follows from a deed: deaths, loot, triggers, exits, and the knots that they all set off.
import { encloses } from '../geometry/outline.ts';
import { checkForEnd } from '../rules/contact.ts';
import { lookAround } from '../rules/perception.ts';
import type { Beat } from '../rules/play.ts';
import { fighters, isOver, unitNamed } from '../rules/state.ts';
import { isUp } from '../rules/unit.ts';
import { isHalted } from './adventure.ts';
import { receive } from './bag.ts';
import type { Chapter } from './chapter.ts';
import { listOf, plus } from '../rules/bag.ts';
import { gainXp } from './growth.ts';
import { runKnot } from './talk.ts';
import { travel } from './travel.ts';

/** Experience for each point of a fallen enemy's health. */
const XP_PER_HEALTH = 0.5;

export function countCasualties(chapter: Chapter, beats: readonly Beat[]): void {
  const { play, site } = chapter;
  let enemyFell = false;
  for (const { event, witnesses } of beats) {
    if (event.type !== 'hurt' && event.type !== 'fell') continue;
    const unit = play.unit(event.unit);
    const part = site.cast.find(({ name }) => name === unit.name);
    if (unit.side === 'party') continue;
    if (event.type === 'hurt') {
      const due = part?.wounded !== undefined && isUp(unit) && 2 * unit.health <= unit.maxHealth;
      if (due && chapter.spend(part.id)) chapter.cue(part.wounded);
      continue;
    }
    const spoils = listOf(part?.items ?? {}).reduce(
      (all, [item, count]) => plus(all, item, count),
      chapter.adventure.memory.spoils,
    );
    chapter.remember({ spoils });
    chapter.set({ dead: [...chapter.adventure.dead, unit.name] });
    chapter.cue(part?.death);
    if (unit.side !== 'enemy' || !chapter.realm.isAdventure) continue;
    enemyFell = true;
    const told = chapter.news.length;
    gainXp(chapter, Math.round(unit.maxHealth * XP_PER_HEALTH));
    // Announcing the experience would give away a death that nobody saw.
    if (!witnesses.includes('party')) chapter.news.splice(told, 1);
  }
  if (enemyFell) chapter.remember({ clearing: true });
}

function enterAreas(chapter: Chapter): void {
  const { play, site } = chapter;
  const { inside, absent } = chapter.adventure.memory;
  const party = fighters(play.state, 'party');
  // A move in combat crosses an area in one go.
  const walked = play.beats.flatMap(({ event }) =>
    event.type === 'moved' && party.some(({ name }) => name === event.unit) ? event.route : [],
  );
  const triggers = site.triggers.filter(({ id }) => !absent.includes(id));
  const held = triggers.filter(({ outline }) => party.some(({ at }) => encloses(outline, at)));
  for (const trigger of triggers) {
    const entered =
      !inside.includes(trigger.id) &&
      (held.includes(trigger) || walked.some((at) => encloses(trigger.outline, at)));
    if (entered && (!trigger.once || chapter.spend(trigger.id))) {
      chapter.cue(trigger.knot);
      play.set({ undo: [] });
    }
  }

  const leader = unitNamed(play.state, play.state.leader);
  const mayLeave =
    play.state.phase === 'exploring' &&
    play.state.inFlight.length === 0 &&
    chapter.adventure.knots.length === 0;
  const under = site.exits.filter(
    ({ id, outline }) => !absent.includes(id) && leader && encloses(outline, leader.at),
  );
  const exit = mayLeave ? under.find(({ id }) => !inside.includes(id)) : undefined;
  const now = [...held, ...under.filter(({ id }) => inside.includes(id))].map(({ id }) => id);
  if (now.join() !== inside.join()) chapter.remember({ inside: now });
  if (exit) {
    travel(chapter, exit);
    enterAreas(chapter);
  }
}

/** Runs waiting knots until one needs the player. `cleared` waits for the rest, which may bring more enemies. */
function runKnots(chapter: Chapter): void {
  while (!isHalted(chapter.adventure) && chapter.play.state.phase !== 'lost') {
    const { knots, memory, state } = chapter.adventure;
    const [knot, ...rest] = knots;
    if (knot !== undefined) {
      chapter.set({ knots: rest });
      runKnot(chapter, knot);
      lookAgain(chapter);
    } else if (memory.clearing) {
      chapter.remember({ clearing: false });
      if (!state.units.some((unit) => unit.side === 'enemy' && isUp(unit))) chapter.cue(chapter.site.cleared);
    } else return;
  }
}

/** After the story has changed who is where, and on whose side. */
export function lookAgain({ play }: Chapter): void {
  lookAround(play);
  checkForEnd(play);
}

export function settle(chapter: Chapter): void {
  const { spoils } = chapter.adventure.memory;
  if (chapter.play.state.phase === 'exploring' && Object.keys(spoils).length > 0) {
    chapter.remember({ spoils: {} });
    receive(chapter, spoils);
  }
  if (!isHalted(chapter.adventure) && !isOver(chapter.play.state)) enterAreas(chapter);
  runKnots(chapter);
}
