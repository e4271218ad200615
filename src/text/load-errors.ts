// What is said when a file, a worker or the page's address cannot be used.

export const LOAD_ERROR_TEXT = {
  worker: 'The opponent could not be loaded.',
  badOption: (key: string, allowed: readonly string[], given: string): string =>
    `"${key}" must be ${allowed.join(' or ')}, not "${given}".`,
  ownFile: (path: string): string => `The game's own file ${path} could not be loaded.`,
  badImage: (map: string, file?: string): string =>
    `${map}: ${file === undefined ? 'an embedded image' : `the image ${file}`} cannot be shown, so a placeholder is drawn. Save it as a PNG.`,
} as const;
