import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Button, buttonName, buttonsOf, unfoldedOf } from '../../input/buttons.ts';
import type { Controls } from '../../input/controls.ts';
import { bagOf, countOf } from '../../rules/state/bag.ts';
import { weaponOf } from '../../rules/state/stats.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { ACTION_BAR_TEXT } from '../../text/actions.ts';
import { apWords, capital } from '../../text/numbers.ts';
import { itemWords } from '../../text/records.ts';
import { Icon, itemIcon } from '../icon.tsx';
import { usePressElsewhere } from '../press-elsewhere.ts';
import { ActionButton } from './action-button.tsx';
import { faceOf } from './button-faces.ts';
import { useNewButtons } from './new-buttons.ts';

function InHand({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const { stage, shown } = controls.session;
  const { item, ammo, loaded } = unit.weapon;
  const { ap, damage, magazine } = weaponOf(stage, unit);
  const spare = countOf(bagOf(shown, unit), ammo);
  return (
    <div class="panel in-hand">
      <Icon name={itemIcon(stage.content, item)} />
      <span>
        {capital(item)} <span class="ap">{apWords(ap)}</span>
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

/** How many buttons the style sheet has room for: its columns, times its `--rows`. */
function capacityOf(grid: HTMLElement): number {
  const style = getComputedStyle(grid);
  return style.gridTemplateColumns.split(' ').length * Number(style.getPropertyValue('--rows'));
}

/** The buttons that there is no room for are folded away behind the last. */
export function ActionBar({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const [capacity, setCapacity] = useState(Infinity);
  const [unfolded, setUnfolded] = useState(false);
  const bar = usePressElsewhere<HTMLElement>(unfolded, () => setUnfolded(false));
  const grid = useRef<HTMLDivElement>(null);
  const { hiddenButtons } = controls.session.adventure;
  const { isNew, noteSeen } = useNewButtons(hiddenButtons);
  // A hidden button's key still works, and it shows while that has it switched on.
  const buttons = buttonsOf(controls.session, unit).filter(
    (button) => !hiddenButtons?.includes(buttonName(button)) || faceOf(button, unit, controls).on,
  );
  const folds = buttons.length > capacity;
  const inView = folds && !unfolded ? unfoldedOf(buttons, capacity - 1) : buttons;
  const foldsNew = buttons.some((button) => !inView.includes(button) && isNew(buttonName(button)));
  useLayoutEffect(() => {
    const measure = (): void => setCapacity(capacityOf(grid.current!));
    // In the next frame, since an observer may not change the size of what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => grid.current && measure()));
    measure();
    observer.observe(grid.current!);
    return () => observer.disconnect();
  }, [buttons.length]);
  const push = (button: Button): void => {
    controls.push(button);
    if (button.action !== 'aim' && button.action !== 'part') setUnfolded(false);
  };
  return (
    <section
      ref={bar}
      class="action-bar"
      style={{ '--count': buttons.length }}
      aria-label={ACTION_BAR_TEXT.title}
    >
      <InHand controls={controls} unit={unit} />
      <div ref={grid} class="panel abilities">
        {inView.map((button) => (
          <ActionButton
            key={buttonName(button)}
            controls={controls}
            unit={unit}
            button={button}
            isNew={isNew(buttonName(button))}
            onSeen={() => noteSeen(buttonName(button))}
            onPush={push}
          />
        ))}
        {folds && (
          <button
            class={`ability more ${foldsNew ? 'new' : ''}`}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            <span class="chevron" />
            <span class="label">{unfolded ? ACTION_BAR_TEXT.fewer : ACTION_BAR_TEXT.more}</span>
          </button>
        )}
      </div>
    </section>
  );
}
