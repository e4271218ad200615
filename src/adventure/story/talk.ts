// Runs knots: up to the next choice, or to their end.
import type { Story } from 'inkjs/engine/Story';
import { clamp } from '../../geometry/point.ts';
import { stopWalking } from '../../rules/actions/movement.ts';
import { fighters } from '../../rules/state/state.ts';
import { skillOf } from '../../rules/state/stats.ts';
import type { Choice, Saying } from '../adventure.ts';
import type { AdventureDraft, MaybeRefusal } from '../draft.ts';
import { ChangeLog } from './changes.ts';
import { faultMessage } from './faults.ts';
import { storyFunctions } from './functions.ts';
import { updatePresence } from './presence.ts';
import { spokenLine } from './speakers.ts';
import { isStagingStep } from './steps.ts';
import { readCheck, tagWords } from './tags.ts';

const CHECK = { even: 0.5, least: 0.05, most: 0.95 } as const;
/** Of what was said before a fault, which may be an endless loop. */
const MOST_LINES_KEPT = 100;

/** Whoever is best at the skill, of those on their feet, makes the check. */
function choiceOf({ adventure, scenario }: AdventureDraft, text: string, tags: readonly string[]): Choice {
  const check = tags.map(readCheck).find(Boolean);
  if (!check) return { text };
  const [best] = fighters(adventure.state, 'party')
    .map((unit) => ({ by: unit.name, value: skillOf(scenario.content, unit, check.skill) }))
    .sort((a, b) => b.value - a.value);
  const chance = clamp(CHECK.even + (best!.value - check.difficulty) / 100, CHECK.least, CHECK.most);
  return { text, check: { skill: check.skill, chance, by: best!.by } };
}

function readOn(draft: AdventureDraft, story: Story, sayings: Saying[], log: ChangeLog): Choice[] {
  while (story.canContinue) {
    const text = story.Continue()!.trim();
    log.note();
    if (story.currentTags!.some((tag) => tagWords(tag)[0] === 'hint')) draft.set({ hint: text });
    else if (text) sayings.push({ type: 'line', ...spokenLine(draft, text) });
  }
  return story.currentChoices.map(({ text, tags }) => choiceOf(draft, text.trim(), tags ?? []));
}

/** A fault in the story ends the knot with a message, and undoes all that it did since the last choice. */
function runStory(
  draft: AdventureDraft,
  knot: string,
  sayings: Saying[],
  begin: (story: Story) => void,
): void {
  const { script } = draft.scenario;
  const { map } = draft;
  let choices: Choice[] = [];
  const undo = draft.checkpoint();
  const log = new ChangeLog(draft);
  draft.sayings = sayings;
  try {
    if (!script?.hasKnot(knot)) throw new Error('the story has no such knot');
    const story = script.resume(draft.adventure.story!, storyFunctions(draft, knot, log));
    begin(story);
    choices = readOn(draft, story, sayings, log);
    draft.set({ story: story.state.ToJson() });
  } catch (thrown) {
    script?.recover();
    undo();
    log.changes.length = 0;
    const said = sayings.filter(({ type }) => type === 'line' || type === 'check').slice(0, MOST_LINES_KEPT);
    const message = `${knot}: ${faultMessage(thrown)}`;
    sayings.splice(0, Infinity, ...said, { type: 'story-fault', message });
  }
  draft.sayings = undefined;
  updatePresence(draft);

  const spoken =
    choices.length > 0 ||
    sayings.some(isStagingStep) ||
    sayings.some(({ type }) => type === 'line' || type === 'check' || type === 'story-fault');
  const isUnfinished = choices.length > 0 || sayings.some(({ type }) => type === 'story-fault');
  draft.set({
    talk: spoken
      ? { knot, sayings, choices, changes: log.changes.length > 0 ? log.changes : undefined }
      : undefined,
    beforeTalk: isUnfinished ? draft.adventure.beforeTalk : undefined,
  });
  if (!spoken)
    return sayings.forEach((saying) => saying.type === 'line' || isStagingStep(saying) || draft.tell(saying));
  // Nobody who has spoken to the party can be taken unawares by it.
  for (const saying of sayings) {
    const speaker =
      saying.type === 'line' && saying.speaker !== undefined && draft.unitCalled(saying.speaker);
    if (speaker && speaker.side !== 'party') map.update(speaker.name, { wary: true });
  }
  map.set({ steering: undefined });
  for (const { name } of draft.party) stopWalking(map, name);
}

export function runKnot(draft: AdventureDraft, knot: string): void {
  const { adventure, map } = draft;
  draft.set({ beforeTalk: { ...adventure, state: map.snapshot(), knots: [knot, ...adventure.knots] } });
  runStory(draft, knot, [], (story) => story.ChoosePathString(knot));
}

export function choose(draft: AdventureDraft, index: number): MaybeRefusal {
  const { talk } = draft.adventure;
  const choice = Number.isInteger(index) ? talk?.choices[index] : undefined;
  if (!talk || !choice) return { reason: 'bad-command' };
  const sayings: Saying[] = [];
  if (choice.check) {
    const passed = draft.map.happens(choice.check.chance);
    draft.set({ passed });
    sayings.push({ type: 'check', skill: choice.check.skill, chance: choice.check.chance, passed });
  }
  runStory(draft, talk.knot, sayings, (story) => story.ChooseChoiceIndex(index));
  const earlier = (talk.earlier ?? 0) + talk.sayings.filter((saying) => !isStagingStep(saying)).length + 1;
  if (draft.adventure.talk) draft.set({ talk: { ...draft.adventure.talk, earlier } });
  return undefined;
}
