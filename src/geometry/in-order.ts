/**
 * Adds to a sorted list, after any equals. For the handful of things on one line, this is many times quicker than
 * sorting afterwards.
 */
export function insertInOrder<T>(list: T[], item: T, compare: (a: T, b: T) => number): void {
  let place = list.length;
  for (; place > 0 && compare(list[place - 1]!, item) > 0; place--) list[place] = list[place - 1]!;
  list[place] = item;
}
