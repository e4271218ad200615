import type { World } from '../world/world.ts';

/** Answers about a world, by a key that holds everything else they depend on. Forgetting changes no decision. */
export class Memo<Answer> {
  private readonly worlds = new WeakMap<World, Map<string, Answer>>();
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  get(world: World, key: string, work: () => Answer): Answer {
    let answers = this.worlds.get(world);
    if (!answers) this.worlds.set(world, (answers = new Map()));
    if (!answers.has(key)) {
      if (answers.size >= this.most) answers.delete(answers.keys().next().value!);
      answers.set(key, work());
    }
    return answers.get(key)!;
  }
}
