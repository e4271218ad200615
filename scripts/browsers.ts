/** The oldest browsers that the game plays in, by Vite's names. test/compatibility/ holds the code to them. */
export const OLDEST_BROWSERS = { chrome: '125', edge: '125', firefox: '121', safari: '16.4', ios: '16.4' };
