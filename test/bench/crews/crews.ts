// The crews and the sets of clauses that are measured.
export const MIXED = ['rifleman', 'archer', 'blade', 'wizard'];

/** The strength of job that a mixed crew with no clauses wins a little over half the time, and about 30% of the time. */
export const STRENGTH = { even: 9, hard: 11.5 };

/** The crew that suits a clause, and the jobs. It is a crew of three, whose fights are quicker. */
export function trialOf(name, { group }) {
  const shooters = { crew: ['rifleman', 'archer', 'wizard'], strength: 6.5 };
  if (name === 'Double entry') return { ...shooters, crew: ['rifleman/pistol', 'rifleman/pistol', 'wizard'] };
  if (name === 'Fire sale') return { ...shooters, with: ['Hot lead'] };
  if (name === 'Free look') return { ...shooters, options: { unseen: true, goal: 'defeat' } };
  return group === 'Steel' ? { ...shooters, crew: ['blade', 'blade', 'blade'] } : shooters;
}

/** The best five that have been found in each of four ways of playing. */
export const BUILDS = {
  'Long shots': { crew: MIXED, clauses: ['Outsider', 'Each way', 'Windfall', 'Far cry', 'Pass it on'] },
  'Sure things': { crew: MIXED, clauses: ['Odds on', 'Accumulator', 'Banker', 'Foreclosure', 'Pass it on'] },
  Fire: { crew: MIXED, clauses: ['Hot lead', 'Fire sale', 'Fire cover', 'Total loss', 'Scorched earth'] },
  Steel: {
    crew: ['blade', 'blade', 'blade', 'blade'],
    clauses: ['Repeat business', 'Blood money', 'Closing costs', 'Heavy hand', 'Odds on'],
  },
};
