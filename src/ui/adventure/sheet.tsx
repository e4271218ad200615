// The character sheet, with the party's bag.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Adventure, Sheet } from '../../adventure/adventure.ts';
import type { Deed, Slot } from '../../adventure/deeds.ts';
import { listOf } from '../../adventure/goods.ts';
import { hasChoicesDue, levelOf, perksOpenTo, sheetOf, skillOf, unspent } from '../../adventure/growth.ts';
import { LEVELS_AT, PERKS, SKILL, SKILL_NAMES, type SkillName } from '../../content/growth.ts';
import { ITEMS } from '../../content/items.ts';
import type { Unit } from '../../rules/unit.ts';
import { Icon, Portrait } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import { itemAbout, itemIcon, itemWords } from '../words/news.ts';
import { capital } from '../words/percent.ts';

interface Props {
  readonly adventure: Adventure;
  readonly sheet: Sheet;
  readonly unit: Unit;
  readonly send: (deed: Deed) => void;
}

const SKILLS: Readonly<Record<SkillName, string>> = {
  aim: 'Tightens every shot and blow',
  talk: 'Wins arguments',
  stealth: 'Guards notice you later',
  medicine: 'Medkits heal more',
};
const SLOTS: Readonly<Record<Slot, string>> = { arm: 'In hand', sidearm: 'Second weapon', armour: 'Wearing' };

function Skills({ adventure, sheet, unit, send }: Props): JSX.Element {
  const { points } = unspent(adventure, sheet);
  return (
    <section aria-label="Skills">
      <h3>Skills {points > 0 && <span class="good">{points} to spend</span>}</h3>
      {SKILL_NAMES.map((skill) => (
        <div key={skill} class="ware">
          <strong>{skillOf(sheet, unit, skill)}</strong>
          <span>
            {capital(skill)}
            <small>{SKILLS[skill]}</small>
          </span>
          <button
            aria-label={`Train ${skill}`}
            disabled={points === 0 || skillOf(sheet, unit, skill) === SKILL.most}
            onClick={() => send({ type: 'train', unit: unit.name, skill })}
          >
            +{SKILL.step}
          </button>
        </div>
      ))}
    </section>
  );
}

function Perks({ adventure, sheet, unit, send }: Props): JSX.Element {
  const { perks } = unspent(adventure, sheet);
  return (
    <section aria-label="Perks" class="wares">
      <h3>Perks {perks > 0 && <span class="good">{perks} to choose</span>}</h3>
      {sheet.perks.length + perks === 0 && <p class="faint">One comes with each level.</p>}
      {sheet.perks.map((perk) => (
        <p key={perk} class="ware">
          <Icon name="star" />
          <span>
            {perk}
            <small>{PERKS[perk].about}</small>
          </span>
        </p>
      ))}
      {(perks > 0 ? perksOpenTo(sheet) : []).map((perk) => (
        <button key={perk} class="ware" onClick={() => send({ type: 'perk', unit: unit.name, perk })}>
          <span>+</span>
          <span>
            {perk}
            <small>{PERKS[perk].about}</small>
          </span>
        </button>
      ))}
    </section>
  );
}

function Equipment({ adventure, sheet, unit, send }: Props): JSX.Element {
  const { arm, sidearm } = unit;
  const held = {
    arm: arm.item ?? arm.weapon,
    sidearm: sidearm?.item ?? sidearm?.weapon,
    armour: sheet.wears,
  };
  return (
    <section aria-label="Equipment" class="wares">
      {(Object.keys(SLOTS) as Slot[]).map((slot) => {
        const item = held[slot];
        const fitting = listOf(adventure.bag).filter(
          ([name]) => ITEMS.get(name)?.kind === (slot === 'armour' ? 'armour' : 'weapon'),
        );
        return (
          <div key={slot} role="group" aria-label={SLOTS[slot]}>
            <h3>{SLOTS[slot]}</h3>
            <p class="ware">
              <Icon name={item === undefined ? 'shield' : itemIcon(item)} />
              <span>
                {capital(item ?? 'nothing')}
                <small>{item !== undefined && itemAbout(item)}</small>
              </span>
            </p>
            <div class="swaps">
              {fitting.map(([name]) => (
                <button
                  key={name}
                  title={itemAbout(name)}
                  onClick={() => send({ type: 'equip', unit: unit.name, slot, item: name })}
                >
                  Use {name}
                </button>
              ))}
              {item !== undefined && slot !== 'arm' && (
                <button onClick={() => send({ type: 'equip', unit: unit.name, slot })}>Put away</button>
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
  const sheet = sheetOf(adventure, unit.name);
  const level = levelOf(adventure.xp);
  const next = LEVELS_AT[level - 1];
  return (
    <Modal title="Party" class="wide sheet" closedBy="sheet" onClose={onClose}>
      <div class="choices">
        {party.map((member) => (
          <button
            key={member.name}
            class="ware"
            aria-pressed={member === unit}
            onClick={() => setName(member.name)}
          >
            <Portrait unit={member} />
            <span>
              {member.name} {hasChoicesDue(adventure, member.name) && <span class="good">+</span>}
              <small>{capital(member.kind)}</small>
            </span>
          </button>
        ))}
      </div>
      <p>
        Level {level}{' '}
        <span class="faint">
          ({next === undefined ? 'the highest' : `${adventure.xp} of ${next} experience`})
        </span>
        . Health {unit.health} of {unit.maxHealth}, armour {unit.armour}, {unit.maxAp} AP,{' '}
        {(unit.maxAp / unit.pace).toFixed(1)} m a turn.{' '}
        {adventure.state.phase !== 'exploring' && (
          <span class="warning">Nothing can be changed during a fight.</span>
        )}
      </p>
      <div class="scroller quarters">
        <fieldset disabled={adventure.state.phase !== 'exploring'}>
          {sheet &&
            [Skills, Perks, Equipment].map((Part, n) => (
              <Part key={n} adventure={adventure} sheet={sheet} unit={unit} send={send} />
            ))}
        </fieldset>
        <section aria-label="Bag">
          <h3>Bag</h3>
          {listOf(adventure.bag).map(([item, count]) => (
            <p key={item} class="ware">
              <Icon name={itemIcon(item)} />
              <span>
                {capital(itemWords(item, count))}
                <small>{itemAbout(item)}</small>
              </span>
            </p>
          ))}
        </section>
      </div>
      <button class="primary" autofocus onClick={onClose}>
        Close
      </button>
    </Modal>
  );
}
