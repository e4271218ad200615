// The perks and gear that the squads take into a generated fight.
import { beginPitchedFight, initialDraft } from '../src/rules/start.ts';
import { rollsFrom } from '../src/rules/state/dice.ts';

const PERKS_EACH = 2;

/** A perk that names no kinds is for any. */
export function perksFor(content, kind) {
  return Object.keys(content.perks).filter((name) => content.perks[name].kinds?.includes(kind) ?? true);
}

export function withPerks({ sheet }, perks) {
  return { sheet: { ...sheet, growth: { level: 1, points: {}, perks } } };
}

/** Drawn by map and by place in the squad, so that both squads get the same. */
function drawnPerks(content, kind, map, place) {
  const next = rollsFrom(map * 64 + place + 2 ** 30);
  const left = perksFor(content, kind);
  return Array.from({ length: PERKS_EACH }).flatMap(() => left.splice(Math.floor(next() * left.length), 1));
}

/** Heroes get random perks. Then `outfit(unit)` may give changes for the first unit of each squad. */
export function startOutfitted(stage, { map, dice, first, outfit }) {
  const { content } = stage;
  const draft = initialDraft(stage, dice);
  for (const side of ['party', 'enemy']) {
    const squad = draft.state.units.filter((unit) => unit.side === side);
    for (const [place, unit] of squad.entries()) {
      if (content.kinds[unit.kind].side === 'party')
        draft.update(unit.name, withPerks(unit, drawnPerks(content, unit.kind, map, place)));
    }
    if (outfit) draft.update(squad[0].name, outfit(draft.unit(squad[0].name)));
  }
  beginPitchedFight(draft, first);
  return draft.state;
}
