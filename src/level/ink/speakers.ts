import { BEFORE_COLON } from '../../adventure/story/speakers.ts';
import { InkText, type ParsedStory, StringExpression } from './inkjs.ts';
import { type InkLine, inkLineOf } from './tree.ts';

export interface WrittenSpeaker extends InkLine {
  readonly name: string;
}

/** Whatever stands before a colon at the start of a piece of text. The rest of the line may be logic. */
export function speakersIn(story: ParsedStory): WrittenSpeaker[] {
  return story
    .FindAll(InkText)()
    .flatMap((node) => {
      const name = BEFORE_COLON.exec(`${node.text}…`)?.[1]?.trim();
      const isValue = name && node.ancestry.some((outer) => outer instanceof StringExpression);
      return name && !isValue ? { name, ...inkLineOf(node) } : [];
    });
}
