// Finds tags that would do nothing, and puts each `# check` where ink gives it to the choice.
import { readCheck, tagWords } from '../../adventure/story/tags.ts';
import { SKILL_NAMES } from '../../content/growth.ts';
import { isNearMiss } from '../../content/near-miss.ts';
import { quoted, reasonOf } from '../../tiled/problems.ts';
import { type ReportInk, inkLineOf, wordsUnder } from './tree.ts';
import { InkChoice, ContentList, ParsedObject, Tag, InkText } from './inkjs.ts';

/** Each tag among a node's children, from its start to its end. Ink nests the marks between two tags in a list. */
function tagsIn(node: ParsedObject): { readonly flat: ParsedObject[]; readonly tags: ParsedObject[][] } {
  const flat = node.content.flatMap((child) => (isBetweenTags(child) ? child.content : [child]));
  const tags = flat.flatMap((start, from) => {
    if (!(start instanceof Tag && start.isStart)) return [];
    const end = flat.findIndex((other, n) => n > from && other instanceof Tag);
    return [flat.slice(from, end < 0 ? undefined : end + 1)];
  });
  return { flat, tags };
}

function isBetweenTags(node: ParsedObject): boolean {
  return (
    node instanceof ContentList &&
    node.content.length === 2 &&
    node.content.every((one) => one instanceof Tag)
  );
}

/** Ink gives a tag after the brackets to the line that follows, where a check would come too late. */
export function moveChecksIntoChoices(story: ParsedObject): void {
  for (const choice of story.FindAll(InkChoice)()) {
    const { flat, tags } = tagsIn(choice.innerContent);
    const checks = tags.filter((tag) => tagWords(wordsUnder(tag))[0] === 'check').flat();
    if (checks.length === 0) continue;
    choice.innerContent.content = flat.filter((node) => !checks.includes(node));
    choice.choiceOnlyContent ??= choice.AddContent(new ContentList())!;
    choice.choiceOnlyContent.AddContent(checks);
  }
}

/** Why a tag would do nothing, though it looks meant for the game. Other tags are for other tools. */
function slipIn(text: string, holder: ParsedObject): string | undefined {
  const choice = holder.ancestry.find((node) => node instanceof InkChoice);
  const within = (part: ParsedObject | undefined): boolean =>
    part === holder || holder.ancestry.includes(part!);
  const [word = '', ...rest] = tagWords(text);
  if (word === 'check')
    return choice && !within(choice.innerContent)
      ? undefined
      : "is on no choice. Put it on the choice's own line.";
  if (word === 'hint')
    return within(choice?.choiceOnlyContent) ? 'is on a choice. Put it on a line of text.' : undefined;
  const [skill, difficulty = ''] = [word, ...rest].slice(-2);
  const isCheck = SKILL_NAMES.some((name) => name === skill) && /^\d+%?$/.test(difficulty);
  const meant = isCheck
    ? `check ${skill} ${difficulty}`
    : ['check', 'hint'].find((known) => isNearMiss(word, known));
  return meant && `means nothing to the game. Did you mean "${meant}"?`;
}

export function checkTags(story: ParsedObject, report: ReportInk): void {
  for (const holder of story.FindAll(ParsedObject)((node) => !isBetweenTags(node))) {
    for (const tag of tagsIn(holder).tags) {
      const [text, at] = [wordsUnder(tag), inkLineOf(tag.find((node) => node instanceof InkText) ?? holder)];
      const slip = slipIn(text, holder);
      if (slip) report('warning', at, `the tag ${quoted(text)} ${slip}`);
      try {
        // One with logic in it is known only in play.
        if (tag.every((node) => node instanceof Tag || node instanceof InkText)) readCheck(text);
      } catch (thrown) {
        report('error', at, `${reasonOf(thrown)}.`);
      }
    }
  }
}
