import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Unit } from '../../rules/state/unit.ts';
import { ContentContext, Icon } from '../icon.tsx';
import { capital } from '../../text/numbers.ts';
import { statusAbout } from '../../text/records.ts';

export function StatusIcons({ unit }: { unit: Unit }): JSX.Element {
  const content = useContext(ContentContext);
  return (
    <>
      {unit.statuses.map(({ name }) => (
        <span
          key={name}
          role="img"
          aria-label={capital(name)}
          title={`${capital(name)}: ${statusAbout(content, name)}`}
        >
          <Icon name={content.statuses[name]!.look} />
        </span>
      ))}
    </>
  );
}
