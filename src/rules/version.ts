/** Replays carry it. Raise it when the same commands, content and maps come to give another result than in a release. */
export const RULES_VERSION = 3;
