// What people call out in a fight. The party are gamblers, and their enemies are mostly on somebody's books.
import type { Occasion } from '../game/calls.ts';
import type { PlayingSide } from '../rules/state/state.ts';

export const CALLS: Readonly<Record<Occasion, Readonly<Record<PlayingSide, readonly string[]>>>> = {
  'long-shot': {
    party: [
      'Tell me somebody had money on that.',
      'Never in doubt.',
      'Pay up.',
      'I meant that.',
      'Write that one down.',
      'And they said never back the outsider.',
      'I shall be telling this for years.',
      'Did everyone see? I can wait.',
    ],
    enemy: [
      'Ha! Put that in the ledger.',
      'That was not in the tables.',
      'I want that in writing.',
      'I only shut my eyes.',
      'Is there a bonus for that?',
    ],
  },
  'near-miss': {
    party: [
      'That was my hat.',
      'I felt the draught.',
      'An inch is as good as a mile.',
      'Still counts as a miss.',
      'I had been meaning to part my hair.',
      'Close. No payout.',
    ],
    enemy: [
      'Mind the uniform!',
      'I am not paid for that close.',
      'That is going in my report.',
      'I heard that one go by.',
      'This coat is on hire!',
    ],
  },
  fluffed: {
    party: [
      'The favourite falls at the first.',
      'Nobody saw that.',
      'I had that one spent.',
      'It was a warning.',
      'Who moved?',
      'That was meant to be the safe bet.',
    ],
    enemy: [
      'Clerical error.',
      'The sights are company issue.',
      'Strike that from the record.',
      'Hold still, it is only procedure.',
      'That will come out of my wages.',
    ],
  },
  kill: {
    party: [
      'Account closed.',
      'Settled.',
      'One fewer runner.',
      'Scratched from the card.',
      'Next.',
      'Paid in full.',
      'Always read the small print.',
      'That shortens the odds.',
    ],
    enemy: ['Claim denied.', 'File closed.', 'Written off.', 'No further correspondence.', 'Next claimant.'],
  },
  'own-side': {
    party: [
      'Same side!',
      'I am not the one we are betting against!',
      'That comes out of your share.',
      'Other way!',
    ],
    enemy: ['I work here!', 'Same firm, you fool!', 'I shall be claiming for that.', 'Look at the badge!'],
  },
  covered: {
    party: [
      'Best cover I ever took out.',
      'I am staying here.',
      'Money well spent.',
      'Keep trying.',
      'Good, solid workmanship.',
    ],
    enemy: [
      'Fully covered.',
      'That is company property!',
      'You will be billed for that.',
      'Try again in office hours.',
      'Comprehensive, this is.',
    ],
  },
  hurt: {
    party: [
      'I am running out of stake here.',
      'I would not back me just now.',
      'Bandage. When convenient.',
      'That one went in.',
      'Down to my last coin.',
      'I have felt luckier.',
    ],
    enemy: [
      'Am I covered for this?',
      'This was meant to be desk work.',
      'I want to see my contract.',
      'They said you would come quietly.',
      'Is there a form for this?',
    ],
  },
  'friend-fell': {
    party: [
      'Get up. You owe me money.',
      'No, no, no.',
      'Hold on. We are coming.',
      'Somebody will pay for that.',
      'Stay with us!',
    ],
    enemy: [
      'There goes the pension.',
      'Who has the key to the stores now?',
      'Does that make me senior?',
      'Nobody mentioned this at the interview.',
      'We are short-staffed!',
      'That is the rota ruined.',
    ],
  },
  'gave-up': {
    party: ['I fold.', 'Deal me out.', 'Enough. Take the pot.'],
    enemy: [
      'I resign!',
      'Consider this my notice.',
      'I am only a temporary!',
      'I waive everything!',
      'I never liked the firm.',
    ],
  },
  blast: {
    party: [
      'That will put the premiums up.',
      'Was that insured?',
      'Call it an act of God.',
      'Who leaves that lying about?',
      'Wear and tear, I should say.',
    ],
    enemy: [
      'Excluded under section nine.',
      'Stand clear of the premises!',
      'Fair wear and tear.',
      'We deny all liability.',
    ],
  },
};
