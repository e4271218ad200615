import type { JSX } from 'preact';
import type { Controls } from '../../input/controls.ts';
import type { Action } from '../../input/keys.ts';
import { type Unit, isUp } from '../../rules/state/unit.ts';
import { Icon, Portrait } from '../icon.tsx';
import { settings } from '../settings.ts';
import { keyName } from '../../text/actions.ts';
import { Health, Pips } from './meters.tsx';
import { StatusIcons } from './statuses.tsx';

function conditionOf(unit: Unit): [icon: string, word: string] | undefined {
  if (!isUp(unit)) return ['medkit', 'Down'];
  if (unit.watching) return ['overwatch', 'On overwatch'];
  if (unit.holding) return ['hold', 'Holding'];
  return unit.stance === 'crouched' ? ['crouch', 'Crouched'] : undefined;
}

export function Party({ controls }: { controls: Controls }): JSX.Element {
  const { session, commands, pointing } = controls;
  const { keys } = settings.peek();
  return (
    <section class="party-list" aria-label="Party">
      {session.shown.units
        .filter(({ side }) => side === session.viewer.side)
        .map((unit, n) => {
          const selected = unit.name === commands.selected;
          const condition = conditionOf(unit);
          return (
            <button
              key={unit.name}
              class={`panel member ${isUp(unit) ? '' : 'down'}`}
              aria-pressed={selected}
              onClick={() => controls.choose(unit)}
            >
              <Portrait unit={unit} />
              {n < 4 && <kbd aria-hidden="true">{keyName(keys[`unit-${n + 1}` as Action])}</kbd>}
              <span class="name">
                <span>{unit.name}</span>
                <StatusIcons unit={unit} />
                {condition && (
                  <span role="img" aria-label={condition[1]} title={condition[1]}>
                    <Icon name={condition[0]} />
                  </span>
                )}
              </span>
              <Health unit={unit} />
              <span class="figure" aria-hidden="true">
                {unit.health}
              </span>
              {session.shown.phase !== 'exploring' && (
                <>
                  <Pips unit={unit} cost={selected ? pointing.preview?.steps.ap : 0} />
                  <span class="figure ap" aria-hidden="true">
                    {unit.ap}
                  </span>
                </>
              )}
            </button>
          );
        })}
    </section>
  );
}
