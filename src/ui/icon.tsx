import type { JSX } from 'preact';
import type { Unit } from '../rules/unit.ts';

const ICONS = import.meta.glob<string>('../../assets/sheets/icons/*.png', { eager: true, import: 'default' });
const PORTRAITS = import.meta.glob<string>('../../assets/sheets/portraits/*.png', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

/** Decoration only: whatever holds it carries the name. */
export function Icon({ name }: { name: string }): JSX.Element {
  return <img class="icon" alt="" draggable={false} src={ICONS[`../../assets/sheets/icons/${name}.png`]} />;
}

export function Portrait({ unit: { kind, side } }: { unit: Pick<Unit, 'kind' | 'side'> }): JSX.Element {
  return (
    <img
      class="portrait"
      alt=""
      draggable={false}
      src={PORTRAITS[`../../assets/sheets/portraits/${kind}-${side}.png`]}
    />
  );
}
