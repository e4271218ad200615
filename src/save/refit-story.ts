// Fits a saved game to a story that has been edited since, so that nothing in a conversation is lost or done twice.
import { type SavedStory, carriedOver, carriedOverAsking, unvisited } from '../adventure/story/carry-over.ts';
import type { Script } from '../adventure/story/script.ts';
import { countOf, listOf, plus } from '../rules/state/bag.ts';
import { storyDigest, talkDigest } from './fingerprints.ts';
import type { SavedGame } from './format/game.ts';

/** Formats 1 and 2 kept no beginning. What the conversation shows of itself is taken back, which is all that is known. */
function guessedBeginning(game: SavedGame): SavedGame {
  const [{ knot, sayings }, story] = [game.talk!, game.story];
  let [bag, xp] = [Object.fromEntries(game.bag), game.xp];
  for (const saying of sayings) {
    if (saying.type === 'got')
      bag = plus(bag, saying.item, -Math.min(saying.count, countOf(bag, saying.item)));
    if (saying.type === 'xp') xp = Math.max(0, xp - saying.points);
  }
  return {
    ...game,
    bag: listOf(bag),
    xp,
    story: story && { ...story, state: unvisited(story.state, knot) },
    talk: undefined,
    knots: [knot, ...game.knots],
  };
}

/** Ink's state with the question still waiting. Edited knots rule that out, if there is a beginning to go back to. */
function stillAsking(script: Script, { talk, story, beforeTalk }: SavedGame): SavedStory | undefined {
  if (!story || !talk?.choices.length) return undefined;
  const isEdited = talk.digest !== talkDigest(script, story.state, talk.knot);
  return isEdited && beforeTalk ? undefined : carriedOverAsking(script, story);
}

/** A conversation that cannot go on is undone, and its knot waits to run again. With no story, the saved one is kept. */
export function refitStory(script: Script | undefined, game: SavedGame): SavedGame {
  if (game.story?.digest === (script && storyDigest(script))) return game;
  const asking = script && stillAsking(script, game);
  const beginning = game.beforeTalk ?? (game.talk?.choices.length ? guessedBeginning(game) : game);
  const from = asking ? game : { ...beginning, difficulty: game.difficulty };
  if (!script) return from;
  const story = asking ?? (from.story ? carriedOver(script, from.story) : { state: script.fresh(0) });
  return { ...from, story: { ...story, digest: storyDigest(script) } };
}
