import type { JSX } from 'preact';
import { ammoFor } from '../../content/content.ts';
import { score } from '../../level/values.ts';
import type { Range } from '../../range/range.ts';
import { isMelee } from '../../rules/actions/aiming.ts';
import { weaponOf } from '../../rules/state/stats.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { AIM_SCALE } from '../../shot/aim.ts';
import { PARTS } from '../../shot/mark.ts';
import { PEOPLE_TEXT } from '../../text/range.ts';
import { Icon } from '../icon.tsx';
import { Amount, Choices, type Scale } from './fields.tsx';

const SKILL: Scale = { kind: score, words: String, most: 100, step: 1 };

function Role({ range, part }: { range: Range; part: 'shooter' | 'target' }): JSX.Element {
  return (
    <header class="field">
      <h3 class={part === 'shooter' ? 'party-ink' : 'enemy-ink'}>{PEOPLE_TEXT[part]}</h3>
      <select
        aria-label={PEOPLE_TEXT[part]}
        value={range.setup[part]}
        onChange={({ currentTarget }) => range.cast(part, currentTarget.value)}
      >
        {range.setup.people.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </header>
  );
}

export function StanceOf({ range, unit, name }: { range: Range; unit: Unit; name: string }): JSX.Element {
  return (
    <Choices
      label={PEOPLE_TEXT.stance}
      name={name}
      options={['standing', 'crouched'] as const}
      value={unit.stance}
      onPick={(stance) => range.equip(unit.name, { stance })}
    />
  );
}

export function People({ range }: { range: Range }): JSX.Element {
  const { stage, shooter, target } = range.duel;
  const { name, weapon: held, skill } = shooter;
  const { content } = stage;
  const fitting = ammoFor(content, weaponOf(stage, shooter));
  const melee = isMelee(stage, shooter);
  return (
    <section class="panel controls people" aria-label={PEOPLE_TEXT.title}>
      <Role range={range} part="shooter" />
      <Choices
        label=""
        name={PEOPLE_TEXT.weapon}
        options={Object.keys(content.weapons)}
        value={held.item}
        show={(weapon) => <Icon name={content.weapons[weapon]!.look} />}
        onPick={(weapon) => range.equip(name, { weapon })}
      />
      <Choices
        label={PEOPLE_TEXT.ammo}
        options={fitting.length > 1 ? fitting : ammoFor(content, { projectile: 'bullet' })}
        value={held.ammo ?? ''}
        disabled={fitting.length < 2}
        onPick={(ammo) => range.equip(name, { ammo })}
      />
      <Amount
        key={name}
        label={PEOPLE_TEXT.skill}
        scale={SKILL}
        value={skill}
        onSet={(to) => range.equip(name, { skill: to })}
      />
      <Choices
        label={PEOPLE_TEXT.aim}
        options={[...AIM_SCALE.keys()]}
        value={range.setup.aim}
        disabled={melee}
        onPick={(aim) => range.change({ aim })}
      />
      <Choices
        label={PEOPLE_TEXT.part}
        options={PARTS}
        value={range.setup.part}
        disabled={melee}
        onPick={(part) => range.change({ part })}
      />
      <StanceOf range={range} unit={shooter} name={PEOPLE_TEXT.shooterStance} />
      <hr />
      <Role range={range} part="target" />
      <StanceOf range={range} unit={target} name={PEOPLE_TEXT.targetStance} />
    </section>
  );
}
