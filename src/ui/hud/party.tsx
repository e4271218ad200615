import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { asksForLight } from '../../content/schema/environments.ts';
import type { Controls } from '../../input/controls.ts';
import type { Action } from '../../input/keys.ts';
import { type Unit, isUp } from '../../rules/state/unit.ts';
import { Icon, Portrait } from '../icon.tsx';
import type { RoomScreens } from '../online/room-screens.ts';
import { settings } from '../settings.ts';
import { keyLabel } from '../key-labels.ts';
import { Health, Pips } from './meters.tsx';
import { StatusIcons } from './statuses.tsx';
import { PARTY_TEXT } from '../../text/hud.ts';
import { Visibility } from './sneaking.tsx';

function conditionOf(unit: Unit): [icon: string, word: string] | undefined {
  if (!isUp(unit)) return ['medkit', PARTY_TEXT.down];
  if (unit.watching) return ['overwatch', PARTY_TEXT.watching];
  if (unit.holding) return ['hold', PARTY_TEXT.holding];
  return unit.stance === 'crouched' ? ['crouch', PARTY_TEXT.crouched] : undefined;
}

export function Party({ controls, room }: { controls: Controls; room?: RoomScreens }): JSX.Element {
  const { session, commands, pointing } = controls;
  const { keys } = settings.value;
  const isFinger = useRef(false);
  return (
    <section class="party-list" aria-label={PARTY_TEXT.title}>
      {session.shown.units
        .filter(({ side }) => side === session.viewer.side)
        .map((unit, n) => {
          const selected = unit.name === commands.selected;
          const condition = conditionOf(unit);
          const look = !isUp(unit) ? 'down' : session.squad.includes(unit) ? '' : 'allied';
          return (
            <button
              key={unit.name}
              class={`panel member ${look}`}
              aria-pressed={selected}
              onPointerDown={({ pointerType }) => (isFinger.current = pointerType !== 'mouse')}
              onClick={({ detail }) => controls.choose(unit, detail > 0 && isFinger.current)}
            >
              <Portrait unit={unit} />
              {n < 4 && <kbd aria-hidden="true">{keyLabel(keys[`unit-${n + 1}` as Action])}</kbd>}
              <span class="name">{unit.name}</span>
              <span class="marks">
                <StatusIcons unit={unit} />
                {(session.shown.phase === 'exploring' || asksForLight(session.stage.environment)) && (
                  <Visibility session={session} unit={unit} />
                )}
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
              {room?.owner(unit)}
            </button>
          );
        })}
    </section>
  );
}
