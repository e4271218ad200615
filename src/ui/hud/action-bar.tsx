import type { JSX } from 'preact';
import { type Ability, abilitiesOf } from '../../game/abilities.ts';
import type { Controls } from '../../game/controls.ts';
import { weaponOf } from '../../rules/aiming.ts';
import type { Unit } from '../../rules/unit.ts';
import { Icon } from '../icon.tsx';
import { settings } from '../settings.ts';
import { ACTION_WORDS, keyName } from '../words/actions.ts';
import { capital } from '../words/percent.ts';
import { refusalWords } from '../words/refusals.ts';

interface Face {
  readonly icon: string;
  readonly label: string;
  readonly on?: boolean;
}

function faceOf({ name, wish }: Ability, unit: Unit, { pointing: { aim, part, tool } }: Controls): Face {
  if (name === 'aim') return { icon: 'aim', label: aim === 0 ? 'Aim' : `Aim +${aim}`, on: aim > 0 };
  if (name === 'part') return { icon: part, label: capital(part), on: part !== 'body' };
  if (name === 'swap') return { icon: unit.sidearm!.weapon, label: capital(unit.sidearm!.weapon) };
  if (name === 'hold')
    return { icon: unit.holding ? 'follow' : 'hold', label: unit.holding ? 'Follow' : 'Hold' };
  if (name === 'stance')
    return unit.stance === 'standing'
      ? { icon: 'crouch', label: 'Crouch' }
      : { icon: 'stand', label: 'Stand' };
  if (name === 'overwatch') return { icon: name, label: 'Watch' };
  if (wish?.type === 'reload' && wish.ammo)
    return { icon: wish.ammo, label: wish.ammo === 'jacketed' ? 'Jacket' : capital(wish.ammo) };
  if (wish?.type === 'talk') return { icon: 'talk', label: 'Talk' };
  if (wish?.type === 'loot') return { icon: 'bag', label: 'Loot' };
  if (wish?.type === 'door') return { icon: 'door', label: wish.open ? 'Open' : 'Shut' };
  return { icon: name, label: capital(name), on: wish ? undefined : tool === name };
}

function InHand({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const { weapon, ammo, loaded } = unit.arm;
  const { ap, damage, magazine, projectile } = weaponOf(controls.session.stage, unit);
  return (
    <div class="in-hand">
      <Icon name={weapon} />
      <span>
        {capital(weapon)}
        {unit.arm.edge && '+'} <span class="ap">{ap} AP</span>
      </span>
      <span class={magazine > 0 && loaded === 0 ? 'warning' : 'faint'}>
        {magazine > 0
          ? `${loaded}/${magazine} ${ammo} +${unit.pack[ammo] ?? 0}`
          : projectile === 'arrow'
            ? `${unit.pack.arrow ?? 0} arrows`
            : `${damage} damage`}
      </span>
    </div>
  );
}

export function ActionBar({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const { keys } = settings.peek();
  return (
    <section class="panel action-bar" aria-label="Actions">
      <InHand controls={controls} unit={unit} />
      {abilitiesOf(controls.session, unit).map((ability) => {
        const { name, ap, refusal, left } = ability;
        const { icon, label, on } = faceOf(ability, unit, controls);
        const [title, about] = ACTION_WORDS[name];
        return (
          <button
            key={name}
            class={`ability ${refusal ? 'barred' : ''}`}
            aria-label={`${title}: ${label}`}
            aria-pressed={on}
            aria-describedby={`about-${name}`}
            aria-keyshortcuts={keyName(keys[name])}
            onClick={() => controls.press(name)}
          >
            <kbd>{keyName(keys[name])}</kbd>
            <span class="cost ap">{ap}</span>
            <Icon name={icon} />
            <span class="label">{left === undefined ? label : `${label} ${left}`}</span>
            <span class="panel tip" id={`about-${name}`} role="tooltip">
              <b>{title}</b> {ap !== undefined && <span class="ap">{ap} AP</span>}
              <span>{about}</span>
              {refusal && <span class="warning">{refusalWords(refusal)}</span>}
            </span>
          </button>
        );
      })}
    </section>
  );
}
