// The clauses in force: a row of icons, the page that it opens, and their lines on the card.
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Session } from '../../game/session.ts';
import type { Preview } from '../../input/preview.ts';
import { clausesOf } from '../../rules/state/clauses.ts';
import { opposing } from '../../rules/state/state.ts';
import { clauseWords } from '../../text/abilities.ts';
import { CLAUSE_TEXT, termsOf } from '../../text/clauses.ts';
import { withChance } from '../../text/numbers.ts';
import type { Battle } from '../battle.ts';
import { ClauseList, ClausePicker } from '../clause-list.tsx';
import { ContentContext, Icon } from '../icon.tsx';
import { MenuPage } from '../modal.tsx';

function mayChoose({ scenario, place, shown, replayer }: Session): boolean {
  return scenario.features(place).practice === true && shown.side === 'party' && !replayer;
}

/** Each lights up as it fires. */
export function ClauseRow({ battle, onOpen }: { battle: Battle; onOpen: () => void }): JSX.Element | null {
  const { session } = battle.controls;
  const { shown, stage } = session;
  const isEmpty = !shown.clauses.some(({ side }) => side === shown.side);
  if (shown.clauses.length === 0 && !mayChoose(session)) return null;
  const fired = battle.firedClause.value;
  return (
    <button
      class="panel clause-row"
      aria-label={mayChoose(session) ? CLAUSE_TEXT.choose : CLAUSE_TEXT.title}
      onClick={onOpen}
    >
      {mayChoose(session) && isEmpty && CLAUSE_TEXT.choose}
      {shown.clauses.map(({ name, side }, n) => {
        const isTheirs = side !== shown.side;
        const hasFired = fired?.name === name && fired.isTheirs === isTheirs;
        return (
          <span
            key={`${n} ${hasFired && fired.id}`}
            class={`${isTheirs ? 'theirs' : ''} ${hasFired ? 'fired' : ''}`}
            title={clauseWords(stage.content, name)}
          >
            <Icon name={stage.content.clauses[name]!.look} />
            {isTheirs && shown.clauses.filter((one) => one.side === side).length === 1 && name}
          </span>
        );
      })}
    </button>
  );
}

export function ClausePage({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { shown, state } = session;
  const [own, theirs] = [shown.side, opposing(shown.side)].map((side) =>
    shown.clauses.filter((held) => held.side === side),
  );
  if (mayChoose(session))
    return (
      <ClausePicker
        held={clausesOf(state, 'party')}
        onChange={(clauses) => session.send({ type: 'clauses', clauses })}
        onClose={onClose}
      />
    );
  return (
    <MenuPage title={CLAUSE_TEXT.title} class="clause-page" onClose={onClose}>
      <div class="scroller card-list" tabIndex={0}>
        <small>{CLAUSE_TEXT.about}</small>
        <ClauseList clauses={own!} />
        {theirs!.length > 0 && <h3 class="foe-ink">{CLAUSE_TEXT.theirs}</h3>}
        <ClauseList clauses={theirs!} />
      </div>
    </MenuPage>
  );
}

/** With more on a brief card than this, each has only its name. */
const MOST_EXPLAINED = 2;

export function Terms({ preview, isFull }: { preview: Preview; isFull: boolean }): JSX.Element | null {
  const content = useContext(ContentContext);
  const terms = termsOf(content, preview);
  if (terms.length === 0) return null;
  return (
    <div class={`terms ${!isFull && terms.length > MOST_EXPLAINED ? 'many' : ''}`}>
      {' '}
      {terms.map(({ name, about, look, isTheirs, chance }) => (
        <p key={`${name} ${isTheirs}`} class={`term ${isTheirs ? 'theirs' : ''}`}>
          <Icon name={{ icon: 'clause', ...look }} />
          <span>
            <b>{chance === undefined ? name : withChance(name, chance)}</b> <span class="about">{about}</span>
          </span>
        </p>
      ))}{' '}
    </div>
  );
}
