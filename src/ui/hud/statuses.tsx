import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Unit } from '../../rules/state/unit.ts';
import { ContentContext, Icon } from '../icon.tsx';
import { capital } from '../../text/numbers.ts';
import { statusAbout } from '../../text/records.ts';

export function StatusIcons({ unit }: { unit: Unit }): JSX.Element {
  const content = useContext(ContentContext);
  const names = unit.statuses.map(({ name }) => name);
  const countOf = (name: string): number => names.filter((other) => other === name).length;
  return (
    <>
      {[...new Set(names)].map((name) => (
        <span
          key={name}
          role="img"
          aria-label={capital(name)}
          title={`${capital(name)}: ${statusAbout(content, name)}`}
        >
          <Icon name={content.statuses[name]!.look} />
          {countOf(name) > 1 && countOf(name)}
        </span>
      ))}
    </>
  );
}
