// Commands at random: mostly plausible, often illegal, sometimes nonsense.
import { SKILL_NAMES } from '../../src/content/growth.ts';
import { centreOf } from '../../src/geometry/outline.ts';
import { cartsOf } from '../../src/rules/actions/carts.ts';
import { affordable, routeFor } from '../../src/rules/actions/routes.ts';
import { openObjectives } from '../../src/rules/objectives/progress.ts';
import { fighters, targetsOf } from '../../src/rules/state/state.ts';
import { PARTS } from '../../src/shot/mark.ts';
import { abilitiesOf } from '../../src/rules/actions/abilities.ts';

/** `purpose` is the chance of heading for an objective or an exit. */
export function randomCommands(scenario, adventure, random, purpose = 0) {
  const { state, place, talk, shop } = adventure;
  const [stage, features] = [scenario.stage(place), scenario.features(place)];
  const any = (list) => list[Math.floor(random() * list.length)];
  const actor = (random() < 0.93 && any(fighters(state, state.turn))) || any(state.units);
  const other = (random() < 0.7 && any(targetsOf(state, state.turn))) || any(state.units);
  const near = ({ x, y }, metres) => ({
    x: x + (random() - 0.5) * 2 * metres,
    y: y + (random() - 0.5) * 2 * metres,
  });
  const anyOf = (section) => any(Object.keys(stage.content[section]));
  const [unit, target, item] = [actor.name, other.name, anyOf('items')];
  const door = any([...stage.doors]) ?? 0;
  const container = any(features.containers);
  const ticks = (most) => Array.from({ length: 1 + Math.floor(random() * most) }, () => ({ type: 'tick' }));
  const walk = (to) => {
    const whole = routeFor(stage, state, actor, to);
    const route =
      (state.phase === 'combat' && random() < 0.9 && affordable(stage, state, actor, whole)) || whole;
    return [
      { type: 'lead', unit },
      { type: 'move', unit, route },
      ...(state.phase === 'exploring' ? ticks(70) : []),
    ];
  };
  const uses = () =>
    [actor, other, other].map((aim) => ({
      type: 'use',
      unit,
      ability: any(abilitiesOf(stage, state, actor)),
      target: aim.name,
      at: near(aim.at, 3),
    }));
  const toGoal = () => {
    const { outline } = openObjectives(stage, state).find((one) => one.outline) ?? features.exits[0] ?? {};
    return walk(outline ? centreOf(outline) : other.at);
  };

  if (talk && random() < 0.9)
    return [
      talk.choices.length > 0
        ? { type: 'choose', choice: Math.floor(random() * talk.choices.length) }
        : { type: 'close' },
    ];
  if (shop !== undefined && random() < 0.9)
    return [any([{ type: 'buy', item }, { type: 'sell', item }, { type: 'close' }])];
  if (purpose > 0 && random() < purpose)
    return [...toGoal(), ...(random() < 0.3 ? [{ type: 'end-turn' }] : [])];
  return any([
    () => walk(near(actor.at, 7)),
    () => walk(near(other.at, 2)),
    () => [
      ...walk(other.at),
      { type: any(['talk', 'use', 'attack']), unit, target, ability: anyOf('abilities') },
    ],
    () =>
      container
        ? [...walk(centreOf(container.outline)), { type: 'loot', unit, container: container.id }]
        : walk(near(actor.at, 1)),
    () => walk(features.exits.length > 0 ? centreOf(any(features.exits).outline) : near(actor.at, 40)),
    () => [
      ...(stage.doors.size > 0 ? walk(near(centreOf(stage.level.shapes[door].outline), 1)) : []),
      { type: 'door', unit, door, open: random() < 0.5 },
    ],
    () => {
      const { id, at } = any([
        ...(stage.level.lamps ?? []),
        ...(stage.level.alarms ?? []),
        { id: '', at: actor.at },
      ]);
      return [
        ...walk(at),
        { type: 'lamp', unit, lamp: id, lit: random() < 0.3 },
        { type: 'cut', unit, alarm: id },
      ];
    },
    () => {
      const body = any(state.units.filter(({ health }) => health === 0)) ?? other;
      return [...walk(body.at), { type: 'drag', unit, target: any([body.name, body.name, undefined]) }];
    },
    ...cartsOf(stage, state)
      .slice(0, 2)
      .map(({ id, outline }) => () => [
        ...walk(near(centreOf(outline), 1)),
        { type: 'push', unit, cart: id },
      ]),
    toGoal,
    () => [{ type: 'flee', unit, exit: any(features.exits)?.id }],
    () => [{ type: 'steer', direction: near({ x: 0, y: 0 }, 1) }, ...ticks(25), { type: 'steer' }],
    () => [{ type: 'attack', unit, target }, ...ticks(6)],
    uses,
    uses,
    () => [...uses(), { type: 'end-turn' }],
    () => [{ type: 'attack', unit, target, aim: any([0, 1, 2, 3]), part: any(PARTS) }],
    () => [
      {
        type: any(['fire-at', 'use', 'use']),
        ability: anyOf('abilities'),
        unit,
        at: near(any([actor, other]).at, 3),
      },
    ],
    () => [
      { type: 'stance', unit, stance: any(['standing', 'crouched']) },
      ...(random() < 0.3 ? [{ type: 'undo' }] : []),
    ],
    () => [
      any([
        { type: 'reload', unit, ammo: anyOf('ammo') },
        { type: 'swap', unit },
        { type: 'overwatch', unit },
        { type: 'hold', unit, holding: random() < 0.4 },
      ]),
    ],
    () => [{ type: any(['end-turn', 'end-turn', 'undo']) }],
    () => [
      any([
        { type: 'equip', unit, slot: any(['weapon', 'sidearm', 'armour']), item: any([item, undefined]) },
        { type: 'train', unit, skill: any(SKILL_NAMES) },
        { type: 'perk', unit, perk: anyOf('perks') },
      ]),
    ],
    () => [
      any([
        { type: 'move', unit, route: [actor.at, near(actor.at, 5)] },
        { type: 'move', unit, route: [actor.at, { x: 1e9, y: NaN }] },
        { type: 'move', unit, route: [] },
        { type: 'attack', unit, target: unit, aim: -1 },
        { type: 'fire-at', unit, at: actor.at },
        { type: 'use', ability: 'blast', unit, at: { x: -1e9, y: Infinity } },
        { type: 'door', unit, door: 1e6, open: true },
        { type: 'push', unit, cart: 0 },
        { type: 'steer', direction: { x: 0, y: 0 } },
        { type: 'choose', choice: 0.5 },
        { type: 'dance', unit },
        { type: 'reload', unit: 'nobody' },
      ]),
    ],
  ])();
}
