import type { Extension } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";
import { placeKey } from "./findings/fold.js";

/** How many lines of an extension's documents changed without changing a wire fact. 0 against a package. */
export function countQuietLines(before: Extension, after: Extension, findings: Finding[]): number {
  const [old, now] = [linesOf(before), linesOf(after)];
  if (old.length === 0 || now.length === 0) return 0;
  const [removed, added] = [surplus(old, now), surplus(now, old)];
  const reported = new Set(findings.flatMap((it) => [it, ...(it.also ?? [])]).map(placeKey));
  // A sentence may run over several lines, and a finding names the first.
  for (const { file, line, end } of after.inventory.statements) {
    if (reported.has(`${file}:${line}`)) for (let next = line; next <= end; next++) reported.add(`${file}:${next}`);
  }
  const loud = added.filter(({ place }) => reported.has(place)).length;
  return Math.max(removed.length, added.length) - loud;
}

interface Line {
  hash: number;
  place: string;
}

function linesOf({ inventory }: Extension): Line[] {
  return [...inventory.documents].flatMap(([file, hashes]) =>
    hashes.flatMap((hash, index) => (hash === 0 ? [] : { hash, place: placeKey({ file, line: index + 1 }) })),
  );
}

/** The lines that `others` has fewer of. */
function surplus(lines: Line[], others: Line[]): Line[] {
  const counts = new Map<number, number>();
  for (const { hash } of others) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return lines.filter(({ hash }) => {
    const left = counts.get(hash) ?? 0;
    counts.set(hash, left - 1);
    return left <= 0;
  });
}
