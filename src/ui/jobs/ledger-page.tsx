// What has been done, and what is left.
import type { ComponentChildren, JSX } from 'preact';
import { clauseOfKind } from '../../content/content.ts';
import type { DeedName } from '../../jobs/deeds.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { unlocksIn } from '../../jobs/unlocks.ts';
import { type Ledger, namesIn, seasonsIn } from '../../save/ledger.ts';
import { clauseWords } from '../../text/abilities.ts';
import { DEED_WORDS, LEDGER_TEXT as TEXT } from '../../text/ledger.ts';
import { capital } from '../../text/numbers.ts';
import { Icon, type IconLook } from '../icon.tsx';
import { MenuPage } from '../modal.tsx';

interface Line {
  readonly name: string;
  readonly about?: string;
  readonly status: keyof typeof TEXT.statuses;
  readonly icon?: IconLook;
}

const STATUS_ICONS = { done: 'check', open: 'flag', locked: 'key' } as const;

function Lines({
  title,
  lines,
  children,
}: {
  title: string;
  lines: readonly Line[];
  children?: ComponentChildren;
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>
        {title}{' '}
        <small>{TEXT.progress(lines.filter(({ status }) => status === 'done').length, lines.length)}</small>
      </h3>
      {children && <small>{children}</small>}
      <ul class={lines.some(({ about }) => about) ? 'card-grid' : 'figures'}>
        {lines.map(({ name, about, status, icon }) => (
          <li key={name} class={`card ${status}`}>
            <span role="img" aria-label={TEXT.statuses[status]}>
              <Icon name={icon ?? STATUS_ICONS[status]} />
            </span>
            <span>
              {name} {about && <small>{about}</small>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function LedgerPage({
  scenario,
  ledger,
  onClose,
}: {
  scenario: SeasonScenario;
  ledger: Ledger;
  onClose: () => void;
}): JSX.Element {
  const { rules, content, library } = scenario;
  const [open, finished] = [unlocksIn(rules, ledger), seasonsIn(ledger).filter((season) => season.finished)];
  const statusOf = (isDone: boolean, isOpen = true): Line['status'] =>
    isDone ? 'done' : isOpen ? 'open' : 'locked';
  const deeds = Object.entries(rules.deeds).map(([deed, clause]) => ({
    name: DEED_WORDS[deed as DeedName],
    about: TEXT.opens(clauseWords(content, clause!)),
    status: statusOf(namesIn(ledger, 'deed').includes(deed)),
  }));
  const tiers = rules.tiers.map(({ name, about }, n) => ({
    name: TEXT.tier(n + 1, name),
    about,
    status: statusOf(
      finished.some(({ tier = 1 }) => tier > n),
      n < open.tier,
    ),
  }));
  const crews = Object.entries(rules.crews).map(([name, { about, tier }]) => ({
    name,
    about: open.crews.includes(name) ? about : `${about} ${TEXT.opensWith(tier)}`,
    status: statusOf(
      finished.some(({ startingCrew }) => startingCrew === name),
      open.crews.includes(name),
    ),
  }));
  const bosses = [...new Set(library.tables.targets.map(({ kind }) => kind))].flatMap((kind) => {
    const clause = clauseOfKind(content, kind);
    const status = statusOf(namesIn(ledger, 'boss').includes(kind));
    return clause ? { name: capital(kind), about: clauseWords(content, clause), status } : [];
  });
  const clauses = rules.clauses.map((name) => ({
    name,
    icon: content.clauses[name]!.look,
    status: statusOf(namesIn(ledger, 'clause').includes(name), false),
  }));
  return (
    <MenuPage title={TEXT.title} class="ledger-page" onClose={onClose}>
      <div class="scroller stack" tabIndex={0}>
        <Lines title={TEXT.deeds} lines={deeds}>
          {TEXT.deedsAbout}
        </Lines>
        <Lines title={TEXT.tiers} lines={tiers}>
          {TEXT.tiersAbout}
        </Lines>
        <Lines title={TEXT.crews} lines={crews} />
        <Lines title={TEXT.bosses} lines={bosses} />
        <Lines title={TEXT.clauses} lines={clauses} />
      </div>
    </MenuPage>
  );
}
