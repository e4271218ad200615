import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Elevations } from '../../range/elevations.ts';
import { STOCK_NAMES } from '../../range/props.ts';
import type { Range } from '../../range/range.ts';
import { fullCheck } from '../../visibility/full-check.ts';
import { SightCard } from '../hud/overlay-cards.tsx';
import { Icon } from '../icon.tsx';
import { settings } from '../settings.ts';
import { keyLabel } from '../key-labels.ts';
import { capital } from '../../text/numbers.ts';
import type { StartOptions } from '../start-options.ts';
import { Board } from './board.tsx';
import { OddsCard, VolleyCard } from './cards.tsx';
import { watchRangeKeys } from './keyboard.ts';
import { MuzzleView } from './muzzle-view.tsx';
import { People } from './people.tsx';
import { Selected } from './selected.tsx';
import { SideView } from './side-view.tsx';
import type { RangeScreen } from './range-screen.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { RANGE_TAB_TEXT, RANGE_TEXT } from '../../text/range.ts';
import { HOT_SEAT } from '../../game/controllers.ts';

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);

function MapPicker({ screen }: { screen: RangeScreen }): JSX.Element {
  const [maps, name] = [screen.maps.value, screen.name.value];
  const step = (by: number): void => void screen.open(maps.at((maps.indexOf(name) + by) % maps.length));
  return (
    <nav class="toolbar picker" aria-label={RANGE_TEXT.maps}>
      <button aria-label={RANGE_TEXT.previousMap} onClick={() => step(-1)}>
        {'<'}
      </button>
      <select
        aria-label={RANGE_TEXT.map}
        value={name}
        onChange={({ currentTarget }) => void screen.open(currentTarget.value)}
      >
        {[...new Set(maps.map(folderOf))].map((folder) => (
          <optgroup key={folder} label={capital(folder.slice(0, -1)) || RANGE_TEXT.otherMaps}>
            {maps
              .filter((map) => folderOf(map) === folder)
              .map((map) => (
                <option key={map} value={map}>
                  {map.slice(folder.length)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <button aria-label={RANGE_TEXT.nextMap} onClick={() => step(1)}>
        {'>'}
      </button>
    </nav>
  );
}

function Tools({ screen, range, rays }: { screen: RangeScreen; range?: Range; rays: boolean }): JSX.Element {
  const reset = (): void => {
    range?.reset();
    screen.centre();
  };
  return (
    <nav class="toolbar range-tools" aria-label={RANGE_TEXT.title}>
      <button
        aria-label={RANGE_TEXT.showRays}
        aria-pressed={rays}
        onClick={() => range && (range.showsRays = !rays)}
      >
        <Icon name="rays" /> <span>{RANGE_TEXT.rays}</span> <kbd>{keyLabel(settings.value.keys.rays)}</kbd>
      </button>
      <button aria-label={RANGE_TEXT.reset} onClick={reset}>
        <Icon name="undo" /> <span>{RANGE_TEXT.reset}</span>
      </button>
      <button aria-label={MENU_TEXT.mainMenu} onClick={() => screen.leave()}>
        <Icon name="menu" /> <span>{MENU_TEXT.mainMenu}</span>
      </button>
    </nav>
  );
}

function Stock({ range }: { range: Range }): JSX.Element {
  return (
    <div class="panel stock" role="group" aria-label={RANGE_TEXT.add}>
      <span class="faint">{RANGE_TEXT.add}</span>
      {[...STOCK_NAMES, 'bystander' as const].map((name) => (
        <button key={name} onClick={() => range.add(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}

type Tab = keyof typeof RANGE_TAB_TEXT;

/** Where the panels do not all fit, they are shown one group at a time. */
function Tabs({ tab, onPick }: { tab: Tab; onPick: (tab: Tab) => void }): JSX.Element {
  return (
    <div class="choices tabs">
      {(Object.keys(RANGE_TAB_TEXT) as Tab[]).map((name) => (
        <button key={name} aria-pressed={name === tab} onClick={() => onPick(name)}>
          {RANGE_TAB_TEXT[name]}
        </button>
      ))}
    </div>
  );
}

/** A click leaves the keyboard with the range, so that Space fires instead of pressing the button again. */
function dropFocus({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
}

export function FiringRange({
  screen,
  onPlay,
}: {
  screen: RangeScreen;
  onPlay: (map: string, options: StartOptions) => void;
}): JSX.Element {
  const range = screen.range.value;
  const trouble = screen.trouble.value;
  const elevations = range && new Elevations(range.duel);
  const impacts = range?.volley?.impacts ?? [];
  const duel = range?.duel;
  const yard = screen.yard.value;
  const [tab, setTab] = useState<Tab>('odds');
  useLayoutEffect(() => watchRangeKeys(screen), [screen]);
  return (
    <div
      class="range"
      data-tab={tab}
      aria-busy={screen.loading.value}
      data-revision={screen.revision.value}
      onClick={dropFocus}
    >
      {range && <Board screen={screen} range={range} />}
      <MapPicker screen={screen} />
      <Tools screen={screen} range={range} rays={range?.showsRays ?? false} />
      <Tabs tab={tab} onPick={setTab} />
      <div class="column setup">
        {range && <People range={range} />}
        {range && <Selected range={range} />}
      </div>
      {range && <Stock range={range} />}
      <div class="clearing" ref={(element) => void (screen.clearing = element)}>
        {screen.loading.value && (
          <p class="chip big" role="status">
            {RANGE_TEXT.loading}
          </p>
        )}
        {trouble && (
          <p class="alarm" role="alert">
            {RANGE_TEXT.badMap(trouble)}
          </p>
        )}
        {duel && range.showsRays && (
          <SightCard sight={fullCheck(duel.stage.world(duel.state), duel.shooter.at, duel.target.at)} />
        )}
      </div>
      <div class="diagrams">
        {elevations && <SideView elevations={elevations} impacts={impacts} />}
        {elevations && <MuzzleView elevations={elevations} impacts={impacts} />}
      </div>
      <div class="column results">
        {duel && <OddsCard duel={duel} />}
        {duel && <VolleyCard duel={duel} impacts={impacts} onFire={() => range.fire()} />}
        {yard && (
          <button class="yard" onClick={() => onPlay(yard, { controllers: HOT_SEAT })}>
            <Icon name="dynamite" /> {RANGE_TEXT.yard}
          </button>
        )}
      </div>
    </div>
  );
}
