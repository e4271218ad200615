import { type Command, InvalidArgumentError } from 'commander';
import { newGameDraft } from '../adventure/act.ts';
import type { Saying } from '../adventure/adventure.ts';
import type { AdventureDraft } from '../adventure/draft.ts';
import { choose, runKnot } from '../adventure/story/talk.ts';
import { lookAgain } from '../adventure/travel/aftermath.ts';
import { arrive } from '../adventure/travel/travel.ts';
import { listOf } from '../rules/state/bag.ts';
import { quoted } from '../tiled/problems.ts';
import { decimal, jsonOption, seedNumber } from './arguments.ts';
import { passed } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { loadLinkedMaps } from './linked-maps.ts';
import { print, promptFor } from './print.ts';
import { choiceInWords, faultAmong, linesAmong, sayingInWords } from './sayings.ts';

interface TalkOptions {
  readonly knot: string;
  readonly choose?: readonly number[];
  readonly seed: number;
  readonly json?: boolean;
}

function choiceNumbers(typed: string): number[] {
  const numbers = typed
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(decimal);
  if (numbers.every((number) => Number.isInteger(number) && number >= 1)) return numbers;
  throw new InvalidArgumentError('Give the numbers of the choices, from 1, such as 1,2.');
}

/** The choices on the command line, and then a person's, for as long as the knot offers any. */
async function* answers(
  draft: AdventureDraft,
  { choose: given = [], json }: TalkOptions,
): AsyncGenerator<number> {
  const offered = (): number => draft.adventure.talk?.choices.length ?? 0;
  for (const [n, number] of given.entries()) {
    const offer = offered() === 0 ? 'the knot has ended' : `the choices go up to ${offered()}`;
    if (number > offered())
      throw new Failure(EXIT.badUsage, `error: answer ${n + 1} of --choose is ${number}, but ${offer}.`);
    yield number;
  }
  if (json || !process.stdin.isTTY || offered() === 0) return;
  const person = promptFor('Choose: ');
  try {
    person.prompt();
    for await (const typed of person) {
      const number = decimal(typed);
      if (Number.isInteger(number) && number >= 1 && number <= offered()) yield number;
      else print([`Type a number from 1 to ${offered()}.`]);
      if (offered() === 0) return;
      person.prompt();
    }
  } finally {
    person.close();
  }
}

async function talk(map: string, options: TalkOptions): Promise<void> {
  const { scenario } = passed(await loadLinkedMaps(map));
  if (!scenario.script) throw new Failure(EXIT.badFile, `error: ${map} has no story.`);
  if (!scenario.script.hasKnot(options.knot))
    throw new Failure(EXIT.badUsage, `error: the story has no knot ${quoted(options.knot)}.`);
  // Arriving only queues the map's own knot, and the queue is never run.
  const draft = newGameDraft(scenario, options.seed);
  arrive(draft);

  const said: Saying[] = [];
  const faultOf = (): string | undefined => faultAmong(said);
  const showStep = (): void => {
    const { talk: { sayings = [], choices = [] } = {}, hint } = draft.adventure;
    const step: Saying[] = [
      ...(hint ? [{ type: 'line', text: hint } as const] : []),
      ...sayings,
      ...draft.news.splice(0).filter((told) => told.type !== 'fight'),
    ];
    said.push(...step);
    draft.set({ hint: undefined });
    if (!options.json) print([...step.map(sayingInWords), ...choices.map(choiceInWords)]);
    lookAgain(draft);
  };
  runKnot(draft, options.knot);
  showStep();
  for await (const number of faultOf() ? [] : answers(draft, options)) {
    if (!options.json) print([`> ${draft.adventure.talk!.choices[number - 1]!.text}`]);
    choose(draft, number - 1);
    showStep();
    if (faultOf()) break;
  }

  const { talk: open, state, destination, ending, epilogue } = draft.adventure;
  const outcome = [
    ...(destination ? [`[travel: ${destination.map}, ${destination.start}]`] : []),
    ...(ending === undefined ? [] : [`[ending: ${ending}]`]),
    ...(epilogue ?? []).map(({ heading, text }) => `[epilogue: ${heading}, ${text}]`),
  ];
  if (!options.json && outcome.length > 0) print(outcome);
  const lines = linesAmong(said);
  const items = listOf(state.bag).map(([item, count]) => `${count} ${item}`);
  if (faultOf()) process.exitCode = EXIT.badFile;
  print([
    options.json
      ? JSON.stringify({ lines, choices: open?.choices ?? [], items: state.bag, fault: faultOf() })
      : `Items: ${items.join(', ') || 'none'}`,
  ]);
}

export function addTalk(program: Command): void {
  program
    .command('talk')
    .description("play a knot of a map's story from a new game")
    .argument('<map>', 'a Tiled map')
    .requiredOption('--knot <name>', 'the knot, or knot.stitch')
    .option('--choose <numbers>', 'the choices to take, from 1, such as 1,2', choiceNumbers)
    .option('--seed <n>', 'sets the dice', seedNumber, 1)
    .addOption(jsonOption())
    .action(talk);
}
