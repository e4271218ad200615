// The crews and the sets of clauses that are measured.
export const MIXED = ['rifleman', 'archer', 'blade', 'wizard'];
const SHOOTERS = ['rifleman', 'rifleman', 'archer', 'archer'];
const PISTOLS = ['rifleman/heavy revolver', 'rifleman/heavy revolver', 'archer', 'blade/pistol'];
const BLADES = ['blade', 'blade', 'blade', 'rifleman'];

/** The strength of job that a mixed crew with no clauses wins about half the time, and about 30% of the time. */
export const STRENGTH = { even: 9, hard: 11 };

/** The crew that suits each clause, and the jobs, where any will not do. */
export function trialOf(name, { group }) {
  if (name === 'Double entry') return { crew: PISTOLS };
  if (name === 'Fire sale') return { crew: SHOOTERS, with: ['Hot lead'] };
  if (name === 'Free look') return { crew: MIXED, options: { unseen: true, goal: 'defeat' } };
  return { crew: group === 'Steel' ? BLADES : MIXED };
}

/** The best five that have been found in each of four ways of playing. */
export const BUILDS = {
  'Long shots': { crew: MIXED, clauses: ['Outsider', 'Due a win', 'Each way', 'Windfall', 'Far cry'] },
  'Sure things': { crew: MIXED, clauses: ['Odds on', 'Accumulator', 'Banker', 'Inside tip', 'Foreclosure'] },
  Fire: { crew: MIXED, clauses: ['Hot lead', 'Fire sale', 'Fire cover', 'Total loss', 'Scorched earth'] },
  Steel: {
    crew: BLADES,
    clauses: ['Repeat business', 'Blood money', 'Closing costs', 'Heavy hand', 'Joint and several'],
  },
};
