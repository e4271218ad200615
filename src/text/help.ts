export const HELP_TEXT = {
  title: 'How to play',
  keyboard: 'Keyboard',
} as const;

export const HELP_TOPICS: Readonly<Record<string, readonly string[]>> = {
  Fighting: [
    'Each of the party has 10 AP a turn. A metre costs about 1, a rifle shot 6. Act with them in any order.',
    'Inside the solid blue line you can still attack. The dashed gold line is as far as you can walk.',
    'Point at an enemy or a keg for the odds, or at the ground for the odds from there. The needle falls on the true roll.',
  ],
  Sneaking: [
    'Out of a fight, time runs. Guards see only inside their cones, which are short in the dark. Crouch to walk unheard.',
    'Point before you act: whoever would see or hear it is marked. Guards hear a fall, and find bodies.',
    'Throw a stone to draw one away, and take them down from behind. Pick a body to drag it, a light to put it out.',
    'Plan stops time, so that several can act together.',
  ],
  Mouse: [
    'Click to walk, attack or open. Right-click cancels. Drag to look round; the wheel zooms.',
    'Hold Shift to walk right up to someone instead of picking them.',
  ],
  Touch: [
    'Tap to preview, and tap again to act. Drag to look round; pinch to zoom.',
    'Hold a finger on a button of the action bar to read what it does.',
  ],
};
