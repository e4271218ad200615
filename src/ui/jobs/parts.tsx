// Small things that several pages of Jobs show.
import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { COIN } from '../../content/content.ts';
import type { SeasonCommand } from '../../jobs/commands.ts';
import type { SeasonRules } from '../../jobs/rules.ts';
import type { Season } from '../../save/format/season.ts';
import { JOBS_TEXT } from '../../text/jobs.ts';
import { useClipboard } from '../clipboard.ts';
import { stepFocus } from '../focus.ts';
import { ContentContext, Icon, itemIcon } from '../icon.tsx';
import { linkTo } from './links.ts';
import type { SeasonSession } from './season-session.ts';

interface SheetProps {
  readonly title: string;
  /** Its name for a screen reader. */
  readonly label?: string;
  readonly class?: string;
  /** Shown beside the title. */
  readonly corner: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A page that is a screen of its own, so that windows can open over it. */
export function JobsPage({
  title,
  label = title,
  class: look = '',
  corner,
  children,
}: SheetProps): JSX.Element {
  return (
    <div class="jobs" onKeyDown={stepFocus}>
      <section class={`panel window page ${look}`} aria-label={label}>
        <header>
          <h2>{title}</h2>
          {corner}
        </header>
        {children}
      </section>
    </div>
  );
}

export function Coins({ count }: { count: number }): JSX.Element {
  return (
    <span class={`coins ${count < 0 ? 'warning' : ''}`} role="img" aria-label={JOBS_TEXT.coins(count)}>
      <Icon name={COIN} />
      {count}
    </span>
  );
}

export function ItemName({ item }: { item: string }): JSX.Element {
  const content = useContext(ContentContext);
  return (
    <span class="item-name">
      <Icon name={itemIcon(content, item)} /> {item}
    </span>
  );
}

interface CommandProps {
  readonly session: SeasonSession;
  readonly command: SeasonCommand;
  readonly class?: string;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** Disabled while the season would refuse its command. The second click of a double one does not count. */
export function CommandButton({ session, command, class: look, label, children }: CommandProps): JSX.Element {
  return (
    <button
      class={look}
      aria-label={label}
      disabled={!session.allows(command)}
      onClick={({ detail }) => detail < 2 && session.send(command)}
    >
      {children}
    </button>
  );
}

/** The link is in a box as well, for a browser that keeps its clipboard from the page. */
export function SeasonLink({ rules, season }: { rules: SeasonRules; season: Season }): JSX.Element {
  const link = linkTo(rules, season);
  const [copied, copy] = useClipboard(link);
  return (
    <div class="with-button">
      <input
        readOnly
        aria-label={JOBS_TEXT.link}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button onClick={copy}>{copied === 'done' ? JOBS_TEXT.copied : JOBS_TEXT.copy}</button>
    </div>
  );
}

/** A `ref` for the control that has the keyboard as a page opens. */
export function focusFirst(control: HTMLElement | null): void {
  control?.focus({ preventScroll: true });
}
