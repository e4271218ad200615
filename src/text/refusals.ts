import type { Refusal } from '../rules/state/commands.ts';

const REASONS: Readonly<Record<Exclude<Refusal['reason'], 'not-enough-ap'>, string>> = {
  'no-sight': 'Not in sight from here',
  'out-of-range': 'Out of range',
  blocked: 'A wall is in the way',
  'stand-up': 'Stand up first',
  covered: 'Wholly behind cover',
  cluttered: 'Too many things stand in the way',
  sliver: 'Only a sliver shows, and neither of you has a shot',
  malformed: 'That is not a command',
  'not-your-unit': 'That is not one of yours',
  'out-of-date': 'Things changed as you gave the order: look again',
  'ally-acted-last': 'An ally acted last, and only they can undo that',
  disconnected: 'No orders until the connection is back',
  'bad-command': 'That cannot be done',
  'game-over': 'The fight is over',
  'not-your-turn': 'Wait for your turn',
  fallen: 'Down, and needs reviving',
  'only-in-combat': 'Only in a fight',
  'only-exploring': 'Not during a fight',
  'no-route': 'No way there',
  'no-way-back': 'There would be no way back on foot',
  'no-room': 'Something too high is in the way',
  'no-target': 'No target in sight',
  'already-so': 'Already done',
  empty: 'Empty: reload first',
  'no-ammo': 'None left',
  full: 'Already full',
  'wrong-weapon': 'Not with this weapon',
  'no-sidearm': 'No other weapon',
  'no-ability': 'Not one of its abilities',
  'no-effect': 'It would do nothing',
  unhurt: 'Not hurt',
  stuck: 'It has no room to roll',
  'too-far': 'Too far away',
  'no-charges': 'No charges left in this fight',
  'cooling-down': 'Not ready again yet',
  'used-up': 'No more abilities in this turn',
  'not-behind': 'Get behind them first',
  'on-guard': 'They cannot be taken by surprise',
  scattered: 'Everyone who is standing must be at the exit',
  locked: 'Locked',
  talking: 'Finish the conversation first',
  'nothing-to-say': 'They have nothing to say',
  'not-enough-coin': 'Not enough coin',
  'no-points': 'Nothing to spend until the next level',
  occupied: 'Someone is in the way',
  'nothing-to-undo': 'Nothing to undo',
};

/** A name with a capital is a person's, and takes no article. */
function withArticle(name: string): string {
  return /^\p{Lu}/u.test(name) ? name : `the ${name}`;
}

export function refusalWords(refusal: Refusal): string {
  if (refusal.reason === 'not-enough-ap') return `Needs ${refusal.need} AP, has ${refusal.have}`;
  return 'by' in refusal && refusal.by ? `Wholly behind ${withArticle(refusal.by)}` : REASONS[refusal.reason];
}
