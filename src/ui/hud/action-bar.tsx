import type { JSX } from 'preact';
import { type Button, buttonsOf } from '../../input/buttons.ts';
import { bagOf, countOf } from '../../rules/state/bag.ts';
import type { Controls } from '../../input/controls.ts';
import { weaponNamed, weaponOf } from '../../rules/state/stats.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { Icon, type IconLook, itemIcon } from '../icon.tsx';
import { settings } from '../settings.ts';
import { ACTION_BAR_TEXT, ACTION_WORDS, keyName } from '../../text/actions.ts';
import { apWords, capital } from '../../text/numbers.ts';
import { refusalWords } from '../../text/refusals.ts';
import { abilityAbout, itemWords } from '../../text/records.ts';

interface Face {
  readonly icon: string | IconLook;
  readonly label: string;
  readonly on?: boolean;
}

function faceOf(
  { action: name, ability, intent }: Button,
  unit: Unit,
  { pointing, session }: Controls,
): Face {
  const { aim, part, tool } = pointing;
  const { content } = session.stage;
  if (ability !== undefined || name === undefined)
    return {
      icon: content.abilities[ability!]!.look,
      label: capital(ability!),
      on: pointing.ability === ability,
    };
  if (name === 'aim') return { icon: 'aim', label: ACTION_BAR_TEXT.aim(aim), on: aim > 0 };
  if (name === 'part') return { icon: part, label: capital(part), on: part !== 'body' };
  if (name === 'swap')
    return {
      icon: itemIcon(content, unit.sidearm!.item),
      label: capital(weaponNamed(content, unit.sidearm!.item).name),
    };
  if (name === 'hold')
    return {
      icon: unit.holding ? 'follow' : 'hold',
      label: unit.holding ? ACTION_BAR_TEXT.follow : ACTION_BAR_TEXT.hold,
    };
  if (name === 'stance')
    return unit.stance === 'standing'
      ? { icon: 'crouch', label: ACTION_BAR_TEXT.crouch }
      : { icon: 'stand', label: ACTION_BAR_TEXT.stand };
  if (name === 'overwatch') return { icon: name, label: ACTION_BAR_TEXT.overwatch };
  if (name === 'ammo') return { icon: itemIcon(content, unit.weapon.ammo!), label: ACTION_BAR_TEXT.rounds };
  if (intent?.type === 'talk') return { icon: 'talk', label: ACTION_BAR_TEXT.talk };
  if (intent?.type === 'loot') return { icon: 'bag', label: ACTION_BAR_TEXT.loot };
  if (intent?.type === 'door')
    return { icon: 'door', label: intent.open ? ACTION_BAR_TEXT.open : ACTION_BAR_TEXT.shut };
  return { icon: name, label: capital(name), on: intent ? undefined : tool === name };
}

function wordsOf(
  { action, ability }: Button,
  { session }: Controls,
): readonly [title: string, about?: string] {
  const { content } = session.stage;
  if (ability !== undefined) return [capital(ability), abilityAbout(content, ability)];
  return ACTION_WORDS[action!];
}

function InHand({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const { stage, shown } = controls.session;
  const { item, ammo, loaded } = unit.weapon;
  const { name, ap, damage, magazine } = weaponOf(stage, unit);
  const spare = countOf(bagOf(shown, unit), ammo);
  return (
    <div class="in-hand">
      <Icon name={itemIcon(stage.content, item)} />
      <span>
        {capital(name)}
        {item !== name && '+'} <span class="ap">{apWords(ap)}</span>
      </span>
      <span class={magazine > 0 && loaded === 0 ? 'warning' : 'faint'}>
        {ammo === undefined
          ? ACTION_BAR_TEXT.damage(damage)
          : magazine > 0
            ? `${loaded}/${magazine} ${ammo} +${spare}`
            : itemWords(stage.content, ammo, spare)}
      </span>
    </div>
  );
}

/** Tells the style sheet where a button is, so that it can keep the tip on the screen. */
function notePlace({ currentTarget: button }: { currentTarget: HTMLElement }): void {
  const { left, width } = button.getBoundingClientRect();
  button.style.setProperty('--centre', `${left + width / 2}px`);
}

export function ActionBar({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const { keys } = settings.peek();
  return (
    <section class="panel action-bar" aria-label={ACTION_BAR_TEXT.title}>
      <InHand controls={controls} unit={unit} />
      {buttonsOf(controls.session, unit).map((button, n) => {
        const { action, ability, ap, refusal, left, cooldown } = button;
        const { icon, label, on } = faceOf(button, unit, controls);
        const [title, about] = wordsOf(button, controls);
        const key = action && keyName(keys[action]);
        return (
          <button
            key={action ?? ability}
            class={`ability ${refusal ? 'barred' : ''}`}
            aria-label={`${title}: ${label}`}
            aria-pressed={on}
            aria-describedby={`about-${n}`}
            aria-keyshortcuts={key}
            onClick={() => controls.push(button)}
            onPointerEnter={notePlace}
            onFocus={notePlace}
          >
            <kbd>{key}</kbd>
            <span class="cost ap">{cooldown ? ACTION_BAR_TEXT.cooldown(cooldown) : ap}</span>
            <Icon name={icon} />
            <span class="label">{left === undefined ? label : `${label} ${left}`}</span>
            <span class="panel tip" id={`about-${n}`} role="tooltip">
              <b>{title}</b> {ap !== undefined && <span class="ap">{apWords(ap)}</span>}
              <span>{about}</span>
              {refusal && <span class="warning">{refusalWords(refusal)}</span>}
            </span>
          </button>
        );
      })}
    </section>
  );
}
