import { signal } from '@preact/signals-core';

/** Backs fields with signals, so that a part of the HUD that reads one is drawn again when it changes. */
export function makeObservable<Target extends object, Private extends string = never>(
  target: Target,
  fields: readonly (keyof Target | NoInfer<Private>)[],
): void {
  for (const field of fields) {
    const held = signal<unknown>(Reflect.get(target, field));
    Object.defineProperty(target, field, {
      get: () => held.value,
      set: (value: unknown) => {
        held.value = value;
      },
    });
  }
}
