// Ways through the campaign. `answers` are choices by their first words, best first; failing those the bot takes the last.

const DOORS = ['Use Mr Lacey', 'Unlock', 'Ring'];
const KIND = [
  'Give her',
  'Hand it all back',
  "You didn't light it",
  'I know who',
  'Who mends',
  'Pay for their',
];

/** Every favour, Crake talked into leaving, Pell talked down, and the Repository given up. */
export const NEIGHBOURLY = {
  leads: ['mill', 'farm', 'fen'],
  favours: true,
  hires: ['Crake'],
  savings: 80,
  answers: [
    ...DOORS,
    ...KIND,
    'Hail',
    'Read him',
    'Let Bram',
    'Outbid',
    'Buy Ilse',
    'Buy her',
    'Hire them',
    'Make him apologise',
    'Put Miss Thrale',
    'Read them the Book, and then',
    'Read them',
  ],
};

/** The Repository and the camp taken unheard, the town's pledges sold, Crake fought, and the rest left to burn. */
const HARD = {
  leads: ['vault', 'mill'],
  sneaks: true,
  favours: true,
  savings: 0,
  answers: [
    ...DOORS,
    "You didn't light it",
    'Hail',
    'Last chance',
    'Pay for their',
    'Buy Ilse',
    'Give her',
    'Shut the Book',
  ],
};

/** One lead, and then straight on. */
export const HASTY = {
  leads: ['mill'],
  savings: 0,
  answers: [...DOORS, 'Hail', 'Read him', 'Let Bram', 'Outbid', 'Shut the Book'],
};

const answering = (route, answer) => ({ ...route, answers: [answer, ...route.answers] });
const atSiege = ({ adventure }) => adventure.place === 'siege';
const withBook = (bot) => bot.adventure.place === 'town' && bot.has('the book');

export const SETTLEMENT = { ending: 'Full and Final', route: answering(HARD, 'Take the settlement') };

/** Each route is played once. Its other endings branch off `at` a moment on the way, in order. */
export const PLAYTHROUGHS = [
  {
    ending: 'A Going Concern',
    route: NEIGHBOURLY,
    branches: [
      {
        ending: 'The Real Odds',
        at: withBook,
        route: answering(NEIGHBOURLY, 'Read them the Book, every'),
      },
    ],
  },
  {
    ending: 'New Management',
    route: HARD,
    branches: [
      { ...SETTLEMENT, at: atSiege },
      {
        ending: 'The Raiders',
        at: withBook,
        route: { ...answering(HARD, 'Read them'), victims: ['Dobbs', 'Noll'] },
      },
    ],
  },
];
