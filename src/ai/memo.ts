import type { World } from '../world/world.ts';

/** A cache for each world. The key must hold all else that an answer depends on, so that eviction changes no decision. */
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
