import type { News } from '../adventure/adventure.ts';
import type { Content } from '../content/content.ts';
import { clauseWords } from './abilities.ts';
import type { LogLine } from './log.ts';
import { bestWords } from './end-screen.ts';
import { capital, percent } from './numbers.ts';
import { itemWords } from './records.ts';

export function newsLine(content: Content, news: News): LogLine {
  switch (news.type) {
    case 'got':
      return {
        text: `${news.count > 0 ? 'Got' : 'Gave up'}: ${itemWords(content, news.item, Math.abs(news.count))}.`,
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
    case 'clause':
      return { text: `New clause: ${clauseWords(content, news.name)}`, tone: 'good' };
    case 'rested':
      return { text: 'The party is rested.', tone: 'good' };
    case 'fight':
      return { text: bestWords(news.tallies), tone: 'plain' };
    case 'check':
      return {
        text: `${capital(news.skill)} at ${percent(news.chance)}: ${news.passed ? 'passed' : 'failed'}.`,
        tone: news.passed ? 'good' : 'grave',
      };
    case 'story-fault':
      return { text: `The story has a fault in ${news.message}`, tone: 'grave' };
  }
}
