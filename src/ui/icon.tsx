import { type JSX, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { BASE_CONTENT } from '../content/base.ts';
import { COIN, type Content, itemOf, recordOf } from '../content/content.ts';
import type { Unit } from '../rules/state/unit.ts';

const ICONS = import.meta.glob<string>('../../assets/sheets/icons/*.png', { eager: true, import: 'default' });
const PORTRAITS = import.meta.glob<string>('../../assets/sheets/portraits/*.png', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

/** The records of the map that is on the screen. */
export const ContentContext = createContext(BASE_CONTENT);

export interface IconLook {
  readonly icon: string;
  readonly image?: string;
}

/** It has no alt text, so its parent must have an accessible name. */
export function Icon({ name }: { name: string | IconLook }): JSX.Element {
  const { icon, image } = typeof name === 'string' ? { icon: name, image: undefined } : name;
  const own = recordOf(useContext(ContentContext).images, image);
  return (
    <img class="icon" alt="" draggable={false} src={own ?? ICONS[`../../assets/sheets/icons/${icon}.png`]} />
  );
}

/** An item without a look of its own has its weapon's or its round's. */
export function itemIcon(content: Content, name: string): IconLook {
  const item = itemOf(content, name);
  if (!item) return { icon: name === COIN ? 'coin' : 'key' };
  const { icon, image } = item.look;
  const borrowed = (recordOf(content.weapons, item.weapon) ?? recordOf(content.ammo, name))?.look;
  return icon === undefined && image === undefined && borrowed ? borrowed : { icon: icon ?? 'star', image };
}

export function Portrait({ unit: { kind, side } }: { unit: Pick<Unit, 'kind' | 'side'> }): JSX.Element {
  const { kinds, images } = useContext(ContentContext);
  const { figure, image, portrait = image } = kinds[kind]!.look;
  const src = recordOf(images, portrait) ?? PORTRAITS[`../../assets/sheets/portraits/${figure}-${side}.png`];
  return <img class="portrait" alt="" draggable={false} src={src} />;
}
