import { compareText } from "../../../model/json.js";
import { definitionsOf, refName, refTo } from "../../../schema/refs.js";
import { unfold } from "../../../solver/logic/formulas.js";
import type { Translation } from "../../../solver/logic/translate.js";
import type { Solver } from "../../../solver/search/solver.js";
import { likelyRenames } from "./renames.js";
import type { Root } from "./sites.js";
import { partsOf, variantsAt } from "./variants.js";
import { type Both, both, other, VERSIONS } from "./versions.js";

/** Matches the named types of two versions. `lost` are the old names that nothing in the new version stands for. */
export function matchDefinitions(
  t: Both<Translation>,
  solver: Solver,
  counts: (oldRef: string) => boolean,
): { roots: Root[]; lost: string[] } {
  const refs = both((version) => new Set(Object.keys(definitionsOf(t[version].root)).sort(compareText).map(refTo)));
  const counted = [...refs.old].filter(counts);
  const pairs = counted.filter((ref) => refs.new.has(ref)).map((ref) => both(() => ref));

  // A type that a surviving one used is compared there, under whatever name it now has or none.
  const used = new Set<string>();
  const markUsed = (start: string): void => {
    const todo = [start];
    for (let ref = todo.pop(); ref !== undefined; ref = todo.pop()) {
      if (used.has(ref)) continue;
      used.add(ref);
      for (const next of t.old.uses(ref)) todo.push(next);
    }
  };
  for (const { old } of pairs) markUsed(old);

  const newcomers = [...refs.new].filter((ref) => !refs.old.has(ref));
  const isSame = (ref: Both<string>): boolean => unfold(t.old.reference(ref.old)) === unfold(t.new.reference(ref.new));
  const isEquivalent = (ref: Both<string>): boolean =>
    VERSIONS.every((sender) => {
      const reader = other(sender);
      return solver.decide([t[sender].reference(ref[sender]), t[reader].reference(ref[reader]).not]).result === "no";
    });
  const unused = (): string[] => counted.filter((ref) => !used.has(ref));
  for (const old of unused()) {
    const candidates = newcomers.map((ref) => ({ old, new: ref }));
    const renamed = candidates.find(isSame) ?? candidates.find(isEquivalent);
    if (renamed) pairs.push(renamed);
    if (renamed || [...refs.new].some((ref) => isSame({ old, new: ref }))) markUsed(old);
  }

  // A type that was renamed and edited at once must not pass as merely gone.
  const taken = new Set(pairs.map((pair) => pair.new));
  for (const pair of likelyRenames(t, { old: unused(), new: newcomers.filter((ref) => !taken.has(ref)) })) {
    pairs.push(pair);
    markUsed(pair.old);
  }

  // A type comes before those that extend it or list it as an alternative, so that it is the one to hold its breaks.
  const size = (ref: string): number => partsOf(variantsAt(t.old, ref)).length;
  const roots = pairs
    .map((ref) => ({ ref, subject: typeSubject(ref.old), size: size(ref.old) }))
    .sort((a, b) => a.size - b.size);
  return { roots, lost: unused() };
}

export function typeSubject(ref: string): string {
  return `type=${refName(ref)}`;
}
