import type { News } from '../../adventure/adventure.ts';
import { COIN, ITEMS } from '../../content/items.ts';
import { WEAPONS } from '../../content/weapons.ts';
import type { Line } from './log.ts';
import { capital, percent } from './percent.ts';

const ROUNDS = ['ball', 'jacketed', 'hollow'];

export function itemWords(item: string, count: number): string {
  if (ROUNDS.includes(item)) return `${count} ${item} ${count === 1 ? 'round' : 'rounds'}`;
  if (count === 1 && item !== COIN) return item;
  return item === 'arrow' || item === 'medkit' ? `${count} ${item}s` : `${count} ${item}`;
}

export function itemIcon(name: string): string {
  const item = ITEMS.get(name);
  if (!item) return name === COIN ? 'coin' : 'key';
  if (item.kind === 'supply') return name === 'arrow' ? 'bow' : name;
  return item.kind === 'weapon' ? item.weapon : item.kind === 'armour' ? 'shield' : 'star';
}

/** What an item does, in a few words. */
export function itemAbout(name: string): string {
  const item = ITEMS.get(name);
  if (item?.kind === 'armour')
    return `${item.armour} armour${item.pace > 1 ? `, ${percent(item.pace - 1)} slower` : ''}`;
  if (item?.kind === 'valuable') return 'For selling';
  if (item?.kind !== 'weapon')
    return (
      { jacketed: 'Gets through cover and armour', hollow: 'Hurts more; poor against armour' }[
        ROUNDS.includes(name) ? name : ''
      ] ?? ''
    );
  const { damage, ap, magazine } = WEAPONS[item.weapon];
  const { edge = {} } = item;
  return [
    `${damage + (edge.damage ?? 0)} dmg`,
    `${ap + (edge.ap ?? 0)} AP`,
    magazine > 0 && `${magazine + (edge.magazine ?? 0)} shots`,
    edge.spread !== undefined && (edge.spread < 1 ? 'truer' : 'looser'),
    edge.critical !== undefined && 'more criticals',
  ]
    .filter(Boolean)
    .join(', ');
}

export function newsLine(news: News): Line {
  switch (news.type) {
    case 'got':
      return {
        text: `${news.count > 0 ? 'Got' : 'Gave up'}: ${itemWords(news.item, Math.abs(news.count))}.`,
        tone: 'good',
      };
    case 'empty':
      return { text: 'Nothing inside.', tone: 'plain' };
    case 'quest': {
      const mark = { open: '', done: ' (done)', failed: ' (failed)' }[news.status];
      return {
        text: `${news.title}${mark}: ${news.step}`,
        tone: news.status === 'failed' ? 'grave' : 'party',
      };
    }
    case 'xp':
      return { text: `${news.points} experience.`, tone: 'plain' };
    case 'level':
      return { text: `Level ${news.level}! Everyone has points and a perk to choose.`, tone: 'good' };
    case 'joined':
      return { text: `${news.name} joins the party.`, tone: 'good' };
    case 'rested':
      return { text: 'The party is rested.', tone: 'good' };
    case 'check':
      return {
        text: `${capital(news.skill)} at ${percent(news.chance)}: ${news.passed ? 'passed' : 'failed'}.`,
        tone: news.passed ? 'good' : 'grave',
      };
    case 'story-fault':
      return { text: `The story has a fault in ${news.message}`, tone: 'grave' };
  }
}
