// The pause menu, and the buttons that several screens share.

export const MENU_TEXT = {
  close: 'Close',
  mainMenu: 'Main menu',
  restart: 'Restart',
  help: 'Help',
  settings: 'Settings',
  saveAndLoad: 'Save and load',
} as const;

export const PAUSE_TEXT = {
  title: 'Paused',
  leave: 'Leave this fight',
  resume: 'Resume',
  difficulty: 'Difficulty',
  restartTitle: 'Restart the fight?',
  restartAbout: 'It begins again from the first turn. Its saves are kept.',
  cashOut: 'Cash out',
  keepPlaying: 'Keep playing',
} as const;
