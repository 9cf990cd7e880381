export interface Replacement<T> {
  from: T;
  to: T;
}

/** Items that stand where others stood. One side may be empty. */
export interface Run<T> extends Replacement<T[]> {
  /** The unchanged items on either side. */
  previous: T | undefined;
  next: T | undefined;
}

/** Where the changed parts would need more comparisons than this, they are taken as one run. */
const MOST_COMPARISONS = 40_000;

/** Lines two sequences up along their longest common subsequence. */
export function align<T>(
  before: T[],
  after: T[],
  isSame: (a: T, b: T) => boolean,
): { kept: Replacement<T>[]; runs: Run<T>[] } {
  const kept: Replacement<T>[] = [];
  const runs: Run<T>[] = [];
  let [i, j] = [0, 0];
  const ends: [number, number] = [before.length, after.length];
  for (const [x, y] of [...matches(before, after, isSame), ends]) {
    if (x > i || y > j)
      runs.push({ from: before.slice(i, x), to: after.slice(j, y), previous: after[j - 1], next: after[y] });
    if (x < before.length) kept.push({ from: before[x] as T, to: after[y] as T });
    [i, j] = [x + 1, y + 1];
  }
  return { kept, runs };
}

function matches<T>(before: T[], after: T[], isSame: (a: T, b: T) => boolean): [number, number][] {
  const same = (x: number, y: number): boolean => isSame(before[x] as T, after[y] as T);
  const [head, tail]: [[number, number][], [number, number][]] = [[], []];
  let [start, endX, endY] = [0, before.length, after.length];
  for (; start < endX && start < endY && same(start, start); start++) head.push([start, start]);
  while (endX > start && endY > start && same(endX - 1, endY - 1)) tail.push([--endX, --endY]);
  if ((endX - start) * (endY - start) > MOST_COMPARISONS) return [...head, ...tail.reverse()];

  // How many items the rest of each sequence have in common, from x and from y.
  const width = endY - start + 1;
  const lengths = new Uint16Array((endX - start + 1) * width);
  const cell = (x: number, y: number): number => (x - start) * width + y - start;
  const common = (x: number, y: number): number => lengths[cell(x, y)] ?? 0;
  for (let x = endX - 1; x >= start; x--) {
    for (let y = endY - 1; y >= start; y--) {
      lengths[cell(x, y)] = same(x, y) ? common(x + 1, y + 1) + 1 : Math.max(common(x + 1, y), common(x, y + 1));
    }
  }
  for (let [x, y] = [start, start]; x < endX && y < endY; ) {
    if (same(x, y)) head.push([x++, y++]);
    else if (common(x + 1, y) >= common(x, y + 1)) x++;
    else y++;
  }
  return [...head, ...tail.reverse()];
}
