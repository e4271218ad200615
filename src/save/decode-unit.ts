// From a saved unit to one in play: what happened to it comes from the save, and its figures from today's content.
import drawn from '../../assets/content/drawn.json' with { type: 'json' };
import { atDifficulty } from '../adventure/difficulty.ts';
import { levelOf } from '../adventure/party/growth.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { type Content, itemOf, recordOf } from '../content/content.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import { heldWeapon, unitFrom } from '../rules/state/spawn.ts';
import { withStats } from '../rules/state/stats.ts';
import type { HeldWeapon, Sheet, Unit } from '../rules/state/unit.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedUnit } from './format/unit.ts';

/** Undefined for one that the content no longer has. */
function decodeWeapon(content: Content, { item, ammo, loaded }: SavedUnit['weapon']): HeldWeapon | undefined {
  return itemOf(content, item)?.kind === 'weapon'
    ? { ...heldWeapon(content, item, ammo), loaded }
    : undefined;
}

/** Outside the party, play only swaps the weapons that the map gives. Any other difference is the designer's. */
function armsOf(content: Content, saved: SavedUnit, placed: Unit): Pick<Unit, 'weapon' | 'sidearm'> {
  const itemsOf = ({ weapon, sidearm }: SavedUnit | Unit): string =>
    [weapon.item, sidearm?.item ?? ''].sort().join('\n');
  const given = saved.character ? [] : [placed.weapon, placed.sidearm];
  if (!saved.character && itemsOf(saved) !== itemsOf(placed))
    return { weapon: placed.weapon, sidearm: placed.sidearm };
  const held = (weapon: SavedUnit['weapon']): HeldWeapon | undefined => {
    const ammo = weapon.ammo ?? given.find((one) => one?.item === weapon.item)?.ammo;
    return decodeWeapon(content, { ...weapon, ammo });
  };
  return { weapon: held(saved.weapon) ?? placed.weapon, sidearm: saved.sidearm && held(saved.sidearm) };
}

/** For a member whom a save knows only by name: that of the first placement which has the name. */
function idByName({ levels }: Scenario, name: string): string | undefined {
  return [...levels.values()].flatMap(({ units }) => units).find((unit) => unit.name === name)?.id;
}

function placementOf(scenario: Scenario, level: Level | undefined, saved: SavedUnit): Placement | undefined {
  const { name, at, character } = saved;
  const { kinds } = scenario.content;
  const placed = level?.units.find((placement) => placement.name === name);
  // Only the story brings anyone into the party of a game under way.
  const side = saved.side ?? (placed?.side === 'enemy' ? 'enemy' : 'neutral');
  if (!character) return placed && { ...placed, side };
  const { skill, health, armour, ap, charges, fearless } = character;
  const kind = recordOf(kinds, character.kind) ? character.kind : (placed?.kind ?? Object.keys(kinds)[0]!);
  return {
    stance: 'standing',
    wait: 0,
    ...placed,
    id: saved.id ?? idByName(scenario, name),
    name,
    side,
    at,
    kind,
    figure: drawn.figures.find((figure) => figure === character.figure) ?? placed?.figure,
    skill,
    health,
    armour,
    ap,
    charges,
    fearless,
    ai: undefined,
  };
}

/** A perk that the content no longer has can be chosen again. */
function gainsOf(
  scenario: Scenario,
  game: SavedGame,
  { side, character }: SavedUnit,
): Pick<Sheet, 'growth' | 'wears'> {
  const { content } = scenario;
  const isMember = side === 'party' && scenario.rules.progression;
  if (!character || !(isMember || character.growth)) return {};
  const { level = 1, points = {}, perks = [] } = character.growth ?? {};
  return {
    growth: {
      level: isMember ? levelOf(game.xp) : level,
      points,
      perks: perks.filter((perk) => recordOf(content.perks, perk)),
    },
    wears: character.wears,
  };
}

/** Undefined for someone whom the map no longer has. */
export function decodeUnit(
  scenario: Scenario,
  game: SavedGame,
  level: Level | undefined,
  saved: SavedUnit,
): Unit | undefined {
  const { content } = scenario;
  const placement = placementOf(scenario, level, saved);
  if (!placement) return undefined;
  const { at, facing, suspicion, walk } = saved;
  const { byStory: _byStory, ...duty } = saved.duty ?? {};
  const sharesBag = placement.side === 'party' && (scenario.rules.progression || !saved.bag);
  const fresh = unitFrom(content, placement, placement.at, facing);
  const full = withStats(content, {
    ...fresh,
    sheet: { ...fresh.sheet, ...gainsOf(scenario, game, saved) },
    statuses: saved.statuses.filter(({ name }) => recordOf(content.statuses, name)),
    clauses: (saved.clauses ?? []).filter((name) => recordOf(content.clauses, name)),
  });
  return {
    ...atDifficulty(scenario, game.difficulty, full, placement.ai),
    at,
    stance: saved.stance ?? placement.stance,
    tracks: saved.tracks ?? [],
    health: Math.min(saved.health ?? Infinity, full.maxHealth),
    ap: Math.min(saved.ap, full.maxAp),
    leftoverAp: saved.change,
    uses: saved.uses ?? 0,
    charges: Math.max(0, full.maxCharges - saved.chargesUsed),
    ...armsOf(content, saved, full),
    bag: sharesBag ? undefined : saved.bag ? Object.fromEntries(saved.bag) : full.bag,
    watching: saved.watching ?? false,
    cooldowns: Object.fromEntries(saved.cooldowns ?? []),
    windUp: recordOf(content.abilities, saved.windUp?.ability)?.windUp ? saved.windUp : undefined,
    stress: saved.stress ?? 0,
    broken: saved.broken,
    alert: saved.alert === true && placement.side !== 'neutral',
    wary: saved.wary ?? false,
    suspicion,
    holding: saved.holding ?? false,
    task: saved.task,
    dragging: saved.dragging,
    leaptFrom: saved.leaptFrom,
    clause: recordOf(content.clauses, saved.clause) ? saved.clause : full.clause,
    hunts: saved.hunts ?? full.hunts,
    follows: saved.follows === 'nobody' ? undefined : (saved.follows ?? full.follows),
    walk,
    duty: full.duty && { ...full.duty, ...duty },
  };
}
