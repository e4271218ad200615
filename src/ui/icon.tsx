import { type CSSProperties, type JSX, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import drawn from '../../assets/content/drawn.json' with { type: 'json' };
import portraits from '../../assets/sheets/portraits.png';
import faces from '../../assets/sheets/recruit-faces.png';
import { BASE_CONTENT } from '../content/base.ts';
import { COIN, type Content, itemOf, recordOf } from '../content/content.ts';
import { type Drawable, coloursOf, lookOf } from '../display/look.ts';
import { SIDES } from '../rules/state/names.ts';
import { coloursKey, drawRecoloured } from '../display/recolour.ts';
import type { Colours, Unit } from '../rules/state/unit.ts';

const ICONS = import.meta.glob<string>('../../assets/sheets/icons/*.png', { eager: true, import: 'default' });
const PORTRAIT_PIXELS = 32;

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

/** The sheet is a column of squares, by figure and then by side. */
function portraitRow(figure: string, side: Unit['side']): number {
  return drawn.figures.indexOf(figure) * SIDES.length + SIDES.indexOf(side);
}

/** Crops the sheet to one of them, at any size. Row 0 is the top of any picture. */
function portraitCrop(row: number): CSSProperties {
  const share = row / (drawn.figures.length * SIDES.length - 1);
  return { aspectRatio: '1', objectFit: 'cover', objectPosition: `50% ${100 * share}%` };
}

function Recoloured({ row, colours }: { row: number; colours: Colours }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    const images = [portraits, faces].map((src) => Object.assign(new Image(), { src }));
    const draw = (): void => {
      if (!images.every(({ complete }) => complete)) return;
      drawRecoloured(context, images[0]!, colours, row * PORTRAIT_PIXELS);
      if (colours.face !== undefined) context.drawImage(images[1]!, 0, -colours.face * PORTRAIT_PIXELS);
    };
    for (const image of images) image.addEventListener('load', draw);
    draw();
  }, []);
  return <canvas ref={canvas} class="portrait" width={PORTRAIT_PIXELS} height={PORTRAIT_PIXELS} />;
}

export function Portrait({ unit }: { unit: Drawable & Pick<Unit, 'side'> }): JSX.Element {
  const content = useContext(ContentContext);
  const { figure, image, sheet = image, portrait = sheet } = lookOf(content, unit);
  const own = recordOf(content.images, portrait);
  const [row, colours] = [portraitRow(figure, unit.side), coloursOf(unit)];
  if (colours && !own)
    return <Recoloured key={`${row} ${coloursKey(colours)} ${colours.face}`} row={row} colours={colours} />;
  const style = portraitCrop(own ? 0 : row);
  return <img class="portrait" alt="" draggable={false} src={own ?? portraits} style={style} />;
}
