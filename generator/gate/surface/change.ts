import type { Surface } from "../../model/declarations.js";
import { finding, type Rule } from "../../model/finding.js";
import type { Place } from "../../model/place.js";
import type { Change } from "../edits.js";

/** Two versions of a surface. What is gone is reported at `home`. */
export interface Versions {
  before: Surface;
  after: Surface;
  home: Place;
}

/** A change that waivers know by `pointer`. One that breaks carries the rule's remedy, unless it has a better hint. */
export function change(
  rule: Rule,
  pointer: string,
  { file, line }: Place,
  message: string,
  more: Partial<Change> = {},
): Change {
  const hint = rule.level === "safe" ? {} : { hint: rule.remedy };
  return { ...finding(rule, { message, pointer, file, line, ...hint }), gist: `${rule.name} ${message}`, ...more };
}

/** What became of a list of declarations. */
export interface Matching<T> {
  kept: [old: T, now: T][];
  /** Gone under one key, and there under another. */
  renamed: [old: T, now: T][];
  removed: T[];
  added: T[];
}

/** Pairs declarations by key, and then those that are left by each test in turn. */
export function match<T>(
  before: T[],
  after: T[],
  keyOf: (item: T) => string,
  ...tests: ((old: T, now: T) => boolean)[]
): Matching<T> {
  const current = new Map(after.map((item) => [keyOf(item), item]));
  const oldKeys = new Set(before.map(keyOf));
  const kept = before.flatMap((old): [T, T][] =>
    current.has(keyOf(old)) ? [[old, current.get(keyOf(old)) as T]] : [],
  );
  const removed = new Set(before.filter((old) => !current.has(keyOf(old))));
  const added = new Set(after.filter((item) => !oldKeys.has(keyOf(item))));
  const renamed: [T, T][] = [];
  for (const isRename of tests) {
    for (const old of removed) {
      const now = [...added].find((candidate) => isRename(old, candidate));
      if (now === undefined) continue;
      renamed.push([old, now]);
      removed.delete(old);
      added.delete(now);
    }
  }
  return { kept, renamed, removed: [...removed], added: [...added] };
}
