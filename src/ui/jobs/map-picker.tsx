import type { JSX } from 'preact';
import { SKIRMISH_TEXT as TEXT } from '../../text/skirmish.ts';
import { Icon } from '../icon.tsx';
import { MenuPage } from '../modal.tsx';
import type { OfferedMap } from './offered-maps.ts';

/** `npm run pictures:maps` takes them. They are fetched only when they are shown. */
const PICTURES = import.meta.glob<string>('../../../assets/previews/**/*.jpg', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

export function MapPicture({ choice: { map, setting } }: { choice: OfferedMap }): JSX.Element {
  const address = PICTURES[`../../../assets/previews/${map ?? `generated/${setting}`}.jpg`];
  return <span class="map-picture">{address ? <img alt="" src={address} /> : <Icon name="help" />}</span>;
}

interface Props {
  readonly choices: readonly OfferedMap[];
  readonly chosen: OfferedMap;
  readonly onChoose: (choice: OfferedMap) => void;
  readonly onClose: () => void;
}

export function MapPicker({ choices, chosen, onChoose, onClose }: Props): JSX.Element {
  const cards = (some: readonly OfferedMap[]): JSX.Element => (
    <div class="map-cards">
      {some.map((choice, n) => (
        <button
          key={n}
          aria-pressed={choice === chosen}
          autofocus={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          <MapPicture choice={choice} />
          {choice.title}
        </button>
      ))}
    </div>
  );
  return (
    <MenuPage title={TEXT.chooseMap} onClose={onClose}>
      <div class="scroller stack">
        <h3>{TEXT.newMaps}</h3>
        {cards(choices.filter(({ map }) => map === undefined))}
        <h3>{TEXT.ownMaps}</h3>
        {cards(choices.filter(({ map }) => map !== undefined))}
      </div>
    </MenuPage>
  );
}
