import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SeasonCommand } from '../../jobs/commands.ts';
import { CREW_LEVELS_AT, crewLevel, crewUnit, perksOffered, traitOf, worthOf } from '../../jobs/crew.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { DOCTOR_FEES, healingFee } from '../../jobs/season.ts';
import { policyCost } from '../../jobs/week.ts';
import { squadSizeOf } from '../../jobs/terms.ts';
import type { CrewMember } from '../../save/format/season.ts';
import { perkAbout } from '../../text/abilities.ts';
import { CREW_TEXT as TEXT, fullName, injuryWords } from '../../text/jobs.ts';
import { Health } from '../hud/meters.tsx';
import { Icon, Portrait } from '../icon.tsx';
import { Coins, CommandButton, ItemName } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';

function MemberCard({
  scenario,
  member,
  children,
}: {
  scenario: SeasonScenario;
  member: CrewMember;
  children: ComponentChildren;
}): JSX.Element {
  const [unit, trait] = [crewUnit(scenario, member), traitOf(scenario, member)];
  const { kind, xp, weapon, wears, supplies, perks } = member;
  const items = [
    weapon,
    wears ?? [],
    ...supplies.map(([item, count]) => Array<string>(count).fill(item)),
  ].flat();
  return (
    <article class="panel crew-card" aria-label={fullName(member)}>
      <header class="card">
        <Portrait unit={unit} />
        <div>
          <h3>{fullName(member)}</h3>
          <small>{TEXT.rank(kind, crewLevel(member), xp, CREW_LEVELS_AT[perks.length])}</small>
          <Health unit={unit} />
          <p class="figures">
            <span>
              <Icon name="heart" /> {unit.health}/{unit.maxHealth}
            </span>
            <span>{TEXT.aim(unit.skill)}</span>
            <span>{TEXT.ap(unit.maxAp)}</span>
          </p>
        </div>
      </header>
      <p class="figures">
        {items.map((item, n) => (
          <ItemName key={n} item={item} />
        ))}
      </p>
      {trait.about && (
        <small>
          <span class="trait">{member.trait}.</span> {trait.about}
        </small>
      )}
      {perks.map((perk) => (
        <small key={perk}>
          <span class="party-ink">{perk}.</span> {perkAbout(scenario.content, scenario.content.perks[perk]!)}
        </small>
      ))}
      <div class="card-list">{children}</div>
    </article>
  );
}

function Dismissal({ session, name }: { session: SeasonSession; name: string }): JSX.Element {
  const [isAsked, setIsAsked] = useState(false);
  const command = { type: 'dismiss', member: name } as const;
  return (
    <button
      class={isAsked ? 'danger' : 'quiet'}
      disabled={!session.allows(command)}
      onBlur={() => setIsAsked(false)}
      onClick={({ detail }) => (isAsked ? detail < 2 && session.send(command) : setIsAsked(true))}
    >
      {isAsked ? TEXT.confirmDismiss(name) : TEXT.dismiss}
    </button>
  );
}

interface PurchaseProps {
  readonly session: SeasonSession;
  readonly command: SeasonCommand;
  readonly fee: number;
  readonly icon: string;
  readonly children: ComponentChildren;
}

function Purchase({ session, command, fee, icon, children }: PurchaseProps): JSX.Element {
  return (
    <CommandButton session={session} command={command} class="card">
      <Icon name={icon} />
      <span>{children}</span>
      <Coins count={fee} />
    </CommandButton>
  );
}

function Care({ session, member }: { session: SeasonSession; member: CrewMember }): JSX.Element {
  const [{ scenario }, { name, wounds, injuries, insured = false }] = [session, member];
  const perks = perksOffered(scenario, session.season.value.seed, member);
  return (
    <>
      {perks.length > 0 && <p class="good">{TEXT.levelUp}</p>}
      {perks.map((perk) => (
        <CommandButton
          key={perk}
          session={session}
          command={{ type: 'level', member: name, perk }}
          class="card perk"
        >
          <Icon name="star" />
          <span>
            {perk} <small>{perkAbout(scenario.content, scenario.content.perks[perk]!)}</small>
          </span>
        </CommandButton>
      ))}
      {wounds > 0 && (
        <Purchase
          session={session}
          command={{ type: 'heal', member: name }}
          fee={healingFee(member)}
          icon="medkit"
        >
          {TEXT.heal(wounds)}
        </Purchase>
      )}
      {injuries.map((injury) => (
        <Purchase
          key={injury}
          session={session}
          command={{ type: 'cure', member: name, injury }}
          fee={DOCTOR_FEES.injury}
          icon="blood"
        >
          {TEXT.cure(injury)} <small class="warning">{injuryWords(scenario.rules, injury)}</small>
        </Purchase>
      ))}
      <button
        class="card"
        aria-pressed={insured}
        onClick={() => session.send({ type: 'insure', member: name, insured: !insured })}
      >
        <Icon name={insured ? 'check' : 'shield'} />
        <span>
          {TEXT.insure(insured)}
          <small>{TEXT.policy(policyCost(scenario, member), worthOf(scenario, member))}</small>
        </span>
      </button>
      <Dismissal session={session} name={name} />
    </>
  );
}

export function CrewList({ session }: { session: SeasonSession }): JSX.Element {
  const { crew } = session.season.value;
  return (
    <>
      <p class="note">{crew.length > 0 ? TEXT.about : TEXT.nobody}</p>
      <div class="card-grid">
        {crew.map((member) => (
          <MemberCard key={member.id} scenario={session.scenario} member={member}>
            <Care session={session} member={member} />
          </MemberCard>
        ))}
      </div>
    </>
  );
}

export function RecruitList({ session }: { session: SeasonSession }): JSX.Element {
  const season = session.season.value;
  return (
    <>
      <p class="note">
        {TEXT.hiring(
          season.crew.map(({ name }) => name),
          squadSizeOf(session.scenario.rules, season),
        )}
      </p>
      <div class="card-grid">
        {season.board.recruits.map(({ member, fee }) => (
          <MemberCard key={member.id} scenario={session.scenario} member={member}>
            <Purchase session={session} command={{ type: 'hire', recruit: member.id }} fee={fee} icon="check">
              {TEXT.hire(member.name)}
            </Purchase>
          </MemberCard>
        ))}
      </div>
    </>
  );
}
