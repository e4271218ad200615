// Abilities that none of those who have them can ever use.
import { readItems } from '../../adventure/party/item-names.ts';
import { BASE_CONTENT } from '../../content/base.ts';
import { type Content, itemOf, recordOf } from '../../content/content.ts';
import type { Ability } from '../../content/schema/abilities.ts';
import type { Kind } from '../../content/schema/people.ts';
import type { Placement } from '../../rules/state/level.ts';
import { type Problems, quoted } from '../../tiled/problems.ts';
import type { LoadedScenario } from '../load-scenario.ts';

/** A kind as a map places it, or as it stands if none does. */
interface Owner extends Pick<Kind, 'side' | 'ap' | 'charges'> {
  readonly kind: string;
  /** Its weapons and its kit, and for one who may be in the party whatever that may come by. */
  readonly items: readonly string[];
}

const OTHER_GIVERS = ['items', 'ammo', 'perks', 'clauses', 'statuses'] as const;

function partyItems({ scenario: { content }, maps, story }: LoadedScenario): string[] {
  const levels = [...maps.values()].map(({ level }) => level);
  const given = (story?.calls ?? []).filter(({ name }) => name === 'give' || name === 'trade');
  if (given.some(({ values }) => values[0] === undefined))
    return [content.items, content.weapons, content.ammo].flatMap(Object.keys);
  const bags = [
    ...given.map(({ values }) => readItems(content, String(values[0]))),
    ...levels.flatMap(({ features }) =>
      [...features!.containers, ...features!.characters].map(({ items }) => items),
    ),
  ];
  const brought = levels.flatMap(({ units }) => units.filter(({ side }) => side !== 'enemy'));
  return [
    ...bags.flatMap((bag) => Object.keys(bag ?? {})),
    ...brought.flatMap((unit) => gearOf(content, unit)),
  ];
}

function gearOf({ kinds }: Content, unit: Pick<Placement, 'kind' | 'weapon'>): string[] {
  const { weapon, sidearm, kit } = kinds[unit.kind]!;
  return [unit.weapon ?? weapon, ...(sidearm ? [sidearm] : []), ...Object.keys(kit)];
}

function ownersIn(loaded: LoadedScenario): Owner[] {
  const { content, rules } = loaded.scenario;
  const units = [...loaded.maps.values()].flatMap(({ level }) => level.units);
  const shared = rules.progression ? partyItems(loaded) : [];
  return Object.entries(content.kinds).flatMap(([kind, record]) => {
    const placed = units.filter((unit) => unit.kind === kind);
    const all: Partial<Placement>[] = placed.length > 0 ? placed : [{}];
    return all.map(({ side = record.side, ap = record.ap, charges = record.charges, weapon }) => {
      const items = [...gearOf(content, { kind, weapon }), ...(side === 'enemy' ? [] : shared)];
      return { kind, side, ap, charges, items };
    });
  });
}

/** Whether a record of the pack's own adds to that figure. */
function isRaised(content: Content, figure: 'ap' | 'charges'): boolean {
  return (['items', 'perks', 'clauses', 'statuses'] as const).some((section) =>
    Object.entries<Partial<Record<typeof figure, number>>>(content[section]).some(
      ([name, record]) =>
        (record[figure] ?? 0) > 0 && record !== recordOf<object>(BASE_CONTENT[section], name),
    ),
  );
}

function weaponsOf(content: Content, { items }: Owner): Content['weapons'][string][] {
  return items.flatMap((item) => recordOf(content.weapons, itemOf(content, item)?.weapon) ?? []);
}

function whyNever(content: Content, ability: Ability, owner: Owner): string | undefined {
  const { ap, charges, weapons, item, on, sneaking } = ability;
  if (ap > owner.ap && !on && !sneaking && !isRaised(content, 'ap'))
    return `it costs ${ap} AP, and they have ${owner.ap}`;
  if (charges > owner.charges && (owner.charges === 0 || !isRaised(content, 'charges')))
    return `it has "charges: ${charges}", and they have ${owner.charges}`;
  if (weapons && !weaponsOf(content, owner).some(({ projectile }) => weapons.includes(projectile)))
    return `it needs a weapon whose projectile is ${weapons.join(' or ')}, and they have none`;
  if (item !== undefined && !owner.items.includes(item))
    return `it uses up ${quoted(item)}, and they have none`;
  return sneaking && owner.side === 'enemy' ? 'it is for sneaking, which enemies never do' : undefined;
}

/** One that an item, a perk, a clause or a status gives may come to anyone, and is passed over. */
export function checkOwners(loaded: LoadedScenario, problems: Problems): void {
  const { content, first } = loaded.scenario;
  const { pack } = loaded.maps.get(first)!;
  const everyone = pack ? ownersIn(loaded) : [];
  const givers = OTHER_GIVERS.flatMap((section) => Object.values<{ abilities: string[] }>(content[section]));
  for (const [name, ability] of Object.entries(content.abilities)) {
    if (givers.some(({ abilities }) => abilities.includes(name))) continue;
    const { item, charges, anyone = item !== undefined } = ability;
    const owners = everyone.filter(
      (owner) =>
        [content.kinds[owner.kind]!, ...weaponsOf(content, owner)].some(({ abilities }) =>
          abilities.includes(name),
        ) ||
        (anyone &&
          (charges === 0 || owner.charges > 0) &&
          (item === undefined || owner.items.includes(item))),
    );
    const causes = owners.map((owner) => whyNever(content, ability, owner));
    const kinds = [...new Set(owners.map(({ kind }) => kind))];
    const isOwn =
      ability !== recordOf(BASE_CONTENT.abilities, name) ||
      kinds.some((kind) => content.kinds[kind] !== recordOf(BASE_CONTENT.kinds, kind));
    if (!isOwn || owners.length === 0 || causes.includes(undefined)) continue;
    const who =
      kinds.length === 1
        ? `its only owner, ${quoted(kinds[0]!)}, can never`
        : `none of its owners, such as ${quoted(kinds[0]!)}, can ever`;
    problems.warn(`${pack!.path}, abilities, ${quoted(name)}`, `${who} use it: ${causes[0]}.`);
  }
}
