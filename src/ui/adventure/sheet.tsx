// The character sheet, with the party's bag.
import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Adventure } from '../../adventure/adventure.ts';
import type { Command, EquipSlot } from '../../adventure/commands.ts';
import { hasChoicesDue, levelOf, perksOpenTo, unspent } from '../../adventure/party/growth.ts';
import { itemOf, type Content } from '../../content/content.ts';
import { LEVELS_AT, SKILL, SKILL_NAMES } from '../../content/growth.ts';
import { listOf } from '../../rules/state/bag.ts';
import { skillOf } from '../../rules/state/stats.ts';
import type { Growth, Unit } from '../../rules/state/unit.ts';
import { perkAbout } from '../../text/abilities.ts';
import { capital } from '../../text/numbers.ts';
import { itemAbout, itemWords } from '../../text/records.ts';
import { EQUIP_SLOT_NAMES, SHEET_TEXT, SKILL_ABOUT } from '../../text/sheet.ts';
import { ContentContext, Icon, itemIcon, Portrait } from '../icon.tsx';
import { MenuPage } from '../modal.tsx';

interface Props {
  readonly adventure: Adventure;
  readonly content: Content;
  readonly growth: Growth;
  readonly unit: Unit;
  readonly send: (command: Command) => void;
}

function Skills({ content, growth, unit, send }: Props): JSX.Element {
  const { points } = unspent(growth);
  return (
    <section aria-label={SHEET_TEXT.skills}>
      <h3>
        {SHEET_TEXT.skills} {points > 0 && <span class="good">{SHEET_TEXT.toSpend(points)}</span>}
      </h3>
      {SKILL_NAMES.map((skill) => (
        <div key={skill} class="card">
          <strong>{skillOf(content, unit, skill)}</strong>
          <span>
            {capital(skill)}
            <small>{SKILL_ABOUT[skill]}</small>
          </span>
          <button
            aria-label={SHEET_TEXT.train(skill)}
            disabled={points === 0 || skillOf(content, unit, skill) === SKILL.most}
            onClick={() => send({ type: 'train', unit: unit.name, skill })}
          >
            +{SKILL.step}
          </button>
        </div>
      ))}
    </section>
  );
}

function Perks({ content, growth, unit, send }: Props): JSX.Element {
  const { perks } = unspent(growth);
  return (
    <section aria-label={SHEET_TEXT.perks} class="card-list">
      <h3>
        {SHEET_TEXT.perks} {perks > 0 && <span class="good">{SHEET_TEXT.toChoose(perks)}</span>}
      </h3>
      {growth.perks.length + perks === 0 && <p class="faint">{SHEET_TEXT.noPerks}</p>}
      {growth.perks.map((perk) => (
        <p key={perk} class="card">
          <Icon name="star" />
          <span>
            {perk}
            <small>{perkAbout(content, content.perks[perk]!)}</small>
          </span>
        </p>
      ))}
      {(perks > 0 ? perksOpenTo(content, unit) : []).map((perk) => (
        <button key={perk} class="card" onClick={() => send({ type: 'perk', unit: unit.name, perk })}>
          <span>+</span>
          <span>
            {perk}
            <small>{perkAbout(content, content.perks[perk]!)}</small>
          </span>
        </button>
      ))}
    </section>
  );
}

function Equipment({ adventure, content, unit, send }: Props): JSX.Element {
  const held = { weapon: unit.weapon.item, sidearm: unit.sidearm?.item, armour: unit.sheet.wears };
  return (
    <section aria-label={SHEET_TEXT.equipment} class="card-list">
      {(Object.keys(EQUIP_SLOT_NAMES) as EquipSlot[]).map((slot) => {
        const item = held[slot];
        const fitting = listOf(adventure.state.bag).filter(
          ([name]) => itemOf(content, name)?.kind === (slot === 'armour' ? 'armour' : 'weapon'),
        );
        return (
          <div key={slot} role="group" aria-label={EQUIP_SLOT_NAMES[slot]}>
            <h3>{EQUIP_SLOT_NAMES[slot]}</h3>
            <p class="card">
              <Icon name={item === undefined ? 'shield' : itemIcon(content, item)} />
              <span>
                {item === undefined ? SHEET_TEXT.emptySlot : capital(item)}
                <small>{item !== undefined && itemAbout(content, item)}</small>
              </span>
            </p>
            <div class="swaps">
              {fitting.map(([name]) => (
                <button
                  key={name}
                  title={itemAbout(content, name)}
                  onClick={() => send({ type: 'equip', unit: unit.name, slot, item: name })}
                >
                  {SHEET_TEXT.equip(name)}
                </button>
              ))}
              {item !== undefined && slot !== 'weapon' && (
                <button onClick={() => send({ type: 'equip', unit: unit.name, slot })}>
                  {SHEET_TEXT.unequip}
                </button>
              )}
            </div>
          </div>
        );
      })}
    </section>
  );
}

export function PartySheet({
  adventure,
  first,
  send,
  onClose,
}: Pick<Props, 'adventure' | 'send'> & { first: string; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(first);
  const party = adventure.state.units.filter(({ side }) => side === 'party');
  const unit = party.find((member) => member.name === name) ?? party[0]!;
  const { growth } = unit.sheet;
  const content = useContext(ContentContext);
  const level = levelOf(adventure.xp);
  const next = LEVELS_AT[level - 1];
  return (
    <MenuPage title={SHEET_TEXT.title} class="sheet" closedBy="sheet" onClose={onClose}>
      <div class="choices members">
        {party.map((member) => (
          <button
            key={member.name}
            class="card"
            aria-pressed={member === unit}
            onClick={() => setName(member.name)}
          >
            <Portrait unit={member} />
            <span>
              {member.name} {hasChoicesDue(member) && <span class="good">+</span>}
              <small>{capital(member.kind)}</small>
            </span>
          </button>
        ))}
      </div>
      <p class="stats">
        {SHEET_TEXT.level(level)} <span class="faint">({SHEET_TEXT.experience(adventure.xp, next)})</span>.{' '}
        {SHEET_TEXT.stats(unit)}{' '}
        {adventure.state.phase !== 'exploring' && <span class="warning">{SHEET_TEXT.inFight}</span>}
      </p>
      <div class="scroller columns">
        <fieldset disabled={adventure.state.phase !== 'exploring'}>
          {growth &&
            [Skills, Perks, Equipment].map((Part, n) => (
              <Part key={n} adventure={adventure} content={content} growth={growth} unit={unit} send={send} />
            ))}
        </fieldset>
        <section aria-label={SHEET_TEXT.bag}>
          <h3>{SHEET_TEXT.bag}</h3>
          {listOf(adventure.state.bag).map(([item, count]) => (
            <p key={item} class="card">
              <Icon name={itemIcon(content, item)} />
              <span>
                {capital(itemWords(content, item, count))}
                <small>{itemAbout(content, item)}</small>
              </span>
            </p>
          ))}
        </section>
      </div>
    </MenuPage>
  );
}
